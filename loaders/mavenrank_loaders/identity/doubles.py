"""Speakers who were kept apart, but may well be one person. Only the user can tell."""

import datetime as dt
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations

from mavenrank_loaders.customs.chairs import is_numbered, voice_of
from mavenrank_loaders.customs.names import Name, names_an_office, parse_name, same_party
from mavenrank_loaders.customs.nicknames import formal_names
from mavenrank_loaders.identity.people import Identity

_ASIDE = re.compile(r"\s*[(\[].*|(?<=[A-Z]{2}) of [A-Z].*")
_A_TERM = dt.timedelta(days=5 * 365)
_MOST_ALIKE = 6
"""Where more people than this are alike, the likeness says nothing."""


def likely_doubles(speeches: Mapping[Identity, int]) -> Iterator[tuple[Identity, Identity]]:
    """Pairs of a double and the person whom it may be. Nobody is on both sides, so all can be joined at once.

    `speeches` also has those whom a roster lists and who never spoke.
    """
    names = {one: name for one in speeches if (name := _personal_name(one))}
    alike: dict[tuple[str, ...], list[Identity]] = defaultdict(list)
    by_surname: dict[tuple[str, str], list[Identity]] = defaultdict(list)
    shortened = []
    for one, name in names.items():
        if len(name.words) > 1 and len(name.words[0]) > 1 and name.is_full:
            for key in {*((each, name.words[-1]) for each in formal_names(name.words[0])), _sorted(name)}:
                alike[key].append(one)
            for start in ("", name.words[0][0]):
                by_surname[start, name.words[-1]].append(one)
        else:
            shortened.append(one)
    meant: dict[Identity, Identity] = {}
    for group in (group for group in alike.values() if 1 < len(group) <= _MOST_ALIKE):
        group = sorted(group, key=lambda one: _standing(one, speeches), reverse=True)
        for person, double in combinations(group, 2):
            if person not in meant and speeches[double] and _may_be(double, person, names):
                meant.setdefault(double, person)
    for one in shortened:
        words = names[one].words
        group = by_surname.get((words[0][0] if names[one].is_full else "", words[-1]), [])
        people = {meant.get(each, each) for each in group} if len(group) <= _MOST_ALIKE else set()
        fitting = [each for each in people if _may_be(one, each, names)]
        if len(fitting) == 1 and speeches[one]:
            meant[one] = fitting[0]
    return ((double, person) for double, person in meant.items() if person not in meant)


def _personal_name(person: Identity) -> Name | None:
    text = _ASIDE.sub("", person.best.name)
    name = parse_name(text)
    is_label = is_numbered(text) or names_an_office(name.bare) or (voice_of(text) and not name.title)
    return name if name.words and not is_label else None


def _sorted(name: Name) -> tuple[str, ...]:
    return "any order", *sorted(name.words)


def _standing(person: Identity, speeches: Mapping[Identity, int]) -> tuple[bool, bool, int, str]:
    return bool(person.entries), not _ASIDE.search(person.best.name), speeches[person], person.id


def _may_be(double: Identity, person: Identity, names: Mapping[Identity, Name]) -> bool:
    one, other = names[double], names[person]
    ours, theirs = double.parties, person.parties
    middles = one.words[1:-1], other.words[1:-1]
    return not (
        (double.entries and person.entries)
        or (double.source_ids and person.source_ids and not _may_have_two_ids(double, person, one, other))
        or double.genders | person.genders == {"f", "m"}
        or (one.suffix and other.suffix and one.suffix != other.suffix)
        or (all(middles) and middles[0][0][0] != middles[1][0][0] and _sorted(one) != _sorted(other))
        or (ours and theirs and not any(same_party(a, b) for a in ours for b in theirs))
    )


def _may_have_two_ids(double: Identity, person: Identity, one: Name, other: Name) -> bool:
    """Whether one person may have two ids: a mail writer, or the same full name at about the same time."""
    if double.id.startswith("mail-"):
        return True
    days = [each.first_day for each in (double, person) if each.first_day]
    return one.is_full and one.bare == other.bare and len(days) == 2 and abs(days[0] - days[1]) < _A_TERM
