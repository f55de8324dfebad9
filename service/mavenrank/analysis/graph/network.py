"""A similarity graph and its scores, with each set of exact copies held as one node."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.density import HIGHEST, FittedThreshold
from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.analysis.graph.pagerank import pagerank
from mavenrank.analysis.graph.similarity import similar_pairs

Threshold = float | Literal["auto"]


@dataclass(frozen=True)
class Network:
    """A scored graph. A copy has its original's edges, and one of cosine 1 to each other in its set."""

    pairs: sparse.csr_array
    """The cosines over the threshold, among originals only, in the upper triangle."""
    original: NDArray[np.intp]
    """For each node the first node that it equals, which for most is itself."""
    blank: NDArray[np.bool_]
    """Whose vector is zero. Such a node is similar to nothing, not even to its copies."""
    scores: NDArray[np.float64]
    threshold: float = HIGHEST

    def copies(self) -> NDArray[np.intp]:
        return np.flatnonzero(self.original != np.arange(len(self.original)))

    def evidence(self, debates: int) -> Evidence:
        """Describe the graph, counting every copy as a node with all its edges."""
        alike, linked = np.bincount(self.original, minlength=len(self.original)), self.pairs.sign()
        degree = (linked @ alike + linked.T @ alike + np.where(self.blank, 0, alike - 1))[self.original]
        return Evidence(self.threshold, round(degree.sum() / 2), float((degree == 0).mean()), debates)


def first_equal(labels: NDArray[np.intp]) -> NDArray[np.intp]:
    """For each label, the place where it first occurs.

    >>> first_equal(np.array([7, 3, 7, 3, 5])).tolist()
    [0, 1, 0, 1, 4]
    """
    _, first, group = np.unique(labels, return_index=True, return_inverse=True)
    return first[group]


def network(
    vectors: sparse.csr_array,
    original: NDArray[np.intp],
    threshold: Threshold,
    escape: float,
    threads: int = 1,
) -> Network:
    """Join and score unit vectors.

    >>> found = network(sparse.csr_array([[1, 0], [1, 0], [0.6, 0.8]]), np.array([0, 0, 2]), 0.25, 0.15)
    >>> found.pairs.nnz, found.scores.round(3).tolist()
    (1, [0.36, 0.36, 0.28])
    """
    originals, copies = np.unique(original.astype(np.int32), return_counts=True)
    blank = np.diff(vectors.indptr) == 0
    fitted = FittedThreshold(copies, blank[originals])
    among = similar_pairs(vectors[originals], fitted if threshold == "auto" else threshold, threads).tocoo()
    ends = originals[among.row], originals[among.col]
    pairs = sparse.csr_array((among.data, ends), shape=(len(original),) * 2)
    scores = scores_with_copies(pairs, original, blank, escape)
    return Network(pairs, original, blank, scores, fitted.value if threshold == "auto" else threshold)


def scores_with_copies(
    pairs: sparse.csr_array, original: NDArray[np.intp], blank: NDArray[np.bool_], escape: float
) -> NDArray[np.float64]:
    """The scores of the graph in which every copy has all its edges, without building that graph.

    Copies score alike, so a set of m acts as one node that gets m jumps. Its edge to a set of n weighs
    m n times the cosine, and its m (m - 1) / 2 edges within become a loop.
    """
    size = np.bincount(original, minlength=len(original)).astype(np.float64)
    if size.all():
        return pagerank(pairs, escape)
    weights = pairs.data * np.repeat(size, np.diff(pairs.indptr)) * size[pairs.indices]
    between = sparse.csr_array((weights, pairs.indices, pairs.indptr), pairs.shape)
    within = sparse.diags_array(np.where(blank, 0, size * (size - 1) / 2))
    return pagerank(between + within, escape, size)[original] / size[original]
