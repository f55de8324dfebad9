"""Tables that come as columns: Parquet files and DataFrames."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables.binary import named_faults
from mavenrank_loaders.tables.cells import text_of
from mavenrank_loaders.tables.grid import BATCH_ROWS, Columns, Grid, Line

if TYPE_CHECKING:
    import pandas as pd

_ROWS_AT_ONCE = 500


def parquet_grid(source: Source) -> Grid:
    from pyarrow import ArrowException, table
    from pyarrow.parquet import ParquetFile

    reading = partial(named_faults, source, "Parquet file", ArrowException, OSError, UnicodeError)

    def batches() -> Iterator[Columns]:
        with reading(), ParquetFile(source.path, pre_buffer=False) as file:
            for batch in file.iter_batches(BATCH_ROWS):
                batch.validate(full=True)
                yield [_plain(column.combine_chunks()) for column in table(batch).flatten().columns]

    with reading(), ParquetFile(source.path) as file:
        return _grid(source.name, file.schema_arrow.empty_table().flatten().column_names, batches)


def frame_grid(name: str, frame: Callable[[], "pd.DataFrame"]) -> Grid:
    """The grid of a DataFrame. `frame` is called for each pass, so that a large one need not be kept."""

    def batches() -> Iterator[Columns]:
        whole = frame()
        for start in range(0, len(whole), BATCH_ROWS):
            yield [_column(cells) for _, cells in whole.iloc[start : start + BATCH_ROWS].items()]

    return _grid(name, list(frame().columns), batches)


def text_column(cells: Sequence[object], as_text: Callable[[object], str] = text_of) -> Any:
    import pyarrow as pa

    try:
        if {*map(type, cells)} <= {str, type(None)}:
            return pa.array(cells, pa.large_string())
    except UnicodeError:
        pass
    # Half an emoji, which JSON can hold, is no UTF-8.
    texts = (as_text(cell).encode("utf-16", "surrogatepass").decode("utf-16", "replace") for cell in cells)
    return pa.array(list(texts), pa.large_string())


def _column(cells: "pd.Series[Any]") -> Any:
    import pyarrow as pa

    try:
        column = pa.array(cells, from_pandas=True)
        if not isinstance(column.type, pa.BaseExtensionType):
            return _plain(column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column)
    except (pa.ArrowException, ValueError, TypeError, OverflowError):
        pass
    return text_column(cells.astype(object).where(cells.notna(), None).tolist())


def _plain(column: Any) -> Any:
    return column.dictionary_decode() if hasattr(column, "dictionary_decode") else column


def _grid(name: str, header: Sequence[object], batches: Callable[[], Iterator[Columns]]) -> Grid:
    def rows() -> Iterator[Sequence[object]]:
        for columns in batches():
            for start in range(0, len(columns[0]) if columns else 0, _ROWS_AT_ONCE):
                yield from zip(
                    *(each.slice(start, _ROWS_AT_ONCE).to_pylist() for each in columns), strict=True
                )

    def below(_: Line) -> Iterator[Line]:
        return enumerate(rows(), 1)

    return Grid(name, [(0, header)], below, batches)
