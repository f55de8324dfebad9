"""Centrality that the number of documents does not account for."""

import numpy as np
from numpy.typing import NDArray

_ROUNDING = 1e-9


def beyond_volume(scores: NDArray[np.float64], speaker: NDArray[np.intp]) -> NDArray[np.float64]:
    """Each speaker's z = (sum - k m) / sqrt(k v (N - k) / (N - 1)), given the documents' scores.

    k m and the root are the exact mean and standard deviation of the sum of k documents drawn without
    replacement from N, whose scores have mean m and variance v. z is 0 where every draw has the same sum.

    >>> beyond_volume(np.array([0.4, 0.2, 0.2, 0.2]), np.array([0, 1, 1, 1])).round(3).tolist()
    [1.732, -1.732]
    """
    own, total = np.bincount(speaker), len(scores)
    deviation = np.sqrt(own * scores.var() * (total - own) / max(total - 1, 1))
    excess = np.bincount(speaker, scores - scores.mean())
    found: NDArray[np.float64] = np.divide(
        excess, deviation, out=np.zeros(len(own)), where=deviation > _ROUNDING * scores.mean()
    )
    return found
