"""Who made each heckle. Hecklers are looked up after the speakers are settled, and never change them."""

import datetime as dt
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache

from mavenrank_loaders.customs.german import party_key
from mavenrank_loaders.customs.names import Likeness, same_party
from mavenrank_loaders.identity.directory import Directory, Identified
from mavenrank_loaders.identity.people import Days, Identity, Sighting, covers, day_bit, name_of
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Printed, Role

_NEAR = 4 * 365
"""Without a roster, a surname means someone who spoke within so many days."""
_SHORTEST = 5
"""In a word of fewer letters, another letter makes another name."""


class Hecklers:
    def __init__(self, speakers: Directory, debates: Iterable[Sequence[Part]]) -> None:
        self._speakers = speakers
        self._by_word = _by_first_and_last_word(speakers.people.values())
        self._misspelt = lru_cache(maxsize=20_000)(self._misspelt_as)
        self._alike = lru_cache(maxsize=20_000)(speakers.alike)
        self._candidates = lru_cache(maxsize=100_000)(self._candidates_for)
        self.find = lru_cache(maxsize=100_000)(self._find)

        seen = {
            (each.printed, each.date, parts[0].heading.chamber): None
            for parts in debates
            for part in parts
            for each in part.hecklers
            if each.printed.name
        }
        unknown: dict[tuple[Printed, str | None], Days] = defaultdict(int)
        for printed, date, chamber in seen:
            if not self._candidates(printed, date, chamber):
                unknown[printed, chamber] |= day_bit(date)
        self._strangers = Directory([], [Sighting(*who, days) for who, days in unknown.items()])
        self.people: dict[str, Identity] = {}
        """Everyone who heckled, by their id."""
        self.heckled_for: list[tuple[str, dt.date | None, str | None]] = []
        """The id, day and party of each heckler."""
        for stranger in self._strangers.people.values():
            while stranger.id in speakers.people:
                stranger.id = f"{stranger.id}-{digest(stranger.id, 8)}"
        for printed, date, chamber in seen:
            if person := self._person(printed, date, chamber):
                self.people[person.id] = person
                self.heckled_for.append((person.id, date, self.find(printed, date, chamber).party))

    def _find(self, printed: Printed, date: dt.date | None, chamber: str | None) -> Identified:
        """Identifies a heckler. The id is empty where only a party is named, or the name fits several."""
        party = self._speakers.spelt(printed.party)
        if not (person := self._person(printed, date, chamber)):
            return Identified("", "", party)
        return Identified(person.id, person.best.name, party or self._speakers.spelt(_party_on(person, date)))

    def _person(self, printed: Printed, date: dt.date | None, chamber: str | None) -> Identity | None:
        if not printed.name:
            return None
        fitting = self._candidates(printed, date, chamber) or self._strangers.candidates(
            printed, date, chamber
        )
        return fitting[0] if len(fitting) == 1 else None

    def _candidates_for(self, printed: Printed, date: dt.date | None, chamber: str | None) -> list[Identity]:
        fitting = self._known_as(printed, date, chamber)
        # Höfinger is not Hofinger, and of two called Rauch the member is the one who has a seat.
        tests: list[Callable[[Identity], bool]] = [
            lambda person: printed.name.casefold() in person.best.name.casefold(),
            lambda person: _may_have_seat(person, date) != (printed.title == Role.MINISTER),
        ]
        for test in tests if date and printed.surname else ():
            fitting = list(filter(test, fitting)) or fitting
        return fitting

    def _known_as(self, printed: Printed, date: dt.date | None, chamber: str | None) -> list[Identity]:
        if listed := self._speakers.candidates(printed, date, chamber):
            return listed
        alike = self._alike(printed)
        same = [person for person, degree in alike.items() if degree is Likeness.FULL]
        if len(same) == 1:
            return same
        near = same or [person for person in alike if not person.entries and _spoke_near(person, date)]
        if fitting := [person for person in near if _may_belong(person, printed.party)] or same:
            return fitting
        meant = self._misspelt(printed)
        return [each for each in meant if _may_have_seat(each, date) and _spoke_near(each, date)]

    def _misspelt_as(self, printed: Printed) -> list[Identity]:
        """Those of the heckler's party whose full name is the same but for a slip in one word."""
        words = name_of(printed).words
        if len(words) < 2 or not printed.party or printed.id:
            return []
        return [
            person
            for person in self._by_word.get(words[0], {}) | self._by_word.get(words[-1], {})
            if any(_is_slip(words, name.words) for name in person.names)
            and person.parties
            and _may_belong(person, printed.party)
        ]


def _by_first_and_last_word(people: Iterable[Identity]) -> dict[str, dict[Identity, None]]:
    found: dict[str, dict[Identity, None]] = defaultdict(dict)
    for person in people:
        for word in {word for name in person.names for word in name.words[:1] + name.words[-1:]}:
            found[word][person] = None
    return found


def _is_slip(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    """Whether two names differ by one letter, unless that ends a first name, as in Paul and Paula."""
    if len(one) != len(other):
        return False
    differing = [(at, *pair) for at, pair in enumerate(zip(one, other, strict=True)) if pair[0] != pair[1]]
    if len(differing) != 1:
        return False
    [(at, ours, theirs)] = differing
    if max(len(ours), len(theirs)) < _SHORTEST or (at == 0 and ours[-1] != theirs[-1]):
        return False
    return not _shortened(ours).isdisjoint(_shortened(theirs))


def _shortened(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _may_belong(person: Identity, party: str | None) -> bool:
    own = person.parties
    return not (party and own) or any(
        party_key(each) == party_key(party) or same_party(each, party) for each in own
    )


def _may_have_seat(person: Identity, date: dt.date | None) -> bool:
    return not person.entries or any(covers(term.start, term.end, date) for term in person.terms)


def _spoke_near(person: Identity, date: dt.date | None) -> bool:
    window = (day_bit(date) << _NEAR) - max(day_bit(date) >> _NEAR, 1)
    return not date or any(not each.days or each.days & window for each in person.sightings)


def _party_on(person: Identity, date: dt.date | None) -> str | None:
    """Gives a person's party on a day: the roster's, else the one they spoke for, else their only one."""
    listed = (term.party for term in person.terms if term.party and covers(term.start, term.end, date))
    that_day = (each.printed.party for each in person.sightings if each.days & day_bit(date))
    ever = {each.printed.party for each in person.sightings} - {None}
    return (
        next(listed, None) or next(filter(None, that_day), None) or (ever.pop() if len(ever) == 1 else None)
    )
