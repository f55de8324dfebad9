"""Managed Neo4j servers for the benchmarks, and commands that run against them."""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, urlsplit

from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings

CORPUS = "bench"
MAVENRANK = [sys.executable, "-m", "mavenrank"]
Get = Callable[[str], dict]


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


@contextmanager
def serving(
    settings: Settings, *arguments: object, prepared: bool = False
) -> Iterator[tuple[Get, Iterator[str]]]:
    """Runs `serve` or `run`. Gives a way to ask about the corpus, and the further lines that it prints."""
    command = [*MAVENRANK, *map(str, arguments), "--port", "0"]
    with subprocess.Popen(
        command, env=environment(settings), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            address = next(line for line in process.stdout if line.startswith("REST")).split()[1]
            assert not prepared or any(line.endswith("are prepared.\n") for line in process.stdout)
            connection = http.client.HTTPConnection(urlsplit(address).netloc)

            def get(path: str) -> dict:
                connection.request("GET", f"/api/v1/corpora/{CORPUS}/{quote(path, safe='/?&=')}")
                response = connection.getresponse()
                answer = json.load(response)
                # The service would close it during a long pause.
                connection.close()
                assert response.status == 200, answer
                return answer

            yield get, process.stdout
        finally:
            process.terminate()
