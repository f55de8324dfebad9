"""The parts of debates that a corpus holds, each with the sources that gave it."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable, Iterator

from mavenrank_loaders.storage.parts import DebatePart

_COMMON = 20
"""Words that open more parts than this are a formula, and no sign that two parts are the same."""


class Holdings:
    """All that a corpus holds, as a plan changes it. A dict without values stands for an ordered set."""

    def __init__(self, inherited: Iterable[str]) -> None:
        self.debates: dict[str, dict[DebatePart, None]] = defaultdict(dict)
        self._by_source: dict[str, dict[DebatePart, None]] = defaultdict(dict)
        self._by_day: dict[dt.date | None, dict[DebatePart, None]] = defaultdict(dict)
        self._inherited = set(inherited)
        self._loose, self._firm = _Index(), _Index()

    def add(self, holding: DebatePart) -> None:
        self.debates[holding.debate][holding] = self._by_day[holding.date][holding] = None
        for source in holding.sources:
            self._by_source[source][holding] = None
        is_loose = holding.is_table or not self._inherited.isdisjoint(holding.sources)
        (self._loose if is_loose else self._firm).pending.append(holding)

    def remove(self, holding: DebatePart) -> None:
        del self.debates[holding.debate][holding], self._by_day[holding.date][holding]
        for source in holding.sources:
            del self._by_source[source][holding]

    def share(self, holding: DebatePart, source: str) -> None:
        holding.sources |= {source}
        self._by_source[source][holding] = None

    def release(self, holding: DebatePart, source: str) -> None:
        """The part goes when its last source does."""
        holding.sources -= {source}
        self._by_source[source].pop(holding, None)
        if not holding.sources:
            self.remove(holding)

    def of(self, source: str) -> list[DebatePart]:
        return list(self._by_source.get(source, ()))

    def within(self, debate: str) -> Iterable[DebatePart]:
        return self.debates.get(debate, ())

    def on(self, day: dt.date | None) -> list[DebatePart]:
        return list(self._by_day.get(day, ())) if day else []

    def alike(self, offer: DebatePart) -> Iterator[list[DebatePart]]:
        """For each speech, the parts in which one opens with the same words.

        Two records that both have real ids are told apart by those alone.
        """
        indexes = [each for each in (self._loose, self._firm)[: 1 + offer.is_table] if each.is_filled()]
        for opening in offer.openings if indexes else ():
            found = (holding for index in indexes for holding in index.find(opening, offer.date))
            yield [holding for holding in dict.fromkeys(found) if holding in self.debates[holding.debate]]


class _Index:
    """Parts by the openings of their speeches. It is filled only when it is first asked."""

    def __init__(self) -> None:
        self.pending: list[DebatePart] = []
        self._any_day: dict[int, list[DebatePart]] = {}
        self._overflow: dict[tuple[int, dt.date | None], list[DebatePart]] = {}

    def is_filled(self) -> bool:
        while self.pending:
            holding = self.pending.pop()
            for opening in set(holding.openings):
                found = self._any_day.setdefault(opening, [])
                if len(found) == _COMMON:
                    found = self._overflow.setdefault((opening, holding.date), [])
                if len(found) < _COMMON:
                    found.append(holding)
        return bool(self._any_day)

    def find(self, opening: int, date: dt.date | None) -> list[DebatePart]:
        found = self._any_day.get(opening, [])
        if len(found) < _COMMON:
            return found
        return [each for each in found if each.date == date] + self._overflow.get((opening, date), [])
