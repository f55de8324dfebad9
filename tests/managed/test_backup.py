import stat
import time

import psutil
import pytest

from mavenrank.database import open_graph
from mavenrank.errors import ManagedServerError
from mavenrank.managed.backup import back_up, restore
from mavenrank.managed.runtime import is_alive
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
from mavenrank_cypher.errors import CorpusBusyError, SchemaVersionError
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.lock import writer_lock
from mavenrank_cypher.schema import VERSION, ensure_schema
from tests.support.command import Command
from tests.support.notes import add_note, notes, run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def source(tmp_path_factory, usual_ports_taken):
    server = ManagedServer(Settings(home=tmp_path_factory.mktemp("source")))
    try:
        with open_graph(server.settings) as graph:
            ensure_schema(graph)
        add_note(server, "backed up")
        # Enough to overflow a small disk.
        run(server, "UNWIND range(1, 80000) AS number CREATE (:Filler {text: randomUUID()})")
        yield server
    finally:
        server.stop()


@pytest.fixture(scope="module")
def dump(source, tmp_path_factory):
    file = tmp_path_factory.mktemp("dumps") / "my backup.dump"
    before = source.start()
    back_up(source, file)
    assert source.status().uri == before.uri
    return file


def test_the_backup_is_one_private_file(dump):
    assert list(dump.parent.iterdir()) == [dump]
    assert stat.S_IMODE(dump.stat().st_mode) == 0o600


def test_a_backup_overwrites_nothing_unasked(source, dump):
    before = dump.read_bytes()
    with pytest.raises(ManagedServerError, match="exists already"):
        back_up(source, dump)
    assert dump.read_bytes() == before


def test_a_killed_backup_leaves_nothing_after_the_next(source, tmp_path):
    killed = Command(source.settings.home).start("db", "backup", tmp_path / "first.dump")
    while killed.poll() is None and not any(tmp_path.glob("*/*")):
        time.sleep(0.01)
    killed.kill()
    killed.communicate()
    assert [".partial-" in each.name for each in tmp_path.iterdir()] == [True]
    back_up(source, tmp_path / "second.dump")
    source.start()
    assert [each.name for each in tmp_path.iterdir()] == ["second.dump"]


def test_a_backup_does_not_stop_the_server_under_a_writer(source, tmp_path):
    with open_graph(source.settings) as graph, writer_lock(graph, "busy") as ping:
        with pytest.raises(CorpusBusyError):
            back_up(source, tmp_path / "busy.dump")
        ping()
    assert not list(tmp_path.iterdir())


def test_restoring_replaces_the_store_and_keeps_the_login(source, dump):
    add_note(source, "later")
    login = source.login()
    restore(source, dump)
    assert (source.status().running, source.login()) == (True, login)
    assert notes(source) == ["backed up"]


def test_a_new_home_is_restored_with_its_own_password_and_left_stopped(server, dump):
    server.home.create()
    server.home.password_file.write_text('-my "own" #pass\\wörd\n', encoding="utf-8")
    restore(server, dump)
    assert not server.status().running
    assert notes(server) == ["backed up"]
    assert run(server, "SHOW CONSTRAINTS YIELD name")


DAMAGE = {
    "empty": lambda whole: b"",
    "text": lambda whole: b"speaker,text\n",
    "cut": lambda whole: whole[:-2000],
    "one bit": lambda whole: whole[:900_000] + bytes([whole[900_000] ^ 1]) + whole[900_001:],
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_bad_dump_leaves_store_and_server_alone(source, dump, tmp_path, damage):
    (tmp_path / "bad.dump").write_bytes(DAMAGE[damage](dump.read_bytes()))
    before = source.start()
    with pytest.raises(ManagedServerError, match=r"bad\.dump is damaged"):
        restore(source, tmp_path / "bad.dump")
    assert source.status() == before
    assert notes(source) == ["backed up"]
    assert not source.home.trial.folder.exists()


def test_a_backup_to_a_full_disk_leaves_no_file_and_a_running_server(source, small_disk):
    source.start()
    with pytest.raises(ManagedServerError, match="is full"):
        back_up(source, small_disk / "large.dump")
    assert not list(small_disk.iterdir())
    assert source.status().running


def test_a_later_schema_is_refused_but_can_be_backed_up_even_after_a_crash(server, source, tmp_path):
    server.start()
    with Graph(server.login()) as graph:
        graph.write("schema/set_version", version=VERSION + 1)
        with pytest.raises(SchemaVersionError):
            open_graph(server.settings)
    process = psutil.Process(server.status().pid)
    process.kill()
    while is_alive(process):
        pass
    back_up(server, tmp_path / "later.dump")
    assert not server.status().running

    before = source.start()
    with pytest.raises(SchemaVersionError, match=r"later\.dump was written by a later release"):
        restore(source, tmp_path / "later.dump")
    assert source.status() == before
    assert notes(source) == ["backed up"]


@pytest.mark.parametrize(("left", "kept"), [(["data-replaced"],) * 2, (["data-replaced", "data"], ["data"])])
def test_a_restore_killed_while_it_moved_folders_leaves_one_whole_store(server, left, kept):
    for name in left:
        (server.home.neo4j / name / name).mkdir(parents=True)
    with server.exclusive():
        assert [path.name for path in server.home.data.iterdir()] == kept
    assert not server.home.replaced_data.exists()
