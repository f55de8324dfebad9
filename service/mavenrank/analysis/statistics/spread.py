"""How a phrase spreads: with the calendar, or from one party to another."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.statistics.take_offs import (
    MOST_A_DAY,
    Floats,
    Integers,
    by_day,
    jumps,
    step_day,
    surprise,
    take_off,
)

NO_PARTY = -1
OWNING_DEBATES = 5
EARLY_DEBATES = FEWEST_SPEAKERS = 3
LEAST_OWNERSHIP = 10
LEAST_JUMP = 8
_LEAST_PAST = 1 / 8
"""Of the corpus's words. Before that, nothing has been one party's for a time."""
_LEAST_ADOPTION = 1 / 4
"""The second party's rate after the jump, over the first's."""
_FORTNIGHT = 14
_A_YEAR_APART = range(330, 400)
_LEAST_PEAK, _LULL = 5, 0.2


class Crossing(NamedTuple):
    """Parties and days are given by their places in a `Record`."""

    source: int
    target: int
    early_day: int
    """On which the first party had used the phrase in three debates."""
    day: int
    """On which the other's rate jumped."""
    strength: float


@dataclass(frozen=True)
class Record:
    """Who spoke each text, and when. The texts are in order of time, and a debate's share a day."""

    dates: Integers
    """The ordinal of each sitting day. All other arrays have an entry for each text."""
    day: Integers
    debate: Integers
    speaker: Integers
    party: Integers
    words: Integers
    procedural: NDArray[np.bool_]

    @cached_property
    def words_by_day(self) -> Floats:
        return np.bincount(self.day, self.words, len(self.dates)).astype(float)

    @cached_property
    def words_by_party(self) -> Floats:
        """Parties by days."""
        own = (self.party == party for party in range(self.party.max(initial=NO_PARTY) + 1))
        return np.array([np.bincount(self.day, self.words * each, len(self.dates)) for each in own])

    @cached_property
    def _days_of_debates(self) -> sparse.csr_array:
        debates, first = np.unique(self.debate, return_index=True)
        return _ones(debates, self.day[first], (debates[-1] + 1, len(self.dates)))

    @cached_property
    def _debates_of_texts(self) -> dict[int | None, sparse.csr_array]:
        """For each party's texts, and under None for all."""
        shape = len(self.day), self._days_of_debates.shape[0]
        own: dict[int | None, Integers] = {None: np.arange(len(self.day))}
        own |= {party: np.flatnonzero(self.party == party) for party in range(len(self.words_by_party))}
        return {party: _ones(texts, self.debate[texts], shape) for party, texts in own.items()}

    def debates_by_day(self, uses: sparse.csr_array, party: int | None = None) -> sparse.csr_array:
        """Turn phrases by texts into phrases by days: the debates in which a party, or anyone, used each."""
        return (uses @ self._debates_of_texts[party]).sign() @ self._days_of_debates

    def take_off(self, texts: Integers) -> tuple[int, float] | None:
        """Give the day and strength of a take-off, from the texts that use a phrase."""
        day, debate = self.day[texts], self.debate[texts]
        if (use := take_off(day, debate, self.speaker[texts], self.words_by_day)) is None:
            return None
        return int(day[use]), float(
            jumps(by_day(day, debate, len(self.dates)), self.words_by_day).strength[0]
        )

    def _is_yearly(self, texts: Integers) -> bool:
        """Tell whether a phrase has two of its busiest times a year apart, and a lull between them."""
        so_far = np.append(0, by_day(self.day[texts], self.debate[texts], len(self.dates)).toarray().cumsum())
        start, end = (self.dates.searchsorted(self.dates + days) for days in (-_FORTNIGHT, _FORTNIGHT + 1))
        around = so_far[end] - so_far[start]
        peaks = np.flatnonzero(around >= max(_LEAST_PEAK, around.max() / 2))
        apart = self.dates[peaks] - self.dates[peaks, None]
        pairs = peaks[np.argwhere((apart >= _A_YEAR_APART.start) & (apart < _A_YEAR_APART.stop))]
        return any(
            np.median(around[first:last]) <= _LULL * min(around[first], around[last]) for first, last in pairs
        )

    def is_routine(self, texts: Integers) -> bool:
        """Tell whether a phrase belongs to procedure, to one speaker's habits or to the calendar."""
        habit = np.bincount(self.speaker[texts]).max()
        return 2 * max(habit, self.procedural[texts].sum()) > len(texts) or self._is_yearly(texts)

    def may_cross(self, uses: sparse.csr_array) -> Iterator[tuple[int, Crossing]]:
        """Find among phrases by texts those that were one party's, until another's rate of them jumped.

        A phrase is a party's if the party made most of its uses so far, in several debates, and far more than
        its share of the words would explain. Each party counts once in a debate.
        """
        own = [self.debates_by_day(uses, party) for party in range(len(self.words_by_party))]
        said = self.words_by_party.cumsum(axis=1) - self.words_by_party
        for target, words in enumerate(self.words_by_party):
            found = jumps(own[target], words)
            rows = np.flatnonzero((found.strength > LEAST_JUMP) & (found.certainty > LEAST_JUMP / 2))
            if not len(rows):
                continue
            counts = zip(own[target][rows].toarray(), found.end[rows], strict=True)
            day = np.array([step_day(each[:end], words) for each, end in counts], np.intp)
            earlier = np.arange(len(self.dates)) < day[:, None]
            window = ~earlier & (np.arange(len(self.dates)) < found.end[rows, None])
            used = np.array([each[rows].toarray().clip(0, MOST_A_DAY) for each in own])
            before = used.sum(axis=2, where=earlier)
            rate = used.sum(axis=2, where=window) / np.maximum(self.words_by_party @ window.T, 1)
            source, most, total = before.argmax(axis=0), before.max(axis=0), before.sum(axis=0)
            ownership = surprise(most, total, said[source, day] / np.maximum(said.sum(axis=0)[day], 1))
            owned = (2 * most > total) & (most >= OWNING_DEBATES) & (ownership > LEAST_OWNERSHIP)
            has_past = said.sum(axis=0)[day] >= _LEAST_PAST * self.words.sum()
            adopted = rate[target] >= _LEAST_ADOPTION * rate[source, np.arange(len(rows))]
            for at in np.flatnonzero(owned & has_past & adopted & (source != target)):
                row = rows[at]
                early = own[source[at]][[row]].toarray().cumsum().searchsorted(EARLY_DEBATES)
                strength = float(min(ownership[at], found.strength[row]))
                yield int(row), Crossing(int(source[at]), target, int(early), int(day[at]), strength)

    def crossing(self, texts: Integers) -> Crossing | None:
        """Give a phrase's first crossing. In each party several must use it, and none make most uses."""

        def is_shared(party: int, when: NDArray[np.bool_]) -> bool:
            speakers = self.speaker[texts[when & (self.party[texts] == party)]]
            uses = np.unique(speakers, return_counts=True)[1]
            return len(uses) >= FEWEST_SPEAKERS and 2 * uses.max() <= len(speakers)

        day, row = self.day[texts], _ones(np.zeros_like(texts), texts, (1, len(self.day)))
        found = (
            each
            for _, each in self.may_cross(row)
            if is_shared(each.source, day < each.day) and is_shared(each.target, day >= each.day)
        )
        return min(found, key=lambda each: (each.day, -each.strength), default=None)


def _ones(rows: Integers, columns: Integers, shape: tuple[int, int]) -> sparse.csr_array:
    return sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns)), shape)
