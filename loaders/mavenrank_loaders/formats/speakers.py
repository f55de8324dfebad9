"""A table of speakers. Each column that means nothing else is an attribute, such as gender."""

import re
from collections.abc import Iterator

from mavenrank_loaders.records import Person, Record, Skipped, Term
from mavenrank_loaders.table_records.kinds import roster_format
from mavenrank_loaders.table_records.layouts import SPEAKERS
from mavenrank_loaders.table_records.people import printed_of, span_of
from mavenrank_loaders.tables import Table

_ADDRESS = re.compile(r"\S@[\w-]+\.")
_USERS_OWN = 2


def people(table: Table) -> Iterator[Record]:
    for row in table:
        who = printed_of(row)
        if who is None:
            yield Skipped("roster rows that name nobody")
            continue
        term = Term(*span_of(row), who.party, who.seat)
        attributes = {
            "_".join(re.findall(r"[^\W_]+", name.lower())): table.usual(name, value)
            for name, value in row.others().items()
            if not _ADDRESS.search(value)
        }
        yield Person(
            who.name,
            (who.id,) if who.id else (),
            who.surname,
            who.given,
            terms=(term,) if term != Term() else (),
            attributes=tuple(sorted(each for each in attributes.items() if each[0])),
            authority=_USERS_OWN,
        )


FORMAT = roster_format("speakers", "A table of speakers, with attributes such as gender", SPEAKERS, people)
