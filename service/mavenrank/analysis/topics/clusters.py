"""A start without seed words: Ward's (1963) clusters of the documents' latent semantic vectors."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy import linalg, sparse
from scipy.cluster import hierarchy
from scipy.spatial import distance

from mavenrank.analysis.batches import CORES, in_threads
from mavenrank.analysis.text.weights import unit_vectors
from mavenrank.analysis.topics.mixture import Start, damped, first_rows, vocabulary
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import group_sums

_CLUSTERED = 4_000
_DIMENSIONS_PER_TOPIC = 2.5
_DEBATE_WEIGHT = 2
_CORE = 3
_FEW = 30
_PINNED = 1e6
_ROUNDING = 1e-12
_OVERSAMPLING = 10

_Dense = NDArray[np.float64]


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
    rows = _sample(first_rows(counts, settings.sample), max(_CLUSTERED, count or 0))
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
    """Draw rows by priority sampling on their number of stems, lest procedure take half of the topics."""
    priority = (np.diff(counts.indptr) + 1) / np.arange(1, counts.shape[0] + 1)
    return np.sort(np.argsort(-priority, kind="stable")[:size])


def _vectors(
    counts: sparse.csr_array,
    debates: NDArray[np.intp],
    rows: NDArray[np.intp],
    dimensions: int,
    settings: ModelSettings,
) -> NDArray[np.float64]:
    """The latent vectors of the sampled `rows`, each drawn towards the mean of its whole debate.

    That makes up for a short document, and makes the clusters depend less on the luck of the sample.
    """
    sampled = counts[rows]
    columns = vocabulary(sampled, settings.vocabulary)
    weights = damped(sampled[:, columns]).astype(np.float64)
    if not weights.nnz:
        return np.zeros((len(rows), 1))
    idf = np.log((len(rows) + 1) / np.bincount(weights.indices))
    axes = principal_axes(unit_vectors(weights, idf), min(dimensions, *weights.shape))
    around = np.flatnonzero(np.isin(debates[: settings.sample], debates[rows]))
    weighted = np.ascontiguousarray((axes * idf).T)
    blocks = in_threads(
        lambda block: damped(counts[block][:, columns]) @ weighted, np.array_split(around, CORES)
    )
    vectors = _at_unit_length(np.vstack(blocks))
    means = (
        group_sums(vectors, debates[around])[debates[rows]]
        / np.bincount(debates[around])[debates[rows], None]
    )
    return _at_unit_length(vectors[np.searchsorted(around, rows)] + _DEBATE_WEIGHT * means)


def principal_axes(matrix: sparse.csr_array, count: int) -> NDArray[np.float64]:
    """The first right singular vectors, as rows, by the randomised method of Halko et al. (2011).

    Up to their signs they are those of scikit-learn's `randomized_svd` with the seed 0, which uses one core.
    """
    is_wide = matrix.shape[0] < matrix.shape[1]
    tall = matrix.T.tocsr() if is_wide else matrix

    def by_columns(product: Callable[[_Dense], _Dense], factor: _Dense) -> _Dense:
        return np.hstack(in_threads(product, np.array_split(factor, min(CORES, factor.shape[1]), axis=1)))

    basis = np.random.RandomState(0).normal(size=(tall.shape[1], count + _OVERSAMPLING))
    for _ in range(7 if count < tall.shape[1] / 10 else 4):
        basis = linalg.lu(by_columns(lambda part: tall.T @ (tall @ part), basis), permute_l=True)[0]
    basis = linalg.qr(by_columns(tall.dot, basis), mode="economic")[0]
    left, _, right = linalg.svd(by_columns(tall.T.dot, basis).T, full_matrices=False)
    return np.asarray((basis @ left).T if is_wide else right)[:count]


def _at_unit_length(vectors: _Dense) -> _Dense:
    lengths = np.linalg.norm(vectors, axis=1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > _ROUNDING, lengths, 1))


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
    """Each vector's silhouette by squared distances, which follow from each cluster's sums.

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
