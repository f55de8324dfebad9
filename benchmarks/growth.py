"""Load and analyse the Senates once and ten times over.

python -m benchmarks.growth DATA WORK_FOLDER
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from benchmarks.measure import Run, measure
from benchmarks.senate_table import senate_table
from benchmarks.servers import new_server
from mavenrank.database import open_graph
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.settings import Settings
from mavenrank_loaders.load import LoadOptions, load


def _copies(table: Path, times: int) -> list[Path]:
    """Writes copies that lie four years and two Congresses apart, and share no debate and no text."""
    paths = [table.with_name(f"copy-{copy}.parquet") for copy in range(times)]
    original = pd.read_parquet(table)
    for copy, path in enumerate(paths):
        if not path.exists():
            original.assign(
                date=(pd.to_datetime(original["date"]) + pd.DateOffset(years=4 * copy)).dt.date,
                period=(original["period"].astype(int) + 2 * copy).astype(str),
                debate=original["debate"] + f"-{copy}",
                text=original["text"] + f" Copy {copy}.",
            ).to_parquet(path, row_group_size=5000)
    return paths


def _load(settings: Settings, paths: list[Path]):
    def work():
        with open_graph(settings) as graph:
            return load(
                graph, "bench", paths, LoadOptions(language="en", on_conflict="add", processes=2)
            ).speeches

    return work


def _analyze(settings: Settings):
    def work():
        with open_graph(settings) as graph:
            return analyze(
                graph, "bench", Parameters("given", threshold=0.25), home=settings.home
            ).similarities

    return work


def _shown(run: Run) -> str:
    return f"{run.seconds:.0f} s ({run.cpu_seconds:.0f} s of CPU), {run.megabytes:,.0f} MB"


def _gigabytes(folder: Path) -> float:
    """With transaction logs and word counts."""
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e9


def lines(data: Path, folder: Path) -> Iterator[str]:
    table = senate_table(data, folder)
    for times, page_cache in ((1, "1g"), (10, "8g")):
        paths = _copies(table, times)
        with new_server(folder, page_cache=page_cache) as settings:
            loaded = measure(_load, settings, paths)
            yield f"{times} x: load {loaded.answer:,} speeches: {_shown(loaded)}"
            yield f"{times} x: the store takes {_gigabytes(settings.home):.1f} GB"
            analysed = measure(_analyze, settings)
            yield f"{times} x: analyse, {analysed.answer:,} edges: {_shown(analysed)}"
            yield f"{times} x: with the analysis it takes {_gigabytes(settings.home):.1f} GB"


if __name__ == "__main__":
    for line in lines(*map(Path, sys.argv[1:])):
        print(line, flush=True)
