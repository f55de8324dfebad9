"""When a phrase takes off: the use after which its rate jumps most.

A phrase counts once for each debate, whose speakers answer each other, and at most four times a day. For each
day on which it is used, the n debates in the next sixth of the corpus's words are compared with the e that
the earlier rate predicts, by the Poisson log-likelihood ratio n ln(n / e) - n + e. That is the jump's
strength. The strongest jump is then dated to the day on which a step in the rate best explains the uses.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import sparse
from scipy.special import xlogy

WINDOW = 1 / 6
SHORTEST_WINDOW = 12
"""In sitting days. A corpus with fewer has no before and after."""
MOST_A_DAY = 4
LEAST_FACTOR = 4
FOLLOWING_DAYS = 5
_VERY_EARLY, _CLEAR_FALL = 1 / 25, 3

Integers = NDArray[np.intp]
Floats = NDArray[np.float64]


class Jumps(NamedTuple):
    """The strongest jump of each phrase. One that never jumps has the strength 0."""

    day: Integers
    end: Integers
    """The first day after its window."""
    strength: Floats
    certainty: Floats
    """The same ratio if the earlier rate is only an estimate. It is low where little came before."""

    def take_off(self, words: float) -> NDArray[np.bool_]:
        """Tell which are strong enough. The more words a corpus has, the more jumps come about by chance."""
        bar = max(7.5, np.log(max(words, 1) / 1000))
        return (self.certainty > bar) & (self.strength > 2.5 * bar)


def has_before(words_by_day: ArrayLike) -> bool:
    """Tell whether there are enough sitting days to compare a time with what came before it."""
    return bool(np.count_nonzero(words_by_day) >= SHORTEST_WINDOW)


def take_off(day: ArrayLike, debate: ArrayLike, speaker: ArrayLike, words_by_day: ArrayLike) -> int | None:
    """Give the place of the use with which a phrase took off, if it did and others followed on five days.

    The first three have an entry for each use, in order of time. `day` is a place in `words_by_day`.

    >>> days = np.append(3, np.arange(90, 120).repeat(2))
    >>> take_off(days, np.arange(61), np.arange(61), np.full(120, 1000))
    1
    """
    days, speakers, words = np.asarray(day, np.intp), np.asarray(speaker), np.asarray(words_by_day)
    debates = by_day(days, np.asarray(debate), len(words))
    found = jumps(debates, words)
    if not (has_before(words) and found.take_off(words.sum())[0]):
        return None
    use = int(np.searchsorted(days, step_day(debates.toarray()[0, : found.end[0]], words)))
    if _settles_in(debates.toarray()[0], words, days[use], found.end[0]):
        return None
    followed_on = days[(days > days[use]) & (speakers != speakers[use])]
    return use if len(np.unique(followed_on)) >= FOLLOWING_DAYS else None


def _settles_in(debates: NDArray[np.integer], words: NDArray[np.number], day: int, end: int) -> bool:
    """Tell an ordinary word that the first sittings lacked: it rises early, and then holds its rate."""
    counts, before = np.minimum(debates, MOST_A_DAY), words[:day].sum() / words.sum()
    then, later, share = counts[day:end].sum(), counts[end:].sum(), words[day:end].sum() / words[day:].sum()
    # The less came before, the further a rate must fall again to show that it was new.
    falls = later * share < min(1, before / _VERY_EARLY) * then * (1 - share)
    return bool(before < WINDOW and not (falls and surprise(then, then + later, share) > _CLEAR_FALL))


def step_day(debates: NDArray[np.integer], words_by_day: ArrayLike) -> int:
    """Find the day on which a rate most likely stepped up. A stray use shortly before is not taken for it.

    >>> step_day(np.array([0, 0, 0, 0, 1, 0, 0, 0, 0, 4, 3, 4]), np.full(12, 1000))
    9
    """
    counts, words = np.minimum(debates, MOST_A_DAY), np.asarray(words_by_day)[: len(debates)]
    later, later_words = counts[::-1].cumsum()[::-1], words[::-1].cumsum()[::-1]
    return int(np.argmax(surprise(later, later[0], later_words / later_words[0]) * (counts > 0)))


def by_day(day: Integers, debate: Integers, days: int) -> sparse.csr_array:
    """Count for one phrase the debates that use it on each day, as one row."""
    distinct = np.unique(np.unique(debate, return_inverse=True)[1] * days + day)
    return sparse.csr_array(np.bincount(distinct % days, minlength=days)[None])


def jumps(debates: sparse.csr_array, words_by_day: ArrayLike) -> Jumps:
    """Find each phrase's strongest jump. `debates` counts those that use it, as phrases by days."""
    debates = debates.sorted_indices()
    (phrases, days), day, starts = debates.shape, debates.indices, debates.indptr
    said = np.append(0, np.cumsum(words_by_day, dtype=np.float64))
    window_end = np.searchsorted(said, said[:-1] + WINDOW * said[-1])
    window_end = window_end.clip(np.arange(days) + SHORTEST_WINDOW, days)
    phrase = np.repeat(np.arange(phrases), np.diff(starts))
    so_far = np.append(0, np.cumsum(np.minimum(debates.data, MOST_A_DAY)))
    end = np.searchsorted(phrase * days + day, phrase * days + window_end[day])
    before, after = so_far[:-1] - so_far[starts[phrase]], so_far[end] - so_far[:-1]
    earlier_words, later_words = said[day] + 1, said[window_end[day]] - said[day] + 1
    # One use is added, or else any new word would be infinitely surprising.
    expected = (before + 1) * later_words / earlier_words
    strength = (xlogy(after, after / expected) - after + expected) * (after >= LEAST_FACTOR * expected)
    certainty = surprise(after, before + after, later_words / (earlier_words + later_words))
    found = Jumps(
        np.zeros(phrases, np.intp), np.zeros(phrases, np.intp), np.zeros(phrases), np.zeros(phrases)
    )
    rising = np.flatnonzero(strength > 0)
    rising = rising[np.lexsort((-strength[rising], phrase[rising]))]
    best = rising[np.diff(phrase[rising], prepend=-1) > 0]
    for kept, values in zip(found, (day, window_end[day], strength, certainty), strict=True):
        kept[phrase[best]] = values[best]
    return found


def surprise(hits: ArrayLike, trials: ArrayLike, chance: ArrayLike) -> Floats:
    """Give the binomial log-likelihood ratio of so many hits, or 0 if chance explains as many.

    >>> surprise([10, 5, 1], 10, 0.5).round(2).tolist()
    [6.93, 0.0, 0.0]
    """
    count, chance = np.asarray(hits), np.clip(chance, 1e-12, 1 - 1e-12)
    share, misses = count / np.maximum(trials, 1), np.asarray(trials) - count
    ratio = xlogy(count, share / chance) + xlogy(misses, (1 - share) / (1 - chance))
    return np.where(share > chance, ratio, 0.0)
