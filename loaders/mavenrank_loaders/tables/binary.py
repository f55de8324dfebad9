"""Spreadsheets."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import islice

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables.grid import TOP_ROWS, Grid, Line


def sheet_grids(source: Source) -> list[Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    with named_faults(source, "spreadsheet", CalamineError), source.path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        names = [sheet.name for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return [
        Grid(
            source.name if len(names) == 1 else f"{source.name}, sheet {name}",
            list(islice(_sheet_rows(source, name, (0, ())), TOP_ROWS)),
            partial(_sheet_rows, source, name),
        )
        for name in names
    ]


def _sheet_rows(source: Source, name: str, header: Line) -> Iterator[Line]:
    from python_calamine import CalamineError, CalamineWorkbook

    # From a file object, calamine goes by the content and not by the extension.
    with named_faults(source, "spreadsheet", CalamineError), source.path.open("rb") as file:
        book = CalamineWorkbook.from_filelike(file)
        merges = b"opendocument" not in source.head[:100]
        sheet = book.get_sheet_by_name(name, load_merged_cells=merges)
        if sheet.start is None:
            return
        # A cell that is merged over several rows holds for each of them.
        from_above = defaultdict(list)
        for (top, left), (bottom, _) in sheet.merged_cell_ranges if merges else ():
            for at in range(top + 1, min(bottom + 1, sheet.start[0] + sheet.height)):
                from_above[at].append(left - sheet.start[1])
        above: Sequence[object] = ()
        for at, found in enumerate(sheet.iter_rows()):
            row: list[object] = list(found)
            for column in from_above.get(at, ()):
                if 0 <= column < len(above):
                    row[column] = above[column]
            above = row
            if at >= header[0]:
                yield at + 1, row


@contextmanager
def named_faults(source: Source, kind: str, *of_damage: type[Exception]) -> Iterator[None]:
    """Turn the errors by which a library meets a damaged file into one that names the file."""
    try:
        yield
    except (*of_damage, *_rust_panics()) as fault:
        raise InputError(
            source.name,
            f"this {kind} is damaged, cut short or locked ({str(fault).strip().partition(chr(10))[0][:120]})",
            "Save or download it again, without a password.",
        ) from None


def _rust_panics() -> list[type[BaseException]]:
    """The class of a panic in calamine, which is no Exception and cannot be imported."""
    return [each for each in BaseException.__subclasses__() if each.__module__ == "pyo3_runtime"]
