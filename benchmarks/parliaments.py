"""Real parliaments, each put through `mavenrank run` once on a new server, which the benchmarks share."""

import tarfile
import time
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.servers import CORPUS, new_server, serving
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.settings import Settings

SERVERS = ExitStack()
"""Closing it stops them."""


@dataclass(frozen=True)
class Parliament:
    name: str
    language: str
    settings: Settings
    topic: str
    """The id of its largest topic."""
    first_ranking: float
    """Seconds from the command's start."""
    complete: float
    """With the extras."""


@cache
def sittings(data: Path, folder: Path) -> list[Path]:
    with tarfile.open(data / "de-bundestag" / "term-20.tar.xz") as archive:
        archive.extractall(folder / "bundestag", filter="data")
    return sorted((folder / "bundestag").rglob("*.xml"))


@cache
def bundestag(data: Path, folder: Path) -> Parliament:
    """All but the last sitting, with topics found by the model."""
    *earlier, _ = sittings(data, folder)
    return _run("the Bundestag", "german", folder, *earlier)


@cache
def senates(data: Path, folder: Path) -> Parliament:
    files = data / "us-senate", *(data / "us-rosters").glob("*.xls")
    return _run("both Senates", "english", folder, *files, "--topics", "us-senate")


@cache
def austria(data: Path, folder: Path) -> Parliament:
    return _run("Austria", "german", folder, data / "at-parlamint")


@cache
def sample(data: Path, folder: Path) -> Parliament:
    return _run("the sample", "english", folder, SAMPLE / "records", "--topics", SAMPLE / "topics.csv")


def _run(name: str, language: str, folder: Path, *arguments: object) -> Parliament:
    settings = SERVERS.enter_context(new_server(folder))
    start = time.perf_counter()
    with serving(settings, "run", *arguments, "--corpus", CORPUS) as (get, printed):
        topics = [topic for topic in get("topics")["items"] if not topic["procedural"]]
        topic = max(topics, key=lambda topic: topic["documents"])["id"]
        assert get(f"topics/{topic}/mavens")["items"]
        first_ranking = time.perf_counter() - start
        assert any(line.startswith("The extras are ready") for line in printed)
    return Parliament(name, language, settings, topic, first_ranking, time.perf_counter() - start)
