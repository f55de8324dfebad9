import os
import uuid
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from mavenrank.api.app import create_app
from mavenrank.cli.commands.build import SAMPLE
from mavenrank.database import open_graph
from mavenrank.managed.server import ManagedServer
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.settings import Settings
from mavenrank_loaders.load import load
from mavenrank_loaders.store.drop import drop
from tests.support.command import Command


@pytest.fixture(scope="session")
def shared_data():
    """The real records, which are never committed. MAVENRANK_TEST_DATA names another folder."""
    folder = Path(os.environ.get("MAVENRANK_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
    if not folder.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"The real data is not in {folder}")
    return folder


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    """A managed Neo4j for the run. MAVENRANK_TEST_HOME names one to use and leave running instead."""
    kept = os.environ.get("MAVENRANK_TEST_HOME")
    settings = Settings(home=Path(kept) if kept else tmp_path_factory.mktemp("home"))
    yield settings
    if not kept:
        ManagedServer(settings).stop()


@pytest.fixture(scope="session")
def graph(settings):
    with open_graph(settings) as graph:
        yield graph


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
    if os.environ.get("MAVENRANK_TEST_HOME"):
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
