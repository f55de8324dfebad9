"""The managed server's password: generated, and kept in a file that only its owner can read."""

import json
import secrets
import shutil

from mavenrank.errors import ManagedServerError
from mavenrank.managed.faults import failure
from mavenrank.managed.home import Home, write_private
from mavenrank.managed.runtime import Runtime

USERNAME = "neo4j"


def read_password(home: Home) -> str:
    """Reads the password, which is empty if there is none."""
    try:
        return home.password_file.read_text(encoding="utf-8", errors="replace").strip()
    except (FileNotFoundError, NotADirectoryError):
        return ""


def ensure_password(home: Home, runtime: Runtime) -> None:
    """Makes a password if the file has none, and tells it to a stopped server that has none."""
    if not read_password(home):
        # The system database holds the logins and nothing of the graph. Neo4j makes it anew.
        for part in ("transactions", "databases"):
            shutil.rmtree(home.data / part / "system", ignore_errors=True)
        write_private(home.password_file, secrets.token_hex(16))
    if (home.data / "databases" / "system").exists():
        return
    # An argument would show in the process list. In a file it needs quotes, or it is cut at a #.
    arguments = home.neo4j / "password-argument"
    write_private(arguments, f"-- {json.dumps(read_password(home), ensure_ascii=False)}")
    try:
        output = runtime.admin(home, "dbms", "set-initial-password", f"@{arguments}")
    finally:
        arguments.unlink()
    if output is not None:
        remedy = f"Delete {home.password_file} and try again."
        raise failure("Neo4j could not be set up", output, home.folder, remedy)


def wrong_password(home: Home) -> ManagedServerError:
    return ManagedServerError(
        f"The managed Neo4j's password is not the one in {home.password_file}.",
        "Write it there, or delete that file and run `mavenrank db stop`: the next start makes a new "
        "password and keeps the data.",
    )
