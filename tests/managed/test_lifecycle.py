import os
import signal
import socket
import subprocess
import sys
import time
from dataclasses import replace

import psutil
import pytest

from mavenrank.database import open_graph
from mavenrank.errors import ManagedServerError
from mavenrank.managed.configuration import ANY_PORTS, free_ports
from mavenrank.managed.server import ManagedServer, browser_url
from mavenrank.settings import Settings
from tests.support.notes import add_note, notes

START = """
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
import signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
print(ManagedServer(Settings(home=sys.argv[1]), announce=print).start().pid)
"""


def command(home):
    return subprocess.Popen(
        [sys.executable, "-c", START, home],
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        env={**os.environ, "LC_ALL": "C"},
        start_new_session=True,
    )


def await_process(server):
    deadline = time.monotonic() + 600
    while not server.status().running:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return server.status().pid


def test_asking_about_a_home_that_never_ran_creates_nothing(server):
    assert not server.status().running
    assert not server.stop()
    assert browser_url(server.status(), "RETURN 1") is None
    assert not server.home.folder.exists()


def test_a_process_that_took_over_the_old_pid_is_left_alone(server):
    server.home.create()
    server.home.keep_ports(free_ports(ANY_PORTS))
    bystander = subprocess.Popen([sys.executable, "-c", "input()", server.home.neo4j], stdin=subprocess.PIPE)
    (server.home.neo4j / "run").mkdir()
    (server.home.neo4j / "run" / "neo4j.pid").write_text(str(bystander.pid))
    assert not server.status().running
    assert not server.stop()
    bystander.communicate(b"\n")
    assert bystander.returncode == 0


def test_a_home_that_cannot_be_made_is_explained(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ManagedServerError, match=r"cannot be used.* Set MAVENRANK_HOME"):
        open_graph(Settings(home=tmp_path / "file"))


def test_a_full_disk_is_explained(small_disk):
    with pytest.raises(ManagedServerError, match=r"is full\. Free some space"):
        open_graph(Settings(home=small_disk))


@pytest.mark.slow
def test_a_heap_that_java_refuses_is_explained(server):
    with pytest.raises(ManagedServerError, match="Set MAVENRANK_HEAP"):
        open_graph(replace(server.settings, heap="1m"))


@pytest.mark.slow
def test_commands_at_once_get_one_server_even_in_a_home_that_is_not_ascii(tmp_path, usual_ports_taken):
    server = ManagedServer(Settings(home=tmp_path / "dépôt 1"))
    try:
        outputs = [each.communicate()[0] for each in [command(server.home.folder) for _ in range(3)]]
        assert {int(output.split()[-1]) for output in outputs} == {server.status().pid}
        assert sum("Starting Neo4j" in output for output in outputs) == 1
    finally:
        server.stop()


@pytest.mark.slow
def test_ctrl_c_spares_the_server_and_the_next_command_waits_for_it(server):
    starter = command(server.home.folder)
    pid = await_process(server)
    os.killpg(starter.pid, signal.SIGINT)
    starter.communicate()
    assert starter.returncode != 0
    assert server.start().pid == pid


@pytest.mark.slow
def test_a_killed_server_comes_back_on_its_ports_with_its_data(server):
    with open_graph(server.settings, query_seconds=30) as service:
        add_note(server, "kept")
        before = server.status()
        psutil.Process(before.pid).kill()
        after = server.start()
        assert after.pid != before.pid
        assert (after.uri, after.browser) == (before.uri, before.browser)
        assert service.read("ping") == [{"alive": 1}]
    assert notes(server) == ["kept"]
    psutil.Process(after.pid).suspend()
    assert server.stop()
    assert not server.status().running


@pytest.mark.slow
def test_ports_taken_before_or_during_the_start_are_given_up(server):
    with socket.create_server(("127.0.0.1", 0)) as before:
        last = free_ports(ANY_PORTS)._replace(http=before.getsockname()[1])
        server.home.create()
        server.home.keep_ports(last)
        starter = command(server.home.folder)
        await_process(server)
        assert server.home.ports().bolt == last.bolt
        assert server.home.ports().http != last.http
        with socket.create_server(("127.0.0.1", last.bolt)):
            starter.communicate()
    assert starter.returncode == 0
    assert server.home.ports().bolt != last.bolt
    assert notes(server) == []


@pytest.mark.slow
def test_a_lost_password_is_explained_and_the_remedy_keeps_the_data(server):
    add_note(server, "kept")
    server.home.password_file.write_text("forgotten")
    with pytest.raises(ManagedServerError, match=r"password is not the one in .* delete that file"):
        open_graph(server.settings)
    server.home.password_file.unlink()
    server.stop()
    assert notes(server) == ["kept"]
