"""How likely each topic is before a word is read, from the documents around."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

UNDATED = 0
_REACH = 4  # standard deviations


@dataclass(frozen=True)
class Occasions:
    """Per document, its day as an ordinal (or `UNDATED`) and the number of its debate."""

    days: NDArray[np.intp]
    debates: NDArray[np.intp]

    def of(self, rows: NDArray[np.intp]) -> Self:
        return type(self)(self.days[rows], self.debates[rows])


def topic_shares(
    labels: NDArray[np.intp], count: int, occasions: Occasions, smoothing_days: float
) -> NDArray[np.float64]:
    """Each document's prior for each topic. A label of -1 is a document that has no topic yet.

    Quinn et al. (2006) let the shares drift by a dynamic linear model; a Gaussian window over the days stands
    in for it here. The other documents are counted at three levels, each a Dirichlet prior for the next:

        overall = (n_k + 1) / (n + K)
        by day = (n_k near the day + K overall) / (n near the day + K)
        by debate = (n_k in the debate + by day) / (n in the debate + 1)

    >>> days = np.array([1, 1, 1, 900, 900, 900])
    >>> topic_shares(np.array([0, 0, -1, 1, 1, -1]), 2, Occasions(days, np.arange(6)), 7)[[2, 5]].tolist()
    [[0.75, 0.25], [0.25, 0.75]]
    """
    own = np.zeros((len(labels), count))
    own[labels >= 0, labels[labels >= 0]] = 1
    overall = _with_prior(own.sum(axis=0) - own, 1.0)
    by_day = _with_prior(_near(own, occasions.days, smoothing_days) - own, count * overall)
    return _with_prior(group_sums(own, occasions.debates)[occasions.debates] - own, by_day)


def _near(own: NDArray[np.float64], days: NDArray[np.intp], width: float) -> NDArray[np.float64]:
    distinct, day_of = np.unique(days, return_inverse=True)
    radius = int(_REACH * width)
    # Gaps are cut to the window's reach, so that centuries cost no memory.
    places = np.cumsum(np.minimum(np.diff(distinct, prepend=distinct[0]), radius + 1))[day_of]
    window = np.exp(-((np.arange(-radius, radius + 1) / width) ** 2) / 2)
    near = np.column_stack([np.convolve(daily, window) for daily in group_sums(own, places).T])
    return np.asarray(near[places + radius])


def group_sums(own: NDArray[np.floating], groups: NDArray[np.intp]) -> NDArray[np.float64]:
    """The sum of each group's rows."""
    members = sparse.csc_array((np.ones(len(groups)), groups, np.arange(len(groups) + 1)))
    return np.asarray(members @ own)


def _with_prior(counts: NDArray[np.float64], prior: NDArray[np.float64] | float) -> NDArray[np.float64]:
    counts = counts + prior
    return np.asarray(counts / counts.sum(axis=1, keepdims=True))
