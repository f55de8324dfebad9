"""`--output FILE`: an answer as a table or a figure, in the format that the file's name ends in."""

import math
import shutil
import sys
import textwrap
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli import console
from mavenrank.errors import InvalidRequestError
from mavenrank.render.figures import FigureFormat
from mavenrank.render.saving import replacing
from mavenrank.render.tables import PrintedTable, PValue, TableFormat, render, shown

_LONG_TEXT = 25
"""A wider column can be wrapped to this."""

TableFile = Annotated[
    Path | None, typer.Option("--output", "-o", help="Also write the table to a .csv, .md or .tex file.")
]
TableOrFigureFile = Annotated[
    Path | None,
    typer.Option("--output", "-o", help="Also write a figure (.svg, .png) or the table (.csv, .md, .tex)."),
]


def show_table(table: PrintedTable, without: Collection[str] = (), spare: Sequence[str] = ()) -> None:
    """Print a table without its empty columns, and without as many `spare` ones as the terminal needs."""
    columns = [
        (shown(name), [shown(cell) if isinstance(cell, PValue) else cell for cell in cells])
        for name, *cells in zip(table.columns, *table.rows, strict=True)
        if name not in without and any(cell not in (None, "") for cell in cells)
    ]
    room, hidden = shutil.get_terminal_size().columns if sys.stdout.isatty() else math.inf, []
    for name in spare:
        if name in dict(columns) and sum(min(_width(*each), _LONG_TEXT) + 2 for each in columns) > room + 2:
            columns = [column for column in columns if column[0] != name]
            hidden.append(name)
    headings = [
        textwrap.fill(name, _width(name, cells)) if room < math.inf else name for name, cells in columns
    ]
    console.table(headings, zip(*(cells for _, cells in columns), strict=True), table.caption)
    if hidden:
        console.say(f"A wider terminal, or --output, also shows: {', '.join(hidden)}.", "dim")


def _width(name: str, cells: Sequence[object]) -> int:
    return max(*map(len, name.split()), *(len(shown(cell)) + isinstance(cell, float) for cell in cells), 1)


def save(
    path: Path | None, table: PrintedTable, figure: Callable[[FigureFormat], bytes] | None = None
) -> None:
    if path is None:
        return
    ending = path.suffix.lower().removeprefix(".")
    if ending in list(TableFormat):
        content = render(table, TableFormat(ending))
    elif figure and ending in list(FigureFormat):
        content = figure(FigureFormat(ending))
    else:
        endings = ", ".join(f".{each}" for each in (*TableFormat, *(FigureFormat if figure else ())))
        raise InvalidRequestError(f"The name {path.name!r} tells no format.", f"End it in one of {endings}.")
    with replacing(path) as file:
        file.write(content)
    console.say(f"Wrote {path}")


def publish(
    path: Path | None, table: PrintedTable, figure: Callable[[FigureFormat], bytes] | None = None
) -> None:
    save(path, table, figure)
    show_table(table)
