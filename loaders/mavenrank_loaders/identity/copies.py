"""What counts of a parliament's list of all members ever, of which a corpus may have several copies."""

import datetime as dt
from collections.abc import Sequence

from mavenrank_loaders.identity.people import Sighting
from mavenrank_loaders.records import Person, RosterRecord


def in_force(roster: Sequence[RosterRecord], sightings: Sequence[Sighting]) -> list[RosterRecord]:
    """Keeps each person's latest entry, and leaves out those who had left before the records begin.

    Among thousands of former members, a guest or a heckler would soon meet a namesake.
    """
    first_day = min((each.first_day for each in sightings if each.first_day), default=dt.date.min)
    printed = {each.printed.id for each in sightings}
    copied = [record for record in roster if isinstance(record, Person) and record.as_of]
    latest = {person.ids: person for person in sorted(copied, key=lambda each: each.as_of or dt.date.min)}

    def counts(person: Person) -> bool:
        ends = [term.end or dt.date.max for term in person.terms if term.start]
        return person.ids[0] in printed or max(ends, default=dt.date.max) >= first_day

    others = [record for record in roster if not (isinstance(record, Person) and record.as_of)]
    return [*others, *filter(counts, latest.values())]
