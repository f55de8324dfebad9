"""Backups of the managed server's store. Both ways, the server is left running or stopped as it was found."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import psutil

from mavenrank.errors import ManagedServerError
from mavenrank.managed.configuration import ANY_PORTS, free_ports
from mavenrank.managed.faults import explained, failure, require_room, shortage
from mavenrank.managed.home import DATABASE, write_private
from mavenrank.managed.password import read_password
from mavenrank.managed.runtime import halt
from mavenrank.managed.server import ManagedServer
from mavenrank_cypher.errors import CorpusBusyError, DatabaseUnavailableError, SchemaVersionError
from mavenrank_cypher.graph import Graph
from mavenrank_loaders.stored import migrate

_DUMP = f"{DATABASE}.dump"
_PARTIAL = ".partial-"


def back_up(server: ManagedServer, file: Path, *, overwrite: bool = False) -> None:
    """Write the whole store to a file in Neo4j's dump format. The file appears whole or not at all."""
    file = file.resolve()
    if not server.home.has_store:
        raise ManagedServerError(
            f"There is no database in {server.home.folder} to back up.", "Check MAVENRANK_HOME."
        )
    with explained(file.parent):
        if file.exists() and not (overwrite and file.is_file()):
            raise ManagedServerError(f"{file} exists already.", "Choose another name, or add --overwrite.")
    with server.exclusive(), _partial_folder(server, file) as partial, _stopped(server):
        server.announce(f"Writing {file}.")
        dump = ("database", "dump", DATABASE, f"--to-path={partial}", "--verbose")
        output = server.runtime.admin(server.home, *dump)
        if output is not None and "recover" in output.lower():
            # After a crash, only a start and a clean stop make the store whole.
            server.start()
            server.stop()
            output = server.runtime.admin(server.home, *dump)
        if output is not None:
            raise failure(
                "The backup failed", output, file.parent, "Try again; the database was not changed."
            )
        (partial / _DUMP).replace(file)


@contextmanager
def _partial_folder(server: ManagedServer, file: Path) -> Iterator[Path]:
    """Makes the folder of an unfinished backup, noted so that the next removes what a killed one left."""
    note = server.home.folder / "unfinished-backup"
    with explained(file.parent):
        if note.exists() and _PARTIAL in (left := Path(os.fsdecode(note.read_bytes()))).name:
            _remove_dump(left)
        partial = tempfile.TemporaryDirectory(dir=file.parent, prefix=file.name[:40] + _PARTIAL)
    try:
        with partial:
            note.write_bytes(os.fsencode(partial.name))
            yield Path(partial.name)
    finally:
        note.unlink(missing_ok=True)


def _remove_dump(folder: Path) -> None:
    # Neo4j's tool outlives the command that started it, and may still be writing.
    for process in psutil.process_iter(["cmdline"]):
        if f"--to-path={folder}" in (process.info["cmdline"] or ()):
            with suppress(psutil.Error):
                process.kill()
                process.wait(10)
    shutil.rmtree(folder, ignore_errors=True)


def restore(server: ManagedServer, file: Path) -> None:
    """Replace the whole store by a backup, once that has been loaded and opened beside it."""
    require_backup(file)
    with server.exclusive():
        trial = ManagedServer(replace(server.settings, home=server.home.trial.folder))
        trial.runtime = server.runtime
        _remove(trial)
        try:
            server.announce(f"Loading and checking {file}.")
            trial.home.create()
            write_private(trial.home.password_file, read_password(server.home))
            _load(trial, file)
            _open(trial, file)
            with _stopped(server):
                write_private(server.home.password_file, read_password(trial.home))
                server.home.take_data_of(trial.home)
        finally:
            _remove(trial)


def require_backup(file: Path) -> None:
    try:
        file.open("rb").close()
    except OSError as fault:
        raise ManagedServerError(
            f"{file} cannot be read: {fault.strerror}.", "Name a file that `mavenrank db backup` wrote."
        ) from None


def _load(trial: ManagedServer, file: Path) -> None:
    # The trial must not take the usual ports, nor the real server's.
    ports = free_ports(ANY_PORTS)
    trial.home.keep_ports(ports)
    trial.configure(ports)
    (trial.home.folder / _DUMP).symlink_to(file.resolve())
    load = ("database", "load", DATABASE, f"--from-path={trial.home.folder}", "--verbose")
    # A dump carries a checksum, so this finds any damage.
    output = trial.runtime.admin(trial.home, *load)
    if output is not None:
        raise shortage("Neo4j could not load the backup", output, trial.home.folder.parent) or _unusable(file)


def _open(trial: ManagedServer, file: Path) -> None:
    try:
        trial.start()
        with Graph(trial.login()) as graph:
            migrate(graph)
    except SchemaVersionError:
        raise SchemaVersionError(
            f"{file} was written by a later release of MavenRank.",
            "Upgrade MavenRank; the database was not changed.",
        ) from None
    except (ManagedServerError, DatabaseUnavailableError) as error:
        require_room(trial.home.folder.parent)
        raise _unusable(file) from error
    trial.stop()


def _unusable(file: Path) -> ManagedServerError:
    return ManagedServerError(
        f"{file} is damaged, or is no backup that this Neo4j can open.",
        "Name a file that `mavenrank db backup` wrote; the database was not changed.",
    )


def _remove(trial: ManagedServer) -> None:
    halt(trial.home)
    shutil.rmtree(trial.home.folder, ignore_errors=True)


@contextmanager
def _stopped(server: ManagedServer) -> Iterator[None]:
    running = server.status().running
    if running:
        _refuse_during_writes(server)
        server.announce("Stopping Neo4j for a moment.")
    try:
        halt(server.home)
        yield
    finally:
        if running:
            server.start()


def _refuse_during_writes(server: ManagedServer) -> None:
    # A database that does not answer has no writers, and may be just the one that needs restoring.
    with suppress(DatabaseUnavailableError), Graph(server.login()) as graph:
        if graph.read("server/writers"):
            raise CorpusBusyError(
                "Another command is writing to the database.", "Wait for it to finish, then try again."
            )
