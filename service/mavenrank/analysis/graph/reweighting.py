"""MavenRank of many reweightings of one graph at once: resamples of its debates, or windows in time."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.network import Network
from mavenrank.analysis.graph.pagerank import TOLERANCE, undirected_visits


def membership(groups: NDArray[np.intp], size: int | None = None) -> sparse.csr_array:
    """Groups by members. Its product with a value for each member is each group's sum."""
    shape = size or int(groups.max()) + 1, len(groups)
    return sparse.csr_array((np.ones(len(groups)), (groups, np.arange(len(groups)))), shape)


def reweighted_scores(
    graph: Network, weights: NDArray[np.float64], escape: float, tolerance: float = TOLERANCE
) -> NDArray[np.float64]:
    """For each column of `weights`, the documents' scores if each were there that many times.

    The repeats of a document share its edges but have none to each other, as they are no echo. So each has
    the visits y = 1 + (1 - d) S (w y / S w), and the document scores w y.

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

    visits = weights * undirected_visits(spread, np.ones(weights.shape), weights, escape, tolerance)
    scores: NDArray[np.float64] = visits / np.maximum(visits.sum(axis=0), 1)
    return scores
