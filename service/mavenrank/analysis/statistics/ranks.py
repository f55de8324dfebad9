"""From scores to ranks and percentiles."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

# Well above the error of the iteration, and well below the 1e-9 to which scores are promised.
_EQUAL_WITHIN = 1e-11


@dataclass(frozen=True)
class Ranks:
    score: NDArray[np.float64]
    rank: NDArray[np.intp]
    percentile: NDArray[np.float64]
    """The share of all who score no higher, from 0 to 1."""


def ranking(scores: NDArray[np.float64]) -> Ranks:
    """Rank scores. Those that differ by rounding alone are made equal, and share the best of their ranks.

    >>> found = ranking(np.array([0.1 + 0.2, 0.35, 0.3, 0.05]))
    >>> found.rank.tolist(), found.percentile.tolist()
    ([2, 1, 2, 4], [0.75, 1.0, 0.75, 0.25])
    """
    order = np.argsort(-scores)
    drops = np.diff(scores[order], prepend=np.inf) < -_EQUAL_WITHIN
    higher = np.empty(len(scores), np.intp)
    higher[order] = np.maximum.accumulate(np.where(drops, np.arange(len(scores)), 0))
    return Ranks(scores[order][higher], higher + 1, (len(scores) - higher) / len(scores))
