"""When each member served in each Congress, and for which party."""

import datetime as dt
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from mavenrank_loaders.formats.stewart_woon.entries import Entry, congress_days
from mavenrank_loaders.formats.stewart_woon.members import SeatHolder, commonest
from mavenrank_loaders.records import Term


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
