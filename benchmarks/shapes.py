"""`load` of made-up tables of awkward shapes, at one size and at ten times that."""

import csv
import itertools
import string
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import seconds
from benchmarks.servers import new_server
from mavenrank.database import open_graph
from mavenrank_loaders.load import LoadOptions, load

_ROWS = 1000
_NAMES = ["".join(letters).title() + "a" for letters in itertools.product(string.ascii_lowercase, repeat=3)]
_SHAPES: dict[str, Callable[[int], tuple[int, str]]] = {
    "Everyone has one surname": lambda row: (row // 20, f"{_NAMES[row]} Brill"),
    "One debate": lambda row: (0, f"{_NAMES[row % 50]} Brill"),
    "A debate for each speech": lambda row: (row, f"{_NAMES[row % 50]} Brill"),
}
"""From a row's number to its debate and its speaker."""


def _table(path: Path, shape: Callable[[int], tuple[int, str]], rows: int) -> Path:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["date", "debate", "speaker", "text"])
        for row in range(rows):
            debate, speaker = shape(row)
            text = f"Point {row} is about {_NAMES[row]}. " + "The ferry must run all winter. " * 20
            writer.writerow(["2024-03-01", f"Debate {debate}", speaker, text])
    return path


def lines(data: Path, folder: Path) -> Iterator[str]:
    corpora = (f"shape-{number}" for number in itertools.count())
    with new_server(folder) as settings, open_graph(settings) as graph:
        for name, shape in _SHAPES.items():
            tables = (_table(folder / "shape.csv", shape, rows) for rows in (_ROWS, _ROWS, 10 * _ROWS))
            # The first warms the server.
            _, once, tenfold = (
                seconds(partial(load, graph, next(corpora), [table], LoadOptions(language="en")))
                for table in tables
            )
            yield f"{name}: {tenfold / once:.1f} times as long; {once:.1f} s, and {tenfold:.1f} s"
