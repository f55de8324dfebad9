"""Real parliaments, each loaded and analysed once on a new server, which the benchmarks share."""

import tarfile
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.servers import Cost, ask, command, new_server
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.scores import DEFAULT_EXTRAS
from mavenrank.settings import Settings

SERVERS = ExitStack()
"""Closing it stops them."""


@dataclass(frozen=True)
class Parliament:
    name: str
    settings: Settings
    topic: str
    """The id of its largest topic."""
    load: Cost
    analysis: Cost
    refresh: tuple[Cost, Cost] | None
    """The load and the analysis of one more file."""
    extras: Cost


@cache
def sittings(data: Path, folder: Path) -> list[Path]:
    with tarfile.open(data / "de-bundestag" / "term-20.tar.xz") as archive:
        archive.extractall(folder / "bundestag", filter="data")
    return sorted((folder / "bundestag").rglob("*.xml"))


@cache
def bundestag(data: Path, folder: Path) -> Parliament:
    *earlier, last = sittings(data, folder)
    return _built("the Bundestag", folder, earlier, later=last)


@cache
def senates(data: Path, folder: Path) -> Parliament:
    files = [data / "us-senate", *(data / "us-rosters").glob("*.xls")]
    return _built("both Senates", folder, files, "us-senate")


@cache
def austria(data: Path, folder: Path) -> Parliament:
    return _built("Austria", folder, [data / "at-parlamint"])


@cache
def sample(data: Path, folder: Path) -> Parliament:
    return _built("the sample", folder, [SAMPLE / "records"], SAMPLE / "topics.csv")


def _built(
    name: str, folder: Path, files: list[Path], topics: object = "auto", later: Path | None = None
) -> Parliament:
    settings = SERVERS.enter_context(new_server(folder))
    first = command(settings, "load", *files), command(settings, "analyze", "--topics", topics)
    refresh = later and (command(settings, "load", *files, later), command(settings, "analyze"))
    extras = command(settings, "analyze", *(f"--with={extra}" for extra in DEFAULT_EXTRAS))
    subjects = [topic for topic in ask(settings, "topics")["items"] if not topic["procedural"]]
    largest = max(subjects, key=lambda topic: topic["documents"])
    return Parliament(name, settings, largest["id"], *first, refresh, extras)
