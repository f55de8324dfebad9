"""MavenRank of many reweightings of one graph at once: resamples of its debates, or windows in time."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.network import Network
from mavenrank.errors import ConvergenceError

_MOST_STEPS = 10_000


def membership(groups: NDArray[np.intp], size: int | None = None) -> sparse.csr_array:
    """Groups by members. Its product with a value for each member is each group's sum."""
    shape = size or int(groups.max()) + 1, len(groups)
    return sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), shape)


def reweighted_scores(
    graph: Network, weights: NDArray[np.float64], escape: float, tolerance: float = 1e-13
) -> NDArray[np.float64]:
    """For each column of `weights`, the documents' scores if each were there that many times.

    The repeats of a document share its edges but have none to each other, as they are no echo. So each has
    the visits y = 1 + (1 - d) S (w y / S w), found as in `pagerank`, and the document scores w y.

    >>> pairs = sparse.csr_array([[0, 1, 1], [0, 0, 0], [0, 0, 0]])
    >>> star = Network(pairs, np.arange(3), np.zeros(3, bool), np.zeros(3))
    >>> reweighted_scores(star, np.array([[1.0, 1], [1, 1], [1, 0]]), 0.15).round(3).T.tolist()
    [[0.486, 0.257, 0.257], [0.5, 0.5, 0.0]]
    """
    similarity = (graph.pairs + graph.pairs.T).tocsr()
    sets, has_copies, joined = membership(graph.original, len(weights)), len(graph.copies()), ~graph.blank

    def spread(values: NDArray[np.float64]) -> NDArray[np.float64]:
        totals = sets @ values if has_copies else values
        between: NDArray[np.float64] = similarity @ totals
        if has_copies:
            between = between[graph.original] + (totals[graph.original] - values) * joined[:, None]
        return between

    degree = spread(weights)
    passed_on = np.divide((1 - escape) * weights, degree, out=np.zeros(weights.shape), where=degree > 0)
    momentum = 2 / (1 + np.sqrt(1 - (1 - escape) ** 2))
    before = now = np.where(degree > 0, 1 / escape, 1)
    for _ in range(_MOST_STEPS):
        stepped = 1 + spread(now * passed_on)
        totals = np.einsum("ij,ij->j", weights, stepped)
        if (np.einsum("ij,ij->j", weights, np.abs(stepped - now)) <= tolerance * totals).all():
            scores: NDArray[np.float64] = weights * stepped / np.maximum(totals, 1)
            return scores
        before, now = now, before + momentum * (stepped - before)
    raise ConvergenceError(
        f"A reweighted PageRank did not settle with an escape probability of {escape}.",
        "Choose a larger escape probability, such as 0.15.",
    )
