"""The stationary distribution of a random walk: equations 3 and 4 of Fader et al. (2007)."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.errors import ConvergenceError

_TOLERANCE = 1e-13
_MOST_STEPS = 10_000


def pagerank(
    pairs: sparse.sparray, escape: float, jump: NDArray[np.float64] | None = None
) -> NDArray[np.float64]:
    """Solve p = p [d U + (1 - d) B] for an undirected graph, where B is S with rows that sum to 1.

    `pairs` holds each edge once: S = pairs + its transpose. d is `escape`. Each row of U is uniform, or
    in proportion to `jump`, and so is the row of B of a node with no edges.

    p is in proportion to the y for which y = jump + (1 - d) y B, those rows of B left empty. As S is
    symmetric, B's eigenvalues are real, so second-order Richardson iteration (Golub and Varga, 1961) finds
    y in a quarter of the power method's steps. The errors of the scores add up to about 1e-13 / d at most.

    >>> pagerank(sparse.csr_array([[0, 1, 1], [0, 0, 0], [0, 0, 0]]), 0.15).round(4).tolist()
    [0.4865, 0.2568, 0.2568]
    """
    jump = np.ones(pairs.shape[0]) if jump is None else jump
    mirrored = pairs.T
    degree = pairs.sum(axis=0) + pairs.sum(axis=1)
    passed_on = np.divide(1 - escape, degree, out=np.zeros(len(jump)), where=degree > 0)
    momentum = 2 / (1 + np.sqrt(1 - (1 - escape) ** 2))
    before = now = np.where(degree > 0, jump / escape, jump)
    for _ in range(_MOST_STEPS):
        shares = now * passed_on
        stepped: NDArray[np.float64] = jump + pairs @ shares + mirrored @ shares
        total: float = stepped.sum()
        if np.abs(stepped - now).sum() <= _TOLERANCE * total:
            return stepped / total
        before, now = now, before + momentum * (stepped - before)
    raise ConvergenceError(
        f"PageRank did not settle in {_MOST_STEPS:,} steps with an escape probability of {escape}.",
        "Choose a larger escape probability, such as 0.15.",
    )
