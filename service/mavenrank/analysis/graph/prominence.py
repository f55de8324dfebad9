"""Whom colleagues name when they speak on a topic, and that joined with MavenRank."""

from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors

NAMING_WEIGHT = 2 / 3
_ROUNDING = 1e-9


def recognition(speakers: Sequence[str], namings: Iterable[tuple[str, str]]) -> NDArray[np.float64]:
    """Count the colleagues who name each speaker. A naming is who speaks, and who is named.

    >>> recognition(["ada", "bo"], [("bo", "ada"), ("bo", "ada"), ("cy", "ada"), ("bo", "bo")]).tolist()
    [2.0, 0.0]
    """
    colleagues = Counter(named for by, named in set(namings) if by != named)
    return np.array([colleagues[speaker] for speaker in speakers], np.float64)


def joined(mavenrank: NDArray[np.float64], recognised: NDArray[np.float64]) -> NDArray[np.float64]:
    """Mix two parts the share of the topic's recognition with one part MavenRank."""
    shares: NDArray[np.float64] = recognised / max(recognised.sum(), 1)
    return NAMING_WEIGHT * shares + (1 - NAMING_WEIGHT) * mavenrank


def topic_centroids(counts: sparse.csr_array, topics: Sequence[NDArray[np.intp]]) -> sparse.csr_array:
    """Average the vectors of each topic's rows, under one idf so that topics can be compared."""
    idf = inverse_document_frequency(counts[np.concatenate(topics)])
    means = (unit_vectors(counts[rows], idf).mean(axis=0) for rows in topics)
    return sparse.vstack([sparse.csr_array(mean[None]) for mean in means], format="csr")


def kinship(centroids: sparse.csr_array, substantive: NDArray[np.bool_]) -> NDArray[np.float64]:
    """Work out how much each topic borrows from each other topic of substance.

    The weights are the positive cosines of the centroids, once the mean of the substantive ones is taken
    away. Where a row's weights come to more than 1, they are scaled to 1.

    >>> centroids = sparse.csr_array([[3, 1, 0], [3, 0, 0], [0, 0, 3]])
    >>> kinship(centroids, np.ones(3, bool)).round(2).tolist()
    [[0.0, 0.78, 0.0], [0.78, 0.0, 0.0], [0.0, 0.0, 0.0]]
    """
    products = (centroids @ centroids.T).toarray()
    centring = np.eye(len(substantive)) - substantive / max(substantive.sum(), 1)
    products = centring @ products @ centring.T
    lengths = np.sqrt(np.maximum(np.diag(products), _ROUNDING))
    weights = np.where(products > _ROUNDING, products, 0) / np.outer(lengths, lengths) * substantive
    np.fill_diagonal(weights, 0)
    borrowed: NDArray[np.float64] = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
    return borrowed
