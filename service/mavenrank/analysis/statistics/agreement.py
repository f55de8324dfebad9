"""How well one ordering of speakers agrees with another, or with a group."""

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import rankdata


def area_under_curve(scores: ArrayLike, chosen: NDArray[np.bool_]) -> float | None:
    """The chance that a chosen speaker outscores another one, a tie counting half. None if all or none are.

    >>> area_under_curve([4, 3, 3, 1], np.array([True, True, False, False]))
    0.875
    """
    inside, outside = int(chosen.sum()), int((~chosen).sum())
    if not inside or not outside:
        return None
    return float(rankdata(scores)[chosen].sum() - inside * (inside + 1) / 2) / (inside * outside)


def rank_correlation(one: ArrayLike, other: ArrayLike) -> float | None:
    """Spearman's correlation. None for fewer than three speakers, or where an ordering has all equal.

    >>> round(rank_correlation([1, 2, 3, 4], [10, 30, 20, 40]), 3)
    0.8
    """
    ranks = np.array([rankdata(one), rankdata(other)])
    if ranks.shape[1] < 3 or not np.ptp(ranks, axis=1).all():
        return None
    return float(np.corrcoef(ranks)[0, 1])
