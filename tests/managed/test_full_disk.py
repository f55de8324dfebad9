"""A disk that fills up in the middle of a load."""

import shutil

import pytest

from mavenrank.cli.commands.building import SAMPLE
from mavenrank.managed.faults import fell_for_lack_of_space
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
from mavenrank_cypher.errors import DatabaseUnavailableError
from mavenrank_cypher.graph import Graph
from mavenrank_loaders.load import LoadOptions, load
from tests.support.command import Command
from tests.support.tables import table

pytestmark = pytest.mark.slow


def refusal(cli, *arguments, **options):
    process = cli.start(*arguments, **options)
    _, errors = process.communicate()
    assert (process.returncode, "Traceback" in errors) == (1, False), errors
    return " ".join(errors.split())


@pytest.fixture
def long_table(tmp_path):
    rows = (f"Member {number % 7},Speech {number}. {'More words. ' * 3000}" for number in range(300))
    return table(tmp_path, "speeches.csv", "speaker,text", *rows)


@pytest.mark.usefixtures("usual_ports_taken")
@pytest.mark.parametrize("small_disk", ["300m"], indirect=True)
def test_that_of_the_database_loses_nothing(small_disk, long_table, tmp_path):
    cli, ballast = Command(small_disk / "home"), small_disk / "ballast"
    # On the full disk itself, it is a matter of luck whether the log gets the cause.
    (logs := tmp_path / "logs").mkdir()
    (small_disk / "home" / "neo4j").mkdir(parents=True)
    (small_disk / "home" / "neo4j" / "logs").symlink_to(logs)
    try:
        assert cli("load", SAMPLE / "records", "--corpus", "earlier").returncode == 0
        speakers = cli.json("speakers", "--corpus", "earlier")
        ballast.write_bytes(bytes(shutil.disk_usage(small_disk).free - 3 * 2**20))
        assert "is full. Free some space" in refusal(cli, "load", long_table, "--corpus", "later")
        # Another program's writes, such as Neo4j Browser's, are not held back.
        login = ManagedServer(Settings(home=small_disk / "home")).login()
        with Graph(login) as graph, pytest.raises(DatabaseUnavailableError, match="disk is full"):
            load(graph, "later", [long_table], LoadOptions(language="en"))
        ballast.unlink()
        assert cli("db", "stop").returncode == 0
        assert cli.json("load", long_table, "--corpus", "later")["speeches"] == 300
        assert cli.json("speakers", "--corpus", "earlier") == speakers
        assert not fell_for_lack_of_space(logs / "debug.log")
    finally:
        cli("db", "stop")


def test_that_of_the_temporary_folder_is_named(cli, corpus, small_disk, long_table):
    errors = refusal(cli, "load", long_table, "--corpus", corpus, environment={"TMPDIR": str(small_disk)})
    assert "set TMPDIR" in errors
