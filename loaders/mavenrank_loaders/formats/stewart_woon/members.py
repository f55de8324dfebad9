"""People and their terms from rows. The files give some members several numbers, and one number to two."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from mavenrank_loaders.formats.stewart_woon.careers import Career, careers_of
from mavenrank_loaders.formats.stewart_woon.entries import Entry, congress_days
from mavenrank_loaders.ids import slug
from mavenrank_loaders.records import Person, Term

_Value = TypeVar("_Value")


@dataclass(eq=False)
class SeatHolder:
    written: str
    """As in "Schumer, Charles Ellis (Chuck)"."""
    state: str | None
    entries: list[Entry] = field(default_factory=list)
    ids: list[str] = field(default_factory=list)
    terms: dict[int, Term] = field(default_factory=dict)

    @property
    def surname(self) -> str:
        return self.written.partition(",")[0].strip()

    def person(self, authority: int) -> Person:
        given = " ".join(_given_names(self.written)) or None
        spellings = dict.fromkeys([self.written, *(entry.name for entry in self.entries)])
        name, *others = dict.fromkeys(name for written in spellings for name in _full_names(written))
        terms = tuple(self.terms[congress] for congress in sorted(self.terms))
        return Person(name, tuple(self.ids), self.surname, given, tuple(others), terms, (), authority)


def _given_names(written: str) -> list[str]:
    return re.sub(r"\(.*?\)|,|\b(Jr|Sr|II|III|IV)\b\.?", " ", written.partition(",")[2]).split()


def _full_names(written: str) -> list[str]:
    """The full names that a spelling allows, the one in daily use first."""
    nickname, given = re.search(r"\((.+?)\)", written), _given_names(written)
    first = given[:2] if given and given[0].endswith(".") else given[:1]
    firsts = [[nickname[1]]] if nickname else []
    return [" ".join([*each, written.partition(",")[0].strip()]) for each in (*firsts, first, given)]


def commonest(values: Iterable[_Value | None]) -> _Value | None:
    """The commonest of the values, which outvotes a typing error."""
    counted = Counter(value for value in values if value is not None).most_common(1)
    return counted[0][0] if counted else None


def members_of(entries: Sequence[Entry], chamber: str) -> list[SeatHolder]:
    members = _senators(entries) if chamber == "Senate" else [*map(_representative, careers_of(entries))]
    for member in members:
        # This id joins a senator whose numbers differ from one file to the next.
        if chamber == "Senate" or not member.ids:
            member.ids.append(slug(f"{chamber} {member.state or ''} {member.written}"))
    return members


def _representative(career: Career) -> SeatHolder:
    latest_first = sorted(career.entries, key=lambda entry: -entry.congress)
    written = commonest(entry.name for entry in latest_first) or ""
    state = commonest(entry.state for entry in latest_first)
    return SeatHolder(written, state, career.entries, [career.number] if career.number else [])


def _senators(entries: Sequence[Entry]) -> list[SeatHolder]:
    """Group the rows into senators, no two of whom share a name and a state."""
    spellings: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        spellings[entry.id, entry.name].append(entry)
    members: dict[tuple[str, str | None], SeatHolder] = {}
    for (_, name), rows in spellings.items():
        state = commonest(entry.state for entry in rows)
        members.setdefault((name, state), SeatHolder(name, state)).entries += rows
    for member in members.values():
        latest_first = sorted(member.entries, key=lambda entry: -entry.congress)
        member.ids = [number for number, _ in Counter(entry.id for entry in latest_first).most_common()]
    _withdraw_shared_numbers(list(members.values()))
    return list(members.values())


def _withdraw_shared_numbers(members: Sequence[SeatHolder]) -> None:
    """Leave a number that several states use only with the member who has no other."""
    holders: dict[str, list[SeatHolder]] = defaultdict(list)
    for member in members:
        for number in member.ids:
            holders[number].append(member)
    for number, sharing in holders.items():
        if len({each.state for each in sharing}) > 1 and len({each.surname for each in sharing}) > 1:
            sole = {member.state for member in sharing if member.ids == [number]}
            for member in sharing:
                if sole != {member.state}:
                    member.ids.remove(number)


@dataclass(frozen=True, eq=False)
class _Service:
    member: SeatHolder
    entries: Sequence[Entry]
    left: tuple[dt.date, dt.date] | None


def add_terms(members: Sequence[SeatHolder], chamber: str) -> None:
    seats: dict[tuple[int, object], list[_Service]] = defaultdict(list)
    for member in members:
        for congress in {entry.congress for entry in member.entries}:
            entries = [entry for entry in member.entries if entry.congress == congress]
            district = commonest(entry.row.label("district") for entry in entries)
            left = max((entry.left for entry in entries if entry.left), default=None)
            seat = (member.state, district) if member.state and district else member
            seats[congress, seat].append(_Service(member, entries, left))
    for (congress, _), services in seats.items():
        for service in services:
            start, end = _days(congress, service, [other for other in services if other is not service])
            service.member.terms[congress] = Term(start, end, _party(service), service.member.state, chamber)


def _days(congress: int, service: _Service, others: Sequence[_Service]) -> tuple[dt.date, dt.date]:
    """A term's first and last day, uncertain days included unless a namesake may have had the seat."""
    start, end = congress_days(congress)
    namesakes = [other for other in others if other.member.surname == service.member.surname]
    if service.left:
        end = max(start, min(end, service.left[0 if namesakes else 1]))
    appointed = min((entry.appointed for entry in service.entries if entry.appointed), default=None)
    for other in others:
        if other.left and (service.left is None or other.left[1] < service.left[0]):
            vacated = other.left[1 if other in namesakes else 0]
            if start < vacated < end and (appointed is None or vacated <= appointed):
                start = min(vacated + dt.timedelta(days=1), appointed or end)
    return start, end


def _party(service: _Service) -> str | None:
    """The party in most of a member's rows for this Congress, and in a tie for all Congresses."""
    now = Counter(party for entry in service.entries for party in entry.parties)
    ever = Counter(party for entry in service.member.entries for party in entry.parties)
    return max(now, key=lambda party: (now[party], ever[party], party), default=None)
