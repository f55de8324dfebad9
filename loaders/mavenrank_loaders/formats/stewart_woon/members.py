"""People from rows. The files give some members several numbers, and one number to two members."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from mavenrank_loaders.formats.stewart_woon.entries import Entry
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
        nickname = re.search(r"\((.+?)\)", self.written)
        given = re.sub(r"\(.*?\)|,|\b(Jr|Sr|II|III|IV)\b\.?", " ", self.written.partition(",")[2]).split()
        first = given[:2] if given and given[0].endswith(".") else given[:1]
        firsts = [[nickname[1]]] if nickname else []
        names = [" ".join([*each, self.surname]) for each in (*firsts, first, given)]
        name, *others = dict.fromkeys(names)
        terms = tuple(self.terms[congress] for congress in sorted(self.terms))
        return Person(
            name, tuple(self.ids), self.surname, " ".join(given) or None, tuple(others), terms, (), authority
        )


def commonest(values: Iterable[_Value | None]) -> _Value | None:
    """Outvotes a typing error."""
    counted = Counter(value for value in values if value is not None).most_common(1)
    return counted[0][0] if counted else None


def members_of(entries: Sequence[Entry], chamber: str) -> list[SeatHolder]:
    spellings: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in entries:
        spellings[entry.id, entry.name].append(entry)
    members: dict[object, SeatHolder] = {}
    for (number, name), rows in spellings.items():
        state = commonest(entry.state for entry in rows)
        # In the House a son may follow his father under the same name. No two senators share name and state.
        key = (name, state) if chamber == "Senate" else (name, number)
        members.setdefault(key, SeatHolder(name, state)).entries += rows
    for member in members.values():
        latest_first = sorted(member.entries, key=lambda entry: -entry.congress)
        member.ids = [number for number, _ in Counter(entry.id for entry in latest_first).most_common()]
    _withdraw_shared_numbers(list(members.values()))
    for member in members.values():
        # This id joins a senator whose numbers differ from one file to the next.
        if chamber == "Senate" or not member.ids:
            member.ids.append(slug(f"{chamber} {member.state or ''} {member.written}"))
    return list(members.values())


def _withdraw_shared_numbers(members: Sequence[SeatHolder]) -> None:
    """A number in several states stays with the member who has no other."""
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
