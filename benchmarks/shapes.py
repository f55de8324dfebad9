"""`load` of made-up inputs of awkward shapes, at one size and at ten times that."""

import csv
import datetime as dt
import itertools
import string
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import seconds
from benchmarks.servers import new_server
from mavenrank.database import open_graph
from mavenrank_loaders.load import LoadOptions, load

_ROWS = 4000
_NAMES = ["".join(letters).title() + "a" for letters in itertools.product(string.ascii_lowercase, repeat=4)]
_SHAPES: dict[str, Callable[[int], dict[str, object]]] = {
    "Everyone has one surname": lambda row: {"speaker": f"{_NAMES[row]} Brill"},
    "Everyone has one first name": lambda row: {"speaker": f"Ada {_NAMES[row]}"},
    "One name under many ids": lambda row: {"speaker": "Ada Brill", "speaker_id": f"p{row}"},
    "One debate": lambda row: {"debate": "Ferries"},
    "A debate for each speech": lambda row: {"debate": f"Debate {row}"},
    "A day for each speech": lambda row: {"date": dt.date(1900, 1, 1) + dt.timedelta(row)},
    "One chain of replies": lambda row: {"debate": "Ferries", "id": f"r{row}", "reply_to": f"r{row - 1}"},
    "A new heckler in each speech": lambda row: {"text": f"Nein. ({_NAMES[row]} Berg [SPD]: Doch!) Nie."},
    "A file for each debate": lambda row: {"file": row // 20},
}
"""From a row's number to the cells in which it differs from an ordinary row."""


def _tables(shape: Callable[[int], dict[str, object]], folder: Path, size: int) -> Path:
    def cells(row: int) -> dict[str, object]:
        text = f"Point {row} is about {_NAMES[row]}. " + "The ferry must run all winter. " * 20
        ordinary = {
            "date": "2024-03-01",
            "debate": f"Debate {row // 20}",
            "speaker": f"{_NAMES[row % 50]} Brill",
        }
        return ordinary | {"text": text} | shape(row)

    folder.mkdir()
    for name, group in itertools.groupby(map(cells, range(size)), lambda row: row.pop("file", "all")):
        rows = list(group)
        with (folder / f"{name}.csv").open("w", newline="", encoding="utf-8") as file:
            writer = csv.DictWriter(file, rows[0])
            writer.writeheader()
            writer.writerows(rows)
    return folder


def _many_columns(folder: Path, size: int) -> Path:
    return _tables(lambda row: {f"extra {name}": row for name in _NAMES[: size // 10]}, folder, 20)


def _many_heckles(folder: Path, size: int) -> Path:
    text = " ".join(f"Punkt {number} gilt. (Bo Berg [SPD]: Nein, {number}!)" for number in range(size // 4))
    return _tables(lambda row: {"text": text} if row == 0 else {}, folder, 20)


def lines(data: Path, folder: Path) -> Iterator[str]:
    corpora = (f"shape-{number}" for number in itertools.count())
    with new_server(folder) as settings, open_graph(settings) as graph:

        def timed(write: Callable[[Path, int], Path], size: int) -> float:
            tables = write(folder / (corpus := next(corpora)), size)
            return seconds(partial(load, graph, corpus, [tables], LoadOptions(language="en")))

        writers = {name: partial(_tables, shape) for name, shape in _SHAPES.items()}
        writers |= {"Many columns": _many_columns, "Many heckles in one speech": _many_heckles}
        for name, write in writers.items():
            # The first warms the server.
            _, once, tenfold = (timed(write, size) for size in (_ROWS // 10, _ROWS, 10 * _ROWS))
            yield f"{name}: {tenfold / once:.1f} times as long; {once:.1f} s, and {tenfold:.1f} s"
