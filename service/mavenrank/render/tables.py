"""PrintedTables as CSV, Markdown and LaTeX. Users' text stays text in each."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from html import escape
from typing import IO

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+")
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~&$]")
_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {"ρ": r"$\rho$", "²": "$^2$"}
    # At the start of a row these would be read as options of the line break before them.
    | {"[": "{[}", "]": "{]}", "*": "{*}"}
)


class TableFormat(StrEnum):
    CSV = "csv"
    MARKDOWN = "md"
    LATEX = "tex"

    @property
    def media_type(self) -> str:
        return {"csv": "text/csv", "md": "text/markdown", "tex": "text/x-tex"}[self]


class PValue(float):
    """Shown to three decimals, or as less than 0.001."""


class Small(float):
    """Shown to five decimals, where other numbers get three."""


@dataclass(frozen=True)
class PrintedTable:
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]
    """Numbers stay numbers, and None is an empty cell."""
    caption: str = ""
    data: "PrintedTable | None" = None
    """What a CSV file holds, where that is more than is printed."""

    @classmethod
    def of(cls, rows: Sequence[Mapping[str, object]], caption: str = "") -> "PrintedTable":
        """From rows that all have the same keys, which become the columns."""
        return cls(list(rows[0]) if rows else [], [list(row.values()) for row in rows], caption)

    def is_numeric(self, column: int) -> bool:
        return all(isinstance(row[column], int | float | None) for row in self.rows)


def render(table: PrintedTable, table_format: TableFormat) -> bytes:
    """UTF-8. CSV has every digit and no caption."""
    if table_format is TableFormat.CSV:
        file, data = io.BytesIO(), table.data or table
        write_csv(file, data.columns, data.rows)
        return file.getvalue()
    return (markdown if table_format is TableFormat.MARKDOWN else _latex)(table).encode(errors="replace")


def write_csv(file: IO[bytes], columns: Sequence[str], rows: Iterable[Sequence[object]]) -> int:
    """Starts with the mark by which Excel knows UTF-8, and returns the number of rows."""
    writer, count = csv.writer(codecs.getwriter("utf-8-sig")(file, "replace")), 0
    writer.writerow(map(spreadsheet_cell, columns))
    for row in rows:
        writer.writerow(map(spreadsheet_cell, row))
        count += 1
    return count


def shown(value: object) -> str:
    """A cell as it is printed, on one line."""
    if isinstance(value, PValue):
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    if isinstance(value, float):
        return f"{value:.5f}" if isinstance(value, Small) else f"{value:.3f}"
    if isinstance(value, int):
        return f"{value:,}"
    return "" if value is None else _CONTROL.sub(" ", str(value))


def spreadsheet_cell(value: object) -> object:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""
    if not isinstance(value, str):
        return value
    # pandas and R end a cell at a NUL.
    text = value.replace("\0", " ")
    return f"'{text}" if _FORMULA.match(text) else text


def markdown(table: PrintedTable) -> str:
    def line(cells: Sequence[object]) -> str:
        return f"| {' | '.join(map(_markdown_cell, cells))} |"

    rule = "|".join("--:" if table.is_numeric(column) else "---" for column in range(len(table.columns)))
    caption = [f"**{_markdown_cell(table.caption)}**", ""] if table.caption else []
    return "\n".join([*caption, line(table.columns), f"|{rule}|", *map(line, table.rows), ""])


def html(table: PrintedTable) -> str:
    sides = ["right" if table.is_numeric(column) else "left" for column in range(len(table.columns))]
    filled = [column for column in range(len(sides)) if any(shown(row[column]) for row in table.rows)]

    def line(tag: str, cells: Sequence[object]) -> str:
        parts = (f'<{tag} style="text-align:{sides[at]}">{escape(shown(cells[at]))}</{tag}>' for at in filled)
        return f"<tr>{''.join(parts)}</tr>"

    head, body = line("th", table.columns), "".join(line("td", row) for row in table.rows)
    return f"<p><b>{escape(table.caption)}</b></p><table><thead>{head}</thead><tbody>{body}</tbody></table>"


def _markdown_cell(value: object) -> str:
    return _MARKDOWN.sub(r"\\\g<0>", shown(value))


def _latex(table: PrintedTable) -> str:
    def line(cells: Sequence[object]) -> str:
        return " & ".join(shown(cell).translate(_LATEX) for cell in cells) + r" \\"

    alignment = (
        "".join("r" if table.is_numeric(column) else "l" for column in range(len(table.columns))) or "l"
    )
    caption = [rf"\caption{{{shown(table.caption).translate(_LATEX)}}}"] if table.caption else []
    return "\n".join(
        [
            r"% Needs \usepackage{booktabs,adjustbox}",
            r"\begin{table}",
            r"\centering",
            *caption,
            r"\adjustbox{max width=\linewidth}{%",
            rf"\begin{{tabular}}{{{alignment}}}",
            r"\toprule",
            line(table.columns),
            r"\midrule",
            *map(line, table.rows),
            r"\bottomrule",
            r"\end{tabular}}",
            r"\end{table}",
            "",
        ]
    )
