"""What counts of a parliament's list of all members ever, of which a corpus may have several copies."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace

from mavenrank_loaders.identity.people import Sighting
from mavenrank_loaders.records import GOVERNMENT_POST, Membership, Person, RosterRecord


def in_force(roster: Sequence[RosterRecord], sightings: Sequence[Sighting]) -> list[RosterRecord]:
    """Keeps each person's latest entry, and leaves out those who had left before the records begin.

    Among thousands of former members, a guest or a heckler would soon meet a namesake.
    """
    first_day = min((each.first_day for each in sightings if each.first_day), default=dt.date.min)
    printed = {each.printed.id for each in sightings}
    copied = [record for record in roster if isinstance(record, Person) and record.as_of]
    latest: dict[tuple[str, ...], Person] = {}
    for person in sorted(copied, key=lambda each: each.as_of or dt.date.min):
        latest[person.ids] = (
            _with_earlier_posts(person, latest[person.ids]) if person.ids in latest else person
        )

    def counts(person: Person) -> bool:
        ends = [term.end or dt.date.max for term in person.terms if term.start]
        return person.ids[0] in printed or max(ends, default=dt.date.max) >= first_day

    seats = [record for record in roster if isinstance(record, Membership) and record.as_of]
    last_copy = {
        seat.period: seat.as_of for seat in sorted(seats, key=lambda each: each.as_of or dt.date.min)
    }
    others = [record for record in roster if not (isinstance(record, Person | Membership) and record.as_of)]
    current = (seat for seat in seats if seat.as_of == last_copy[seat.period])
    return [*others, *filter(counts, latest.values()), *current]


def _with_earlier_posts(later: Person, earlier: Person) -> Person:
    """Adds the government posts of past terms, which a copy lacks."""
    known = {fact.start for fact in later.facts if fact.name == GOVERNMENT_POST}
    posts = (fact for fact in earlier.facts if fact.name == GOVERNMENT_POST and fact.start not in known)
    return replace(later, facts=(*later.facts, *posts))
