"""A walk back in time, which credits the earlier speaker whom others later echo."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.network import Network
from mavenrank.analysis.graph.pagerank import directed_visits


def origination(
    graph: Network, speaker: NDArray[np.intp], day: NDArray[np.intp], escape: float
) -> NDArray[np.float64]:
    """Each speaker's share of the walks from other speakers' later documents that end at one of theirs.

    A walk starts at every document and steps to a similar one of an earlier day, in proportion to the cosine.
    It ends where there is none, or with probability `escape`, or instead of stepping to the same speaker. A
    later copy steps only to the text's first day, whose speakers share the credit. Documents come in time
    order, the undated first with day 0.

    >>> pairs = sparse.csr_array([[0, 1, 0], [0, 0, 1], [0, 0, 0]])
    >>> chain = Network(pairs, np.arange(3), np.zeros(3, bool), np.zeros(3))
    >>> origination(chain, np.arange(3), np.array([1, 2, 3]), 0.15).round(3).tolist()
    [0.925, 0.075, 0.0]
    """
    size, pairs, copies = len(day), graph.pairs.tocoo(), graph.copies()
    copies = copies[~graph.blank[copies]]
    earlier, later = np.append(pairs.row, graph.original[copies]), np.append(pairs.col, copies)
    ordered = (day[earlier] > 0) & (day[earlier] < day[later])
    cosines = np.append(pairs.data, np.ones(len(copies)))[ordered]
    earlier, later = earlier[ordered], later[ordered]
    shares = cosines / np.bincount(later, cosines, size)[later]

    # Those who said one text on its first day act as one node, whichever of them is listed first.
    first = day == day[graph.original]
    node = np.where(first, graph.original, np.arange(size))
    sharers = np.bincount(node, minlength=size).astype(np.float64)
    said = sparse.csr_array((1 / sharers[node], (node, speaker)), (size, speaker.max() + 1))
    same = said[later].multiply(said[earlier]).sum(axis=1)
    steps = sparse.csr_array((shares * (1 - same) * (same < 1 - 1e-9), (later, earlier)), (size, size))
    ending = 1 - (1 - escape) * steps.sum(axis=1)
    credit: NDArray[np.float64] = ((directed_visits(steps, sharers, escape) - sharers) * ending) @ said
    return credit / credit.sum() if credit.any() else credit
