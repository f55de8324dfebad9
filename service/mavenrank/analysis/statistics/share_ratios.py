"""A group's share of words on a topic over everyone's share, with debates as the independent observations."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

Floats = NDArray[np.float64]
Numbers = NDArray[np.integer]
FEWEST_DEBATES = 3
_UPPER = 0.975


class Ratios(NamedTuple):
    """Each array has an entry for each group. An interval is NaN where nothing can be said."""

    ratio: Floats
    low: Floats
    high: Floats


def share_ratios(
    words: Numbers, on_topic: NDArray[np.bool_], group: Numbers, debate: Numbers, groups: int
) -> Ratios:
    """Give the ratios on one topic with 95% intervals, from an entry for each speech.

    The variance of the ratio's logarithm is the sum of each debate's squared influence on it (the delta
    method). Student's t allows for a topic whose words lie in few debates.
    """
    shape = groups, int(debate.max(initial=0)) + 1
    spoken = sparse.csr_array((words.astype(float), (group, debate)), shape)
    on = sparse.csr_array((words[on_topic].astype(float), (group[on_topic], debate[on_topic])), shape)
    totals, topical, by_debate = spoken.sum(axis=1), on.sum(axis=1), on.sum(axis=0)
    if np.count_nonzero(by_debate) < FEWEST_DEBATES:
        return Ratios(*np.full((3, shape[0]), np.nan))
    with np.errstate(divide="ignore", invalid="ignore"):
        ratio = (topical / totals) / (topical.sum() / totals.sum())
        own = _row_shares(on, topical) - _row_shares(spoken, totals)
        common = by_debate / topical.sum() - spoken.sum(axis=0) / totals.sum()
        variance = np.maximum(own.power(2).sum(axis=1) - 2 * (own @ common) + common @ common, 0)
        debates = max(_effective(by_debate), 2)
        spread = np.exp(special.stdtrit(debates - 1, _UPPER) * np.sqrt(variance * debates / (debates - 1)))
        # A group that was due few turns may have missed them by chance, however little it said.
        turns_due = _effective(on.data) * totals / totals.sum()
        return Ratios(ratio, ratio / spread, np.maximum(ratio * spread, -np.log(1 - _UPPER) / turns_due))


def changes(earlier: Ratios, later: Ratios) -> Ratios:
    """Divide the later ratios by the earlier, and combine their intervals (Zou and Donner's MOVER)."""
    with np.errstate(divide="ignore", invalid="ignore"):
        (before, before_low, before_high), (after, after_low, after_high) = np.log(earlier), np.log(later)
        change = np.where(np.isfinite(after - before), after - before, np.nan)
        down = np.hypot(after - after_low, before_high - before)
        up = np.hypot(after_high - after, before - before_low)
        return Ratios(np.exp(change), np.exp(change - down), np.exp(change + up))


def _row_shares(matrix: sparse.csr_array, sums: Floats) -> sparse.csr_array:
    return sparse.diags_array(1 / np.maximum(sums, 1)) @ matrix


def _effective(sizes: Floats) -> float:
    """Tell how many parts of equal size these parts are worth (Kish)."""
    return float(sizes.sum() ** 2 / (sizes @ sizes))
