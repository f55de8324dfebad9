"""A start from seed words, which also holds each topic to its meaning."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.topics.mixture import Start
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import group_sums

Word = tuple[int, ...]
"""The columns that count as one word."""
Seed = Sequence[Word]
"""A word, or the words of a phrase."""

# A small corpus that speaks of nothing but taxes must still find "taxes" remarkable.
_UNSEEN_WORDS = 100_000
# A shorter document may well be procedure, whatever its debate is about.
_REMARK_WORDS = 80
_CLAIMED = 1 / 3


def seeded_start(
    counts: sparse.csr_array,
    debates: NDArray[np.intp],
    seeds: Sequence[Sequence[Seed]],
    rest: int,
    procedural: NDArray[np.bool_],
    settings: ModelSettings,
    titled: NDArray[np.bool_] | None = None,
) -> Start:
    """Start each document in the topic whose seeds it overuses most, or else in the topic `rest`.

    A word used n times where the corpus's rate would give e supports its topic by ln(1 + n) ln(n / e), and
    a phrase by the least of its words. To this is added the mean of the debate's other documents. A document
    teaches a topic only if it supports it enough, and at least half as much as any other, so no topic can
    drift away from its seeds. In a debate with others, it cannot join a subject with under a third.
    `titled` says, for documents by topics, whether the debate's title has one of the topic's seeds.

    >>> counts = sparse.csr_array([[5, 0, 40], [0, 3, 40], [0, 0, 40]])
    >>> seeds = [[[(0,)]], [[(1,)]], []]
    >>> seeded_start(counts, np.arange(3), seeds, 2, np.zeros(3, bool), ModelSettings()).labels
    array([0, 1, 2])
    """
    words = sorted({word for topic in seeds for seed in topic for word in seed})
    place = {word: number for number, word in enumerate(words)}
    overuse = _overuse(counts, words)
    support = np.zeros((counts.shape[0], len(seeds)), np.float32)
    for number, topic in enumerate(seeds):
        for seed in topic:
            support[:, number] += overuse[:, [place[word] for word in seed]].toarray().min(axis=1)
    lengths = counts.sum(axis=1)
    around = _mean_of_others(support, debates)
    if titled is not None:
        # A lone speech's title is mostly made up from its speaker or its opening.
        around += settings.title_support * (titled & ~procedural & (np.bincount(debates)[debates, None] > 1))
    support += around * np.minimum(lengths / _REMARK_WORDS, 1)[:, None] ** 2
    least = settings.least_support
    support[:, rest] = np.maximum(support[:, rest], least)
    teaches = support >= np.maximum(support.max(axis=1, keepdims=True) / 2, least)
    teaches[np.ix_(lengths > settings.procedure_words, procedural)] = False
    labels: NDArray[np.intp] = support.argmax(axis=1)
    # In a small topic, one stray document would otherwise be followed by the rest of its debate.
    stray = (support < support.max(axis=1, keepdims=True) / 3) & (np.bincount(debates)[debates, None] > 1)
    stray[:, procedural] = stray[:, rest] = False
    support[stray] = -np.inf
    # A topic that no document leads with is not in this corpus.
    support[:, np.bincount(labels, minlength=len(seeds)) == 0] = -np.inf
    return Start(labels, support, teaches)


def _mean_of_others(support: NDArray[np.float32], debates: NDArray[np.intp]) -> NDArray[np.float32]:
    others = np.maximum(np.bincount(debates) - 1, 1).astype(np.float32)[debates, None]
    return (group_sums(support, debates).astype(np.float32)[debates] - support) / others


def _overuse(counts: sparse.csr_array, words: list[Word]) -> sparse.csc_array:
    lengths = counts.sum(axis=1)
    places = np.array([(column, number) for number, word in enumerate(words) for column in word], np.int32).T
    merging = sparse.csr_array((np.ones(places.shape[1], np.int32), places), (counts.shape[1], len(words)))
    used = (counts @ merging).astype(np.float64)
    rates = used.sum(axis=0) / (lengths.sum() + _UNSEEN_WORDS)
    expected = np.repeat(lengths, np.diff(used.indptr)) * rates[used.indices]
    used.data = np.log1p(used.data) * np.log(np.maximum(used.data / expected, 1))
    return used.tocsc()


def with_unlisted_subjects(seeded: Start, rest: int, clustered: Start) -> Start:
    """Split the topic `rest` into the clusters that the scheme does not claim, which become extra topics.

    One topic for all else would be so vague that a scheme of taxes and schools drew in half the corpus. With
    no rival seeds a passing mention must not count either, so a document starts in a topic only with half
    the support that is typical of it. The scheme claims a cluster if a third of its documents do.

    >>> support = np.array([[9, 3], [0, 3], [0, 3], [0, 3]], np.float32)
    >>> seeded = Start(np.array([0, 1, 1, 1]), support, support > 0)
    >>> clustered = Start(np.array([0, 0, 1, 1]), np.zeros((4, 2), np.float32), np.ones((4, 2), bool))
    >>> with_unlisted_subjects(seeded, 1, clustered).labels
    array([ 0, -1,  2,  2])
    """
    size, count = seeded.support.shape
    teaches = seeded.teaches.copy()
    for topic in np.unique(seeded.labels):
        ordered = np.sort(seeded.support[seeded.labels == topic, topic])
        typical = ordered[np.searchsorted(ordered.cumsum(), ordered.sum() / 2)]
        teaches[:, topic] &= seeded.support[:, topic] >= typical / 2
    teaches[:, rest] = False
    anchored = teaches[np.arange(size), seeded.labels]
    labels = np.where(anchored, seeded.labels, -1)
    clusters = (clustered.labels == cluster for cluster in range(clustered.support.shape[1]))
    unclaimed = [members for members in clusters if anchored[members].mean() < _CLAIMED]
    for number, members in enumerate(unclaimed, count):
        labels[members & ~anchored] = number
    support = np.pad(seeded.support, ((0, 0), (0, len(unclaimed))))
    # Left without documents, `rest` is the corpus at large, and takes what resembles nothing.
    support[:, rest] = 0
    return Start(labels, support, np.hstack([teaches, np.repeat(~anchored[:, None], len(unclaimed), axis=1)]))
