"""Which rows of a House file are one member's.

A number may be mistyped, or taken over from a father or a near namesake. A name may be mistyped or change.
A name alone will not do either, since a son may follow his father under the same one.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from mavenrank_loaders.customs.nicknames import may_be_one_name
from mavenrank_loaders.formats.stewart_woon.entries import Entry
from mavenrank_loaders.ids import folded


@dataclass(eq=False)
class Career:
    number: str | None
    entries: list[Entry]

    @property
    def congresses(self) -> set[int]:
        return {entry.congress for entry in self.entries}

    @property
    def surnames(self) -> set[str]:
        return {folded(entry.name.partition(",")[0]).strip() for entry in self.entries}

    @property
    def first_names(self) -> set[str]:
        written = {folded(entry.name.partition(",")[2]) for entry in self.entries}
        return {each for given in written for each in re.findall(r"(?:^ *|\()(\w+)", given)}


def careers_of(entries: Sequence[Entry]) -> list[Career]:
    spellings: dict[tuple[str, str], list[Entry]] = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.congress):
        spellings[entry.id, entry.name].append(entry)
    by_number: dict[str, list[Career]] = defaultdict(list)
    for (number, _), rows in spellings.items():
        career = Career(number, rows)
        if earlier := next((each for each in by_number[number] if _goes_on(each, career)), None):
            earlier.entries += rows
        else:
            by_number[number].append(career)
    careers = []
    for sharing in by_number.values():
        sharing.sort(key=lambda career: (min(career.congresses), -len(career.entries)))
        careers.append(sharing[0])
    for owner, *others in by_number.values():
        for career in others:
            namesakes = [each for each in careers if _is_namesake(each, career)]
            serving = [each for each in namesakes if _gap(each, career) <= 1]
            if found := serving or [each for each in namesakes if each is owner]:
                found[0].entries += career.entries
            else:
                careers.append(Career(None, career.entries))
    return careers


def _goes_on(earlier: Career, later: Career) -> bool:
    """Whether two careers under one number are one, with a new surname or a slip in the first name."""
    gap = _gap(earlier, later)
    return (gap <= 1 and _share_first_name(earlier, later)) or (gap == 0 and _share_surname(earlier, later))


def _is_namesake(one: Career, other: Career) -> bool:
    ours, theirs = ({entry.state for entry in each.entries} - {None} for each in (one, other))
    same_state = not (ours and theirs and ours.isdisjoint(theirs))
    return same_state and _share_surname(one, other) and _share_first_name(one, other)


def _share_surname(one: Career, other: Career) -> bool:
    return not one.surnames.isdisjoint(other.surnames)


def _share_first_name(one: Career, other: Career) -> bool:
    pairs = product(one.first_names, other.first_names)
    return any(ours[:3] == theirs[:3] or may_be_one_name(ours, theirs) for ours, theirs in pairs)


def _gap(one: Career, other: Career) -> int:
    return min(abs(ours - theirs) for ours, theirs in product(one.congresses, other.congresses))
