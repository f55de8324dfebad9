"""A large table, read by whole Arrow columns. Cells that are alike are interpreted once."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TYPE_CHECKING, Any, TypeVar

from mavenrank_loaders.tables.arrow import text_column
from mavenrank_loaders.tables.cells import prose_of, text_of
from mavenrank_loaders.tables.grid import BATCH_ROWS, NO_DATA, Columns
from mavenrank_loaders.tables.table import Row, Sheet, Table

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

OTHERS = "*"

_ODD_SPACING = r"[ \n][ \n]|[^\PZ ]|[\x00-\x09\x0b-\x1f\x85]"
"""Two spaces in a row, any space but the plain one and the newline, or a control character."""
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Batch:
    """Some thousands of consecutive rows."""

    table: Table
    sheet: Sheet
    lines: "NDArray[np.int64]"
    columns: Mapping[str, Any]
    """Arrow arrays, by our names for them."""
    others: Mapping[str, Any]
    """Those of the other columns that were asked for, by their headings."""

    def __len__(self) -> int:
        return len(self.lines)

    @property
    def size(self) -> int:
        """The bytes that our columns take up."""
        return sum(column.nbytes for column in self.columns.values())

    def each(self, interpret: Callable[[Row], _Value], *columns: str) -> list[_Value]:
        """What `interpret` makes of every row. It sees only these columns, and each distinct row once.

        The name OTHERS stands for those that `Row.others` gives.
        """
        import numpy as np

        present = [name for name in columns if name in self.columns]
        others = self.others if OTHERS in columns else {}
        arrays = [*(self.columns[name] for name in present), *others.values()]
        kinds = np.zeros(len(self), np.int64)
        for array in arrays:
            kinds = _numbered(kinds * len(self) + _numbered(array))
        firsts = np.unique(kinds, return_index=True)[1]
        header = [*(self.sheet.header[self.sheet.places[name]] for name in present), *others]
        sheet = replace(self.sheet, header=header, places={name: at for at, name in enumerate(present)})
        cells = (array.take(firsts).to_pylist() for array in arrays)
        rows = zip(self.lines[firsts].tolist(), *cells, strict=True)
        values = [interpret(Row(self.table, sheet, row[0], row[1:])) for row in rows]
        return [values[kind] for kind in kinds.tolist()]

    def texts(self, column: str) -> list[str]:
        return list(map(text_of, self.columns[column].to_pylist()))

    def well_spaced(self, column: str) -> list[bool]:
        """Whether each cell is sure to have nothing but a single space or newline between its words."""
        cells = self.columns[column]
        return list((~_matches(cells, _ODD_SPACING)).tolist()) if _is_text(cells) else [False] * len(cells)

    def with_any(self, *columns: str) -> "Batch":
        """The batch without the rows in which all these columns are empty."""
        import numpy as np
        import pyarrow.compute as pc

        filled = np.zeros(len(self), bool)
        for column in (self.columns[name] for name in columns if name in self.columns):
            if filled.all():
                break
            if _is_text(column):
                filled |= _matches(column, r"[^\s\pZ\x00]")
            else:
                filled |= ~pc.is_null(column, nan_is_null=True).to_numpy(zero_copy_only=False)
        return self.where(filled)

    def where(self, kept: "NDArray[np.bool_]") -> "Batch":
        if kept.all():
            return self
        columns, others = (
            {name: each[name].filter(kept) for name in each} for each in (self.columns, self.others)
        )
        return replace(self, lines=self.lines[kept], columns=columns, others=others)


def batches_of(table: Table, others: Collection[str] = ()) -> Iterator[Batch]:
    """Yield the table's rows in batches, with our columns and those whose headings are in `others`."""
    import numpy as np

    as_text = {name: prose_of if name in table.layout.prose else text_of for name in table.layout.synonyms}
    for sheet in table.sheets:
        further = {name: at for at, name in enumerate(sheet.header) if name in others}
        if sheet.grid.batches:
            line = 1
            for columns in sheet.grid.batches():
                lines = np.arange(line, line := line + len(columns[0]))
                ours = {name: _flat(columns[at], as_text[name]) for name, at in sheet.places.items()}
                theirs = {name: _flat(columns[at]) for name, at in further.items()}
                yield Batch(table, sheet, lines, ours, theirs).where(_holds_data(sheet, columns))
            continue
        for _, numbered in groupby(enumerate(table.rows_of(sheet)), lambda row: row[0] // BATCH_ROWS):
            rows = [row for _, row in numbered]
            ours = {
                name: text_column([row.cell(name) for row in rows], as_text[name]) for name in sheet.places
            }
            theirs = {name: text_column([row.cell_at(at) for row in rows]) for name, at in further.items()}
            yield Batch(table, sheet, np.array([row.line for row in rows]), ours, theirs)


def _holds_data(sheet: Sheet, columns: Columns) -> "NDArray[np.bool_]":
    """Whether each row holds data. Only one that opens with a heading or "Total" needs a close look."""
    import numpy as np

    kept = np.ones(len(columns[0]), bool)
    first = next((at for at, column in enumerate(columns) if _is_text(column)), None)
    if first is not None:
        words = "|".join(map(re.escape, filter(None, (*NO_DATA, sheet.header[first]))))
        for at in np.flatnonzero(_matches(columns[first], rf"(?i)^\s*(?:{words})\s*$")):
            kept[at] = sheet.holds_data([column[at].as_py() for column in columns])
    return kept


def _numbered(values: Any) -> "NDArray[np.int64]":
    """A number for each value, the same for equal values, in the order of first appearance."""
    import pyarrow.compute as pc

    numbers: NDArray[np.int64] = pc.dictionary_encode(values, "encode").indices.to_numpy().astype("int64")
    return numbers


def _matches(column: Any, pattern: str) -> "NDArray[np.bool_]":
    import pyarrow.compute as pc

    found: NDArray[np.bool_] = (
        pc.match_substring_regex(column, pattern).fill_null(False).to_numpy(zero_copy_only=False)
    )
    return found


def _is_text(column: Any) -> bool:
    return str(column.type) in ("string", "large_string")


def _flat(column: Any, as_text: Callable[[object], str] = text_of) -> Any:
    """The column, as text if its type is one that Arrow cannot compare."""
    simple = re.match(r"u?int\d|double|float|bool|date|timestamp", str(column.type))
    return column if simple or _is_text(column) else text_column(column.to_pylist(), as_text)
