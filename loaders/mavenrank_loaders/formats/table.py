"""A plain table of speeches, or of a forum's posts."""

from collections.abc import Iterator

from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record
from mavenrank_loaders.table_records.kinds import layout_of
from mavenrank_loaders.table_records.layouts import SPEECHES
from mavenrank_loaders.table_records.speeches import debates_of
from mavenrank_loaders.tables import is_table, read_table


def recognises(source: Source) -> bool:
    """Whether a file is a table of speeches, or one of no known kind whose columns the user may name."""
    layout = layout_of(source)
    return layout is SPEECHES or (layout is None and is_table(source))


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    try:
        table = read_table(source, SPEECHES, options)
    except NotARecordError as fault:
        if is_table(source):
            fault.remedy += (
                " For another kind of table, use " + option("format", "speakers") + ", committees or aliases."
            )
        raise
    return debates_of(table)


FORMAT = Format(
    "table",
    "Speeches or posts in CSV, TSV, xlsx, JSON Lines or Parquet",
    recognises,
    read,
    generic=True,
    self_contained=True,
)
