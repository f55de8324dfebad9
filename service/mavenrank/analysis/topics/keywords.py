"""The words that tell a topic from the others."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.topics.mixture import topic_sums
from mavenrank.analysis.topics.vocabulary import damped

_BLOCK = 50_000
_KEYWORDS = 10
_RARE = 5e-5
_UNSEEN_WORDS = 1_000


def keywords(
    counts: sparse.csr_array, labels: NDArray[np.intp], count: int, allowed: NDArray[np.bool_]
) -> list[list[int]]:
    """The columns of each topic's most telling words, best first.

    A word scores n ln(p / q)^2, where n is its damped count in the topic, p its rate there and q its
    rate elsewhere. So it must be both frequent and particular. A small rate is added to q, so that a
    name cannot win just by being unheard of elsewhere. The rest of the corpus counts as no smaller than the
    topic, so one that is nearly all of it is named by its commonest words.

    >>> counts = sparse.csr_array([[9, 4, 0], [9, 5, 0], [9, 0, 6], [9, 0, 6]])
    >>> [found[0] for found in keywords(counts, np.array([0, 0, 1, 1]), 2, np.ones(3, bool))]
    [1, 2]
    """
    raw = sums = sparse.csr_array((count, counts.shape[1]))
    for first in range(0, len(labels), _BLOCK):
        block = counts[first : first + _BLOCK] if len(labels) > _BLOCK else counts
        owners, weights = labels[first : first + _BLOCK], damped(block)
        weights.data = weights.data.astype(np.float64)
        raw = raw + topic_sums(block, owners, count)
        sums = sums + topic_sums(weights, owners, count)
    overall = raw.sum(axis=0)
    found = []
    for topic in range(count):
        used = raw[[topic]].toarray()[0]
        elsewhere = (overall - used + 1) / (
            max(overall.sum() - used.sum(), used.sum()) + _UNSEEN_WORDS
        ) + _RARE
        lift = np.log(np.maximum(used / max(used.sum(), 1) / elsewhere, 1))
        scores = sums[[topic]].toarray()[0] * lift**2 * allowed
        best = np.argsort(-scores, kind="stable")[:_KEYWORDS]
        found.append(best[scores[best] > 0].tolist())
    return found
