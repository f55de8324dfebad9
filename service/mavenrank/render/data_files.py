"""Whole tables as CSV and Parquet, written batch by batch."""

import datetime as dt
from collections.abc import Iterator
from enum import StrEnum
from typing import IO, Any

from pydantic import Field

from mavenrank.questions.answers import NO_SPEECHES, Analysed, Basis
from mavenrank.questions.choices import Choices
from mavenrank.questions.exports.columns import Columns, Dataset
from mavenrank.questions.exports.datasets import Rows, table_rows
from mavenrank.questions.scope import Scope, with_caveats
from mavenrank.questions.selection import Selection, looked_up
from mavenrank.render.tables import write_csv
from mavenrank_cypher.wording import for_readers, joined


class DataFormat(StrEnum):
    CSV = "csv"
    PARQUET = "parquet"

    @property
    def media_type(self) -> str:
        return "text/csv" if self is DataFormat.CSV else "application/vnd.apache.parquet"


class _OfTable(Analysed):
    drawn_from: Basis = Field(exclude=True)

    @property
    def basis(self) -> Basis:
        return self.drawn_from


class Written(_OfTable):
    rows: int


class Frame(_OfTable):
    frame: Any
    """A pandas DataFrame."""


def write_table(
    scope: Scope,
    file: IO[bytes],
    data_format: DataFormat,
    dataset: Dataset,
    selection: Selection,
    most: int | None = None,
) -> Written:
    """Write a table to a file from its start, since `Reader.ask` may repeat this question."""
    file.seek(0)
    file.truncate()
    rows = table_rows(scope, dataset, selection, most)
    basis = _basis(scope, dataset, selection)
    if data_format is DataFormat.CSV:
        return Written(rows=_csv(rows, file), drawn_from=basis)
    about = {
        "notes": for_readers(joined(with_caveats(_OfTable(drawn_from=basis), scope).notes)),
        "choices": Choices({name: value for name, value in vars(selection).items() if value}).listed(),
    }
    return Written(rows=_parquet(rows, file, about), drawn_from=basis)


def table_frame(scope: Scope, dataset: Dataset, selection: Selection) -> Frame:
    """Give the DataFrame that pandas would make of the Parquet file."""
    import pyarrow as pa

    rows = table_rows(scope, dataset, selection)
    frame = pa.Table.from_batches(_arrow(rows), _schema(rows.columns)).to_pandas()
    return Frame(frame=frame, drawn_from=_basis(scope, dataset, selection))


def _basis(scope: Scope, dataset: Dataset, selection: Selection) -> Basis:
    return NO_SPEECHES if dataset is Dataset.SEATS else Basis.of(looked_up(scope, selection))


def _csv(rows: Rows, file: IO[bytes]) -> int:
    lines = ([row.get(name) for name in rows.columns] for batch in rows.batches for row in batch)
    return write_csv(file, list(rows.columns), lines)


def _parquet(rows: Rows, file: IO[bytes], about: dict[str, str]) -> int:
    from pyarrow.parquet import ParquetWriter

    count = 0
    with ParquetWriter(file, _schema(rows.columns).with_metadata(about)) as writer:
        for batch in _arrow(rows):
            writer.write_batch(batch)
            count += batch.num_rows
    return count


def _arrow(rows: Rows) -> Iterator[Any]:
    import pyarrow as pa

    as_read = _schema({name: str if kind is dt.date else kind for name, kind in rows.columns.items()})
    for batch in filter(None, rows.batches):
        yield pa.RecordBatch.from_pylist(batch, as_read).cast(_schema(rows.columns))


def _schema(columns: Columns) -> Any:
    import pyarrow as pa

    types = {str: pa.string(), int: pa.int64(), float: pa.float64(), bool: pa.bool_(), dt.date: pa.date32()}
    return pa.schema({name: types[kind] for name, kind in columns.items()})
