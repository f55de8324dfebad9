"""The people, seats, aliases and periods of one file, kept in the graph so that who is who can be redone."""

import datetime as dt
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from mavenrank_loaders.customs.chairs import CHAIR, NOT_THE_CHAIR
from mavenrank_loaders.identity.dated import Stated, corrects, span_of
from mavenrank_loaders.identity.people import name_of
from mavenrank_loaders.records import Alias, Committee, Membership, PartyEntry, Period, Person, RosterRecord


@dataclass(frozen=True)
class Roster:
    name: str
    people: tuple[Person, ...] = ()
    committees: tuple[Committee, ...] = ()
    memberships: tuple[Membership, ...] = ()
    aliases: tuple[Alias, ...] = ()
    periods: tuple[Period, ...] = ()
    parties: tuple[PartyEntry, ...] = ()

    @classmethod
    def of(cls, name: str, records: Iterable[RosterRecord]) -> "Roster":
        distinct = sorted(set(records), key=repr)
        return cls(
            name,
            tuple(record for record in distinct if isinstance(record, Person)),
            tuple(record for record in distinct if isinstance(record, Committee)),
            tuple(record for record in distinct if isinstance(record, Membership)),
            tuple(record for record in distinct if isinstance(record, Alias)),
            tuple(record for record in distinct if isinstance(record, Period)),
            tuple(record for record in distinct if isinstance(record, PartyEntry)),
        )

    def __iter__(self) -> Iterator[RosterRecord]:
        return chain(self.people, self.committees, self.memberships, self.aliases, self.periods, self.parties)

    @property
    def as_of(self) -> dt.date | None:
        """The day on which it was copied, if it is a parliament's list of all its members."""
        return self.people[0].as_of if self.people else None

    def corrected_by(self, later: "Roster") -> "Roster":
        """Drops what a later file says otherwise of the same seat, alias, period or attribute."""
        # Such copies rank by their day and authority, whichever was loaded first.
        if self.as_of or later.as_of:
            return self
        subjects = {subject_of(record) for record in later}
        repeated = set(later)
        stated: dict[tuple[Hashable, str], list[Stated]] = defaultdict(list)
        for one in later.people:
            for name, value in one.attributes:
                stated[subject_of(one), name].append(Stated(*span_of(one), value))
        kept: list[RosterRecord] = []
        for record in self:
            subject = subject_of(record)
            if isinstance(record, Person):
                own = ((name, Stated(*span_of(record), value)) for name, value in record.attributes)
                agreed = [
                    (name, old.value)
                    for name, old in own
                    if old in (new := stated[subject, name])
                    or not any(corrects(each, old, name) for each in new)
                ]
                kept.append(replace(record, attributes=tuple(agreed)))
            elif subject not in subjects or record in repeated:
                kept.append(record)
        return Roster.of(self.name, kept)


def subject_of(record: RosterRecord) -> Hashable:
    match record:
        case Person():
            return Person, record.ids[:1] or (name_of(record).spelling, record.terms)
        case Membership(member=member):
            who = member.id or (name_of(member).spelling, member.party, member.seat)
            return Membership, who, record.committee.id, record.period, record.start
        case Alias():
            return replace(record, speaker=CHAIR if record.speaker in (CHAIR, NOT_THE_CHAIR) else "")
        case PartyEntry():
            return PartyEntry, record.name, record.start, record.side is None, record.authority
        case Period():
            return Period, record.name
        case Committee():
            return Committee, record.id
