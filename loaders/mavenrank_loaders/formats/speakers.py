"""A table of speakers. A few usual columns, and those that the user names, are attributes."""

from collections.abc import Iterator

from mavenrank_cypher.wording import option
from mavenrank_loaders.customs.attributes import attribute_name
from mavenrank_loaders.records import Person, Record, Skipped, Term
from mavenrank_loaders.table_records.kinds import roster_format
from mavenrank_loaders.table_records.layouts import SPEAKERS
from mavenrank_loaders.table_records.people import attributes_of, printed_of, span_of
from mavenrank_loaders.tables import Table

_USERS_OWN = 2


def people(table: Table) -> Iterator[Record]:
    stored: set[str] = set()
    for row in table:
        who = printed_of(row)
        if who is None:
            yield Skipped("roster rows that name nobody")
            continue
        term = Term(*span_of(row), who.party, who.seat)
        attributes = attributes_of(row, usual=True)
        stored |= {name for name, _ in attributes}
        yield Person(
            who.name,
            (who.id,) if who.id else (),
            who.surname,
            who.given,
            terms=(term,) if term != Term() else (),
            attributes=attributes,
            authority=_USERS_OWN,
        )
    if private := [heading for heading in table.unread() if attribute_name(heading) not in stored]:
        reason = "columns of a roster that stay private unless " + option("attributes") + " names them"
        yield Skipped(reason + f" ({', '.join(private[:20])})", len(private))


FORMAT = roster_format("speakers", "A table of speakers, with attributes such as gender", SPEAKERS, people)
