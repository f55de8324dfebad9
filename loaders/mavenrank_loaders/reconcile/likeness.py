"""How much of a stored part is found in what a file newly offers."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property

from mavenrank_loaders.ids import folded
from mavenrank_loaders.storage.parts import DebatePart, Fingerprint, size_of

DISTINCTIVE = 1000
"""In characters: more than people say twice word for word."""


def most(some: int, whole: int) -> bool:
    return 2 * some > whole


def speakers_of(holdings: Iterable[DebatePart]) -> set[str]:
    return {each.printed.name for holding in holdings for each in holding.summary.appearances}


def contains(new: DebatePart, old: DebatePart) -> bool:
    return Counter(old.fingerprints) <= Counter(new.fingerprints)


class Novelty:
    """The offers of one file that the corpus does not have just as they are."""

    def __init__(self, offers: Sequence[DebatePart]) -> None:
        self.offers = offers
        self.dates = {offer.date for offer in offers}
        self.titles = {offer.heading.title for offer in offers}
        self.has_larger_debates = size_of(offers) > len(offers)
        self._chambers = {(offer.heading.chamber or "").casefold() for offer in offers}
        self._by_debate: dict[str, list[DebatePart]] = defaultdict(list)
        for offer in offers:
            self._by_debate[offer.debate].append(offer)

    def successor(self, old: DebatePart) -> DebatePart | None:
        """The offer that claims its place."""
        return next(filter(old.rivals, self._by_debate.get(old.debate, ())), None)

    def on_any_day(self, old: DebatePart) -> list[Fingerprint]:
        """Those of its speeches that are offered."""
        return [each for each in old.fingerprints if each[0] in self._days]

    def on_its_day(self, old: DebatePart) -> list[Fingerprint]:
        """The same, where the dates do not contradict each other."""
        days = {old.date, None}
        return [
            each for each in self.on_any_day(old) if not (old.date and days.isdisjoint(self._days[each[0]]))
        ]

    def has_all_of(self, old: DebatePart) -> bool:
        """With the very same speakers and words."""
        return self._fingerprints.issuperset(old.fingerprints)

    def may_be_in_chamber_of(self, old: DebatePart) -> bool:
        chamber = old.heading.chamber
        return not chamber or not self._chambers.isdisjoint(("", chamber.casefold()))

    def has_a_speaker_of(self, old: DebatePart) -> bool:
        names = _name_words([old])
        return not names or not names.isdisjoint(self._names)

    @cached_property
    def _fingerprints(self) -> set[Fingerprint]:
        return {each for offer in self.offers for each in offer.fingerprints}

    @cached_property
    def _days(self) -> dict[int, set[dt.date | None]]:
        days: dict[int, set[dt.date | None]] = {}
        for offer in self.offers:
            for opening in offer.openings:
                days.setdefault(opening, set()).add(offer.date)
        return days

    @cached_property
    def _names(self) -> set[str]:
        return _name_words(self.offers)


def _name_words(holdings: Iterable[DebatePart]) -> set[str]:
    return set(re.findall(r"\w+", folded(" ".join(speakers_of(holdings)))))
