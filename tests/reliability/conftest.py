import subprocess
import sys
from contextlib import contextmanager

import httpx
import pytest

from mavenrank.database import open_graph
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
from tests.support.command import Command


class OwnServer:
    """A Neo4j that these tests may kill, freeze and stop."""

    def __init__(self, home):
        self.settings = Settings(home=home)
        self.managed = ManagedServer(self.settings)
        self.cli = Command(home)

    def cypher(self, query, **parameters):
        with open_graph(self.settings) as graph, graph.session() as session:
            return session.run(query, parameters).data()

    def dying(self, arguments, nth=0, delay=0, signal=0, pid=0):
        command = [sys.executable, "-m", "tests.reliability.dying", nth, delay, int(signal), pid, *arguments]
        return subprocess.run([*map(str, command)], env=self.cli.environment, capture_output=True, text=True)


@pytest.fixture(scope="package")
def own(tmp_path_factory, usual_ports_taken):
    server = OwnServer(tmp_path_factory.mktemp("own"))
    server.managed.start()
    yield server
    server.managed.stop()


@pytest.fixture
def serving():
    """Runs `mavenrank serve` for a Command, and gives a client."""

    @contextmanager
    def serve(cli, **options):
        process = cli.start("serve", "--port", 0, **options)
        try:
            address = next(line for line in process.stdout if line.startswith("REST")).split()[1]
            with httpx.Client(base_url=address.removesuffix("corpora"), timeout=90) as client:
                client.process = process
                yield client
        finally:
            process.terminate()
            process.communicate()

    return serve
