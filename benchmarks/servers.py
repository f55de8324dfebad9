"""Managed Neo4j servers for the benchmarks, and commands that run against them."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import numpy as np
import psutil

from mavenrank.managed.runtime import server_process
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings

CORPUS = "bench"
MAVENRANK = [sys.executable, "-m", "mavenrank"]
Get = Callable[[str], dict]


class Cost(NamedTuple):
    seconds: float
    python_seconds: float
    neo4j_seconds: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s (CPU: Python {self.python_seconds:.0f}, Neo4j {self.neo4j_seconds:.0f})"


@contextmanager
def new_server(folder: Path, **options: str) -> Iterator[Settings]:
    settings = Settings(home=Path(tempfile.mkdtemp(dir=folder)), **options)
    try:
        ManagedServer(settings).start()
        yield settings
    finally:
        ManagedServer(settings).stop()
        shutil.rmtree(settings.home)


def environment(settings: Settings) -> dict[str, str]:
    ours = {"MAVENRANK_HOME": str(settings.home), "NEO4J_URI": "", "PYTHONUNBUFFERED": "1"}
    # An installed package has its bytecode, as the peers' libraries do.
    return os.environ | ours | {"PYTHONDONTWRITEBYTECODE": ""}


def cost_of(settings: Settings, work: Callable[[], object]) -> Cost:
    """Times some work. Python's processor time is all that the machine spent outside Neo4j."""
    server = server_process(ManagedServer(settings).home)

    def clocks() -> np.ndarray:
        machine, neo4j = psutil.cpu_times(), sum(server.cpu_times()[:2])
        return np.array([time.perf_counter(), machine.user + machine.system - neo4j, neo4j])

    before = clocks()
    work()
    return Cost(*clocks() - before)


def command(settings: Settings, *arguments: object) -> Cost:
    return cost_of(settings, lambda: _output(settings, *arguments))


def ask(settings: Settings, *arguments: object) -> dict:
    return json.loads(_output(settings, *arguments, "--json"))


def _output(settings: Settings, *arguments: object) -> str:
    line = [*MAVENRANK, *map(str, arguments), "--corpus", CORPUS]
    done = subprocess.run(line, env=environment(settings), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@contextmanager
def serving(settings: Settings) -> Iterator[Get]:
    """Starts the service, and gives a way to ask it about the corpus."""
    with subprocess.Popen(
        [*MAVENRANK, "serve", "--port", "0"],
        env=environment(settings),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("REST")).split()[1]
            connection = http.client.HTTPConnection(urlsplit(address).netloc)

            def get(path: str) -> dict:
                connection.request("GET", f"/api/v1/corpora/{CORPUS}/{quote(path, safe='/?&=')}")
                response = connection.getresponse()
                answer = json.load(response)
                # The service would close it during a long pause.
                connection.close()
                assert response.status == 200, answer
                return answer

            yield get
        finally:
            process.terminate()
