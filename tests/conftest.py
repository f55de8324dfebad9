import os
import shutil
import tempfile
import uuid
from functools import cache
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from filelock import FileLock

from mavenrank.api.app import create_app
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.database import open_graph
from mavenrank.managed.server import ManagedServer
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.settings import Settings
from mavenrank_cypher.schema import ensure_schema
from mavenrank_loaders.load import load
from mavenrank_loaders.write.drop import drop
from tests.support.command import Command
from tests.support.sittings import unpack_sittings

# A server that lives for minutes spends more on optimising its code than it gets back.
QUICK_JAVA = "-XX:TieredStopAtLevel=1 -XX:+UseParallelGC"
KEPT_HOME = os.environ.get("MAVENRANK_TEST_HOME")
RUN_HOME = "MAVENRANK_TEST_RUN_HOME"


def pytest_configure(config):
    """Chooses the run's Neo4j home, which pytest-xdist's workers inherit. The first to need it starts it."""
    if hasattr(config, "workerinput"):
        return
    os.environ.setdefault("JAVA_TOOL_OPTIONS", QUICK_JAVA)
    # Otherwise each command that a test starts would compile the whole product again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ[RUN_HOME] = home = KEPT_HOME or tempfile.mkdtemp(prefix="mavenrank-tests-")

    def remove_server():
        ManagedServer(Settings(home=Path(home))).stop()
        shutil.rmtree(home)

    if not KEPT_HOME:
        config.add_cleanup(remove_server)


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left to run them alone at the end."""
    items.sort(key=lambda item: not item.path.name.startswith("test_senate"))


@pytest.fixture(scope="session")
def shared_data():
    """The real records, which are never committed. MAVENRANK_TEST_DATA names another folder."""
    folder = Path(os.environ.get("MAVENRANK_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"The real data is not in {folder}")
    return folder


@pytest.fixture(scope="session")
def bundestag_sittings(shared_data, tmp_path_factory):
    """`bundestag_sittings(n)` is a folder with the first n sittings of the 20th Bundestag. Only read it."""
    archive = shared_data / "de-bundestag" / "term-20.tar.xz"
    return cache(lambda count: unpack_sittings(archive, count, tmp_path_factory.mktemp("bundestag")))


@pytest.fixture(scope="session")
def austrian_sittings(shared_data, tmp_path_factory):
    """The same for Austria's sittings of 2021, which lie in `2021/` below the lists of people and parties."""
    archive, lists = shared_data / "at-parlamint" / "2021.tar.xz", "ParlaMint-AT-list"
    return cache(lambda count: unpack_sittings(archive, count, tmp_path_factory.mktemp("austria"), lists))


@pytest.fixture(scope="session")
def settings():
    """A managed Neo4j for the run. MAVENRANK_TEST_HOME names one to use and leave running instead."""
    return Settings(home=Path(os.environ[RUN_HOME]))


@pytest.fixture(scope="session")
def graph(settings):
    with open_graph(settings) as graph:
        with FileLock(settings.home / "test-schema.lock"):
            ensure_schema(graph)
        yield graph


@pytest.fixture(scope="session")
def usual_ports_taken(graph):
    """For tests that restart a server of their own, whose ports no other worker's server may then want."""


@pytest.fixture(scope="session")
def cypher(graph):
    """Runs a test's own query."""

    def run(query, **parameters):
        with graph.session() as session:
            return session.run(query, parameters).data()

    return run


@pytest.fixture(scope="session")
def new_corpus(graph):
    """Makes unused corpus names, for fixtures that outlive one test."""
    names = []

    def new():
        names.append(f"test-{uuid.uuid4().hex[:8]}")
        return names[-1]

    yield new
    if KEPT_HOME:
        for name in names:
            drop(graph, name)


@pytest.fixture
def corpus(new_corpus):
    return new_corpus()


@pytest.fixture(scope="session")
def demo(graph, settings, new_corpus):
    """The name of a corpus with the bundled sample, analysed with every extra. Tests only read it."""
    name = new_corpus()
    load(graph, name, [SAMPLE / "records"])
    analyze(graph, name, Parameters(str(SAMPLE / "topics.csv"), extras=("all",)), home=settings.home)
    return name


@pytest.fixture(scope="session")
def dutch(graph, new_corpus, shared_data):
    """The name of a corpus with the real VLOS files, not analysed. Tests only read it."""
    name = new_corpus()
    load(graph, name, [shared_data / "nl-vlos"])
    return name


@pytest.fixture(scope="session")
def client(graph, settings):
    with TestClient(create_app(graph, settings), base_url="http://localhost/api/v1") as client:
        yield client


@pytest.fixture(scope="session")
def cli(graph, settings):
    return Command(settings.home)
