"""A random walk along edges that have a direction."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.errors import ConvergenceError

_TOLERANCE = 1e-13
_MOST_STEPS = 50_000


def visits(steps: sparse.csr_array, starts: NDArray[np.float64], escape: float) -> NDArray[np.float64]:
    """The y for which y = starts + (1 - d) y B: how often walks that end with probability d visit a node.

    B is `steps`, whose rows sum to 1 or less. Scaled to sum to 1, y is PageRank.

    >>> visits(sparse.csr_array([[0, 0], [1, 0]]), np.ones(2), 0.15).tolist()
    [1.85, 1.0]
    """
    arriving, total, latest = (1 - escape) * steps.T.tocsr(), starts.copy(), starts
    for _ in range(_MOST_STEPS):
        latest = arriving @ latest
        total += latest
        if latest.sum() <= _TOLERANCE * total.sum():
            return total
    raise ConvergenceError(
        f"A directed walk did not settle with an escape probability of {escape}.",
        "Choose a larger escape probability, such as 0.15.",
    )
