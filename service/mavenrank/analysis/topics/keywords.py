"""The words that tell a topic from the others."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.batches import in_threads
from mavenrank.analysis.topics.mixture import damped

KEYWORDS = 10
_RARE = 5e-5
_UNSEEN_WORDS = 1_000


def keywords(
    counts: sparse.csr_array,
    labels: NDArray[np.intp],
    count: int,
    allowed: NDArray[np.bool_],
    most: int = KEYWORDS,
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
    overall = counts.sum(axis=0)
    total = overall.sum()

    def telling(topic: int) -> list[int]:
        own = counts[labels == topic]
        used = own.sum(axis=0)
        columns, size = np.flatnonzero(used * allowed), used.sum()
        used = used[columns]
        elsewhere = (overall[columns] - used + 1) / (max(total - size, size) + _UNSEEN_WORDS) + _RARE
        lift = np.log(np.maximum(used / max(size, 1) / elsewhere, 1))
        scores = np.bincount(own.indices, damped(own).data)[columns] * lift**2
        best = np.argsort(-scores, kind="stable")[:most]
        return list(columns[best[scores[best] > 0]].tolist())

    return in_threads(telling, range(count))
