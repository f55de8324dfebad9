"""A start without seed words: Ward's (1963) clusters of the documents' latent semantic vectors."""

import math

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.cluster import hierarchy
from scipy.spatial import distance

from mavenrank.analysis.topics.mixture import Start
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import group_sums
from mavenrank.analysis.topics.vocabulary import damped, vocabulary

_CLUSTERED = 4_000
_DIMENSIONS_PER_TOPIC = 2.5
_DEBATE_WEIGHT = 2
_CORE = 3
_FEW = 30
_PINNED = 1e6
_ROUNDING = 1e-12


def clustered_start(
    counts: sparse.csr_array, debates: NDArray[np.intp], count: int | None, settings: ModelSettings
) -> Start:
    """Clusters a sample that favours long documents, and leaves the others to the mixture.

    The rows must be in random order. Without `count`, the tree is cut where the silhouette (Rousseeuw 1987)
    is best, and clusters of one or two are dissolved unless the documents are few. Each cluster keeps its
    most typical documents, so that none ends empty.

    >>> counts = sparse.csr_array([[9, 8, 0, 0], [0, 0, 7, 9], [8, 9, 0, 0], [0, 0, 9, 9]])
    >>> clustered_start(counts, np.arange(4), None, ModelSettings()).labels
    array([0, 1, 0, 1])
    """
    rows = _sample(counts[: settings.sample], max(_CLUSTERED, count or 0))
    most = count or min(settings.most_topics, math.isqrt(2 * len(rows)), max(len(rows) // 2, 1))
    vectors = _vectors(counts, debates, rows, round(most * _DIMENSIONS_PER_TOPIC), settings)
    found = _clusters(vectors, np.diff(counts.indptr)[rows] + 1, count, most)
    sizes = np.bincount(found)
    kept = np.flatnonzero(sizes >= (1 if count or len(rows) < _FEW else min(_CORE, sizes.max())))
    labels = np.full(counts.shape[0], -1)
    support = np.zeros((len(labels), len(kept)), np.float32)
    for topic, cluster in enumerate(kept):
        members, points = rows[found == cluster], vectors[found == cluster]
        labels[members] = topic
        support[members[np.argsort(-points @ points.sum(axis=0), kind="stable")[:_CORE]], topic] = _PINNED
    return Start(labels, support, np.ones(support.shape, bool))


def _sample(counts: sparse.csr_array, size: int) -> NDArray[np.intp]:
    """Priority sampling by the number of stems, or procedure would take up half of the topics."""
    priority = (np.diff(counts.indptr) + 1) / np.arange(1, counts.shape[0] + 1)
    return np.sort(np.argsort(-priority, kind="stable")[:size])


def _vectors(
    counts: sparse.csr_array,
    debates: NDArray[np.intp],
    rows: NDArray[np.intp],
    dimensions: int,
    settings: ModelSettings,
) -> NDArray[np.float64]:
    """Of the sampled `rows`. Each is drawn towards the mean of its debate, sampled or not.

    That makes up for a short document, and makes the clusters depend less on the luck of the sample.
    """
    from sklearn.preprocessing import normalize
    from sklearn.utils.extmath import randomized_svd

    columns = vocabulary(counts[rows], settings.vocabulary)
    weights = damped(counts[rows][:, columns]).astype(np.float64)
    if not weights.nnz:
        return np.zeros((len(rows), 1))
    idf = np.log((len(rows) + 1) / np.bincount(weights.indices))
    weights.data *= idf[weights.indices]
    axes = randomized_svd(normalize(weights), min(dimensions, *weights.shape), random_state=0)[2]
    around = np.flatnonzero(np.isin(debates[: settings.sample], debates[rows]))
    vectors = normalize(damped(counts[around][:, columns]) @ (axes * idf).T)
    means = (
        group_sums(vectors, debates[around])[debates[rows]]
        / np.bincount(debates[around])[debates[rows], None]
    )
    return np.asarray(normalize(vectors[np.searchsorted(around, rows)] + _DEBATE_WEIGHT * means))


def _clusters(
    vectors: NDArray[np.float64], stems: NDArray[np.intp], count: int | None, most: int
) -> NDArray[np.intp]:
    size = len(vectors)
    if size == 1:
        return np.zeros(1, np.intp)
    tree = hierarchy.linkage(distance.pdist(vectors), "ward")
    if count:
        return np.asarray(hierarchy.cut_tree(tree, count)[:, 0], np.intp)

    def quality(cut: NDArray[np.intp]) -> float:
        # By length, or a heap of identical remarks against all the rest would be the best cut.
        return float(np.average(silhouettes(vectors, cut), weights=stems)) if cut.any() else 0

    cuts = (hierarchy.fcluster(tree, number, "maxclust").astype(np.intp) - 1 for number in range(1, most + 1))
    return np.asarray(max(cuts, key=quality))


def silhouettes(vectors: NDArray[np.float64], clusters: NDArray[np.intp]) -> NDArray[np.float64]:
    """By squared distances, whose sum over a cluster follows from its sums, with no need for all pairs.

    >>> silhouettes(np.array([[0.0], [1.0], [3.0]]), np.array([0, 0, 1])).round(2).tolist()
    [0.89, 0.75, 0.0]
    """
    squares, sizes, rows = (vectors**2).sum(axis=1), np.bincount(clusters), np.arange(len(vectors))
    totals = np.outer(squares, sizes) + np.bincount(clusters, squares)
    totals -= 2 * vectors @ group_sums(vectors, clusters).T
    totals[totals < _ROUNDING * sizes] = 0
    within = totals[rows, clusters] / np.maximum(sizes[clusters] - 1, 1)
    totals[rows, clusters] = np.inf
    nearest = (totals / sizes).min(axis=1)
    widest = np.maximum(within, nearest)
    is_defined = (widest > 0) & (sizes[clusters] > 1)
    return np.asarray(np.divide(nearest - within, widest, out=np.zeros(len(rows)), where=is_defined))
