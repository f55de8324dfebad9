"""The user's periods, for records that have none of their own."""

import datetime as dt
from collections.abc import Iterator

from mavenrank_loaders.records import Period, Record
from mavenrank_loaders.table_records.kinds import roster_format
from mavenrank_loaders.table_records.layouts import PERIODS
from mavenrank_loaders.table_records.people import span_of
from mavenrank_loaders.tables import Table


def periods(table: Table) -> Iterator[Record]:
    for row in table:
        name, (start, end) = row.label("name"), span_of(row)
        if not (name and start):
            raise row.error("a period needs a name and a start", "Only the last period's end may be empty.")
        yield Period(name, start, end or dt.date.max)


FORMAT = roster_format("periods", "A table of periods, with name, start and end", PERIODS, periods)
