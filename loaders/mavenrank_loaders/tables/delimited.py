"""CSV and its kin."""

import csv
import io
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Literal

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.text import lines_of
from mavenrank_loaders.limits import SPEECH_CHARACTERS
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables.grid import TOP_ROWS, Grid, Line, is_blank

_SEPARATORS = ",;\t|"


def delimited_grids(source: Source, encoding: str) -> list[Grid]:
    """One grid per separator. The right one is that in which the header is found."""
    csv.field_size_limit(max(csv.field_size_limit(), SPEECH_CHARACTERS))
    head = source.head.decode(encoding, "replace").lstrip("\ufeff")
    lines = list(islice(io.StringIO(head, newline=""), TOP_ROWS))
    return [
        Grid(source.name, _top(lines, separator), partial(_below, source, encoding, separator))
        for separator in _SEPARATORS
    ]


def _top(lines: list[str], separator: str) -> list[Line]:
    """Each line on its own, so that a stray quote in a title cannot swallow the header."""
    return [
        (number, next(csv.reader([line], delimiter=separator, skipinitialspace=True), []))
        for number, line in enumerate(lines, 1)
    ]


def _below(source: Source, encoding: str, separator: str, header: Line) -> Iterator[Line]:
    start, width = header[0], len(header[1])
    literal = separator == "\t" and _quotes_are_text(source, encoding, start, width)
    last = ""

    def lines() -> Iterator[str]:
        nonlocal last
        for line in islice(lines_of(source, encoding), start, None):
            last = line
            yield line

    quoting: Literal[0, 3] = csv.QUOTE_NONE if literal else csv.QUOTE_MINIMAL
    reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True, strict=True, quoting=quoting)
    number, numbered = start + 1, False
    try:
        for cells in reader:
            # R's write.table numbers the rows, in a column that has no heading.
            if number == start + 1:
                numbered = len(cells) == width + 1 and cells[0] == "1" and cells[-1] != ""
            if numbered and cells:
                if len(cells) != width + 1:
                    raise InputError(
                        source.name, "this row has fewer or more cells than the first", line=number
                    )
                del cells[0]
            if len(cells) < width and not last.endswith(("\n", "\r")) and not is_blank(cells):
                raise InputError(
                    source.name,
                    f"the file ends after {len(cells)} of this row's {width} cells",
                    "It may be cut short: save or download it again.",
                    line=number,
                )
            yield number, cells
            number = start + reader.line_num + 1
    except csv.Error as fault:
        raise InputError(source.name, *_explained(fault), line=number) from None


def _quotes_are_text(source: Source, encoding: str, start: int, width: int) -> bool:
    """Many programs write tabs between cells and quote nothing, so a cell may open with a quotation."""
    quotation = False
    for line in islice(lines_of(source, encoding), start, None):
        if line.strip() and line.count("\t") != width - 1:
            return False
        if not quotation and '"' in line:
            quotation = _goes_on_after_quote(line)
    return quotation


def _goes_on_after_quote(line: str) -> bool:
    try:
        list(csv.reader([line], delimiter="\t", strict=True))
    except csv.Error as fault:
        return "expected after" in str(fault)
    return False


def _explained(fault: csv.Error) -> tuple[str, str]:
    if "field limit" in str(fault):
        return f"a cell has over {SPEECH_CHARACTERS:,} characters", "Look for a quote that is never closed."
    if "end of data" in str(fault):
        return "a quote in this row is never closed", "Close it, or fetch the file again if it was cut short."
    return (
        "a quote in this row is not closed at the end of its cell",
        'Close it there, and write a quote inside a quoted cell as "".',
    )
