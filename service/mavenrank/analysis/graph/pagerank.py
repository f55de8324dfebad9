"""The stationary distribution of a random walk: equations 3 and 4 of Fader et al. (2007)."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.errors import ConvergenceError

TOLERANCE = 1e-13
_MOST_STEPS = 50_000

Values = NDArray[np.float64]
"""One for each node. With a second axis, each column is a walk of its own."""


def pagerank(pairs: sparse.sparray | Values, escape: float, jump: Values | None = None) -> Values:
    """Solve p = p [d U + (1 - d) B] for an undirected graph, where B is S with rows that sum to 1.

    `pairs` holds each edge once: S = pairs + its transpose. d is `escape`. Each row of U is uniform, or
    in proportion to `jump`, and so is the row of B of a node with no edges.

    >>> pagerank(sparse.csr_array([[0, 1, 1], [0, 0, 0], [0, 0, 0]]), 0.15).round(4).tolist()
    [0.4865, 0.2568, 0.2568]
    """
    ones, mirrored = np.ones(pairs.shape[0]), pairs.T
    visits = undirected_visits(
        lambda y: pairs @ y + mirrored @ y, ones if jump is None else jump, ones, escape
    )
    return visits / float(visits.sum())


def undirected_visits(
    spread: Callable[[Values], Values],
    starts: Values,
    weights: Values,
    escape: float,
    tolerance: float = TOLERANCE,
) -> Values:
    """The y for which y = starts + (1 - d) S (w y / S w). `spread` multiplies by S, and w is `weights`.

    As S is symmetric, the walk's eigenvalues are real, so second-order Richardson iteration (Golub and Varga,
    1961) finds y in a quarter of the power method's steps.
    """
    degree = spread(weights)
    passed_on = np.divide((1 - escape) * weights, degree, out=np.zeros(weights.shape), where=degree > 0)
    guess, momentum = np.where(degree > 0, starts / escape, starts), 2 / (1 + np.sqrt(1 - (1 - escape) ** 2))
    return _settle(lambda y: starts + spread(y * passed_on), guess, weights, escape, momentum, tolerance)


def directed_visits(steps: sparse.csr_array, starts: Values, escape: float) -> Values:
    """The y for which y = starts + (1 - d) y B: how often walks that end with probability d visit a node.

    B is `steps`, whose rows sum to 1 or less. Scaled to sum to 1, y is PageRank.

    >>> directed_visits(sparse.csr_array([[0, 0], [1, 0]]), np.ones(2), 0.15).tolist()
    [1.85, 1.0]
    """
    arriving = (1 - escape) * steps.T.tocsr()
    return _settle(lambda y: starts + arriving @ y, starts, np.ones(len(starts)), escape, 1, TOLERANCE)


def _settle(
    step: Callable[[Values], Values],
    now: Values,
    weights: Values,
    escape: float,
    momentum: float,
    tolerance: float,
) -> Values:
    """The values that `step` leaves as they are. Their errors add up to a share of about tolerance / d."""
    before = now
    for _ in range(_MOST_STEPS):
        stepped = step(now)
        change, total = (np.einsum("i...,i...->...", weights, y) for y in (np.abs(stepped - now), stepped))
        if (change <= tolerance * total).all():
            return stepped
        before, now = now, before + momentum * (stepped - before)
    raise ConvergenceError(
        f"PageRank did not settle in {_MOST_STEPS:,} steps with an escape probability of {escape}.",
        "Choose a larger escape probability, such as 0.15.",
    )
