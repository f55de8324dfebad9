"""`mavenrank db`: the managed Neo4j."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli.common import AsJson
from mavenrank.cli.console import print_json, progress_bars, say, tell
from mavenrank.errors import ManagedServerError
from mavenrank.managed import backup as backups
from mavenrank.managed.server import ManagedServer, Status
from mavenrank.settings import Settings

app = typer.Typer(no_args_is_help=True, help="Start, stop, back up and restore the managed Neo4j.")


@app.command()
def start(as_json: AsJson = False) -> None:
    """Start the server. Any command that needs it does so too."""
    with _server() as server:
        started = server.start()
    _show(started, as_json)


@app.command()
def stop() -> None:
    """Stop the server. The data stays."""
    with _server() as server:
        tell("Neo4j has stopped." if server.stop() else "Neo4j was not running.")


@app.command()
def status(as_json: AsJson = False) -> None:
    """Show whether the server runs, its addresses, and how to log in."""
    with _server() as server:
        _show(server.status(), as_json)


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or a folder for a dated one.")] = Path(),
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Replace the file if it exists.")] = False,
) -> None:
    """Write all corpora to one file. The server stops for a moment."""
    if file.is_dir():
        file /= f"mavenrank-{datetime.now():%Y-%m-%d-%H%M%S}.dump"
    with _server(must_be_in_use=True) as server:
        backups.back_up(server, file, overwrite=overwrite)
    tell(f"Backed up to {file} ({file.stat().st_size / 1e6:,.1f} MB).")


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(help="A file from `mavenrank db backup`.")],
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Replace the whole database by a backup. It asks first."""
    with _server(must_be_in_use=True) as server:
        backups.require_backup(file)
        if server.home.has_store and not yes:
            say(f"This replaces every corpus in {server.home.folder} (--yes skips this question).")
            typer.confirm(f"Restore {file.name}?", abort=True, err=True)
        backups.restore(server, file)
    tell(f"Restored {file}.")


@contextmanager
def _server(*, must_be_in_use: bool = False) -> Iterator[ManagedServer]:
    settings = Settings.from_environment()
    if settings.neo4j_uri and must_be_in_use:
        raise ManagedServerError(
            "NEO4J_URI names a server of your own, and this command works only on the managed one.",
            "Use your server's neo4j-admin, or unset NEO4J_URI.",
        )
    if settings.neo4j_uri:
        say("This is about the managed Neo4j. Other commands use the server in NEO4J_URI.", "yellow")
    with progress_bars() as progress:
        yield ManagedServer(settings, progress=progress, announce=say)


def _show(status: Status, as_json: bool) -> None:
    if as_json:
        print_json(status)
    elif status.running:
        tell("Neo4j is running.", "bold")
        tell(f"Browser   {status.browser}")
        tell(f"Bolt      {status.uri}")
        tell(f"Username  {status.username}")
        tell(f"Password  in the file {status.password_file}")
        tell("To log in, open Browser, connect to the Bolt address and paste the text of that file.")
    else:
        tell("Neo4j is not running. `mavenrank db start` starts it, as does any command that needs it.")
