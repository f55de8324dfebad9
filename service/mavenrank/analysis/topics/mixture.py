"""The mixture itself, fitted by classification EM (Celeux and Govaert 1992).

A document d has one topic k and draws all its words from it (Quinn et al. 2006):

    P(k | d) ~ share_dk * exp(support_dk) * product over w of p_kw ^ x_dw
    p_kw = background * b_w + (1 - background) * (c_kw + prior_words * b_w) / (c_k + prior_words)

x_dw is the word's weight in the document (see `damped`), b the corpus's own distribution, and c_kw the
sum of x over the topic's documents other than d: judged against itself, no long document would ever move.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.batches import in_threads
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import Occasions, topic_shares

_BLOCK = 10_000
_SETTLED = 0.002  # the share of documents that may still move


@dataclass(frozen=True)
class Start:
    """Where a fit begins, and what holds it there. The matrices are documents by topics."""

    labels: NDArray[np.intp]
    """-1 for a document without a topic."""
    support: NDArray[np.float32]
    """Log odds that are added at every step."""
    teaches: NDArray[np.bool_]
    """Whether the document's words count towards the topic, if it is assigned to it."""


def fit_mixture(
    counts: sparse.csr_array,
    occasions: Occasions,
    start: Start,
    settings: ModelSettings,
    on_step: Callable[[int], None] = lambda step: None,
) -> NDArray[np.float64]:
    """Each document's probability per topic. The topics are learnt from the first `settings.sample` rows.

    >>> counts = sparse.csr_array([[9, 8, 0, 0], [0, 0, 7, 9], [8, 9, 0, 0], [0, 0, 9, 9]])
    >>> start = Start(np.array([0, 1, -1, -1]), 9 * np.eye(4, 2), np.ones((4, 2), bool))
    >>> fit_mixture(counts, Occasions(np.zeros(4, int), np.arange(4)), start, ModelSettings()).argmax(axis=1)
    array([0, 1, 0, 1])
    """
    return probabilities(log_odds(counts, occasions, start, settings, on_step))


def probabilities(odds: NDArray[np.float64]) -> NDArray[np.float64]:
    """Turn each row's log odds into probabilities."""
    shares = np.exp(odds - odds.max(axis=1, keepdims=True))
    return np.asarray(shares / shares.sum(axis=1, keepdims=True))


def log_odds(
    counts: sparse.csr_array,
    occasions: Occasions,
    start: Start,
    settings: ModelSettings,
    on_step: Callable[[int], None],
) -> NDArray[np.float64]:
    """Fit the mixture and give logarithms, which still tell a long document's second topic from its last."""
    size, count = start.support.shape
    rows = np.arange(min(size, settings.sample))
    sample = first_rows(counts, settings.sample)
    columns = vocabulary(sample, settings.vocabulary)
    sample = damped(sample[:, columns])
    labels = earlier = start.labels[rows]
    corpus = None
    for step in range(settings.iterations):
        on_step(step)
        taught = np.where(start.teaches[rows, labels], labels, -1)
        words = TopicWords(sample, taught, count, settings, corpus)
        corpus = words.corpus
        evidence = words.evidence(sample, taught) + start.support[rows]
        shares = topic_shares(labels, count, occasions.of(rows), settings.smoothing_days)
        found = (evidence + np.log(shares)).argmax(axis=1)
        # Documents that all move at once can swap places for ever.
        if np.mean(found != labels) <= _SETTLED or np.array_equal(found, earlier):
            break
        labels, earlier = found, labels
    for first in range(len(rows), size, settings.sample):
        block = slice(first, first + settings.sample)
        unseen = damped(counts[block, columns])
        more = words.evidence(unseen, np.full(unseen.shape[0], -1)) + start.support[block]
        evidence, labels = np.vstack([evidence, more]), np.concatenate([labels, more.argmax(axis=1)])
    evidence += np.log(topic_shares(labels, count, occasions, settings.smoothing_days))
    return evidence


class TopicWords:
    """Each topic's distribution over words, from the documents labelled with it."""

    def __init__(
        self,
        weights: sparse.csr_array,
        labels: NDArray[np.intp],
        count: int,
        settings: ModelSettings,
        corpus: NDArray[np.float64] | None = None,
    ) -> None:
        """Sum up each topic's words. Give the distribution `corpus` where `weights` are only a part of it."""
        self.settings = settings
        sums = in_threads(lambda topic: weights[labels == topic].sum(axis=0), range(count))
        self.sums = np.array(sums, np.float64)
        self.totals = self.sums.sum(axis=1)
        if corpus is None:
            uses = weights.sum(axis=0).astype(np.float64)
            corpus = uses / uses.sum()
        self.corpus = corpus

    def evidence(self, weights: sparse.csr_array, labels: NDArray[np.intp]) -> NDArray[np.float64]:
        """ln P(document | topic) - ln P(document | corpus), each document left out of its label's topic."""
        ratios = in_threads(
            lambda topic: self._log_ratio(self.sums[topic].copy(), self.totals[topic], self.corpus).astype(
                np.float32
            ),
            range(len(self.sums)),
        )
        by_word = np.column_stack(ratios)
        evidence = np.empty((weights.shape[0], len(self.sums)))

        def weigh(rows: NDArray[np.intp]) -> None:
            own, topic = weights[rows], labels[rows[0]]
            evidence[rows] = own @ by_word
            if topic >= 0:
                own.data, columns = own.data.astype(np.float64), own.indices.astype(np.intp)
                others = np.repeat(self.totals[topic] - own.sum(axis=1), np.diff(own.indptr))
                uses = self.sums[topic].take(columns)
                uses -= own.data
                own.data *= self._log_ratio(uses, others, self.corpus.take(columns))
                evidence[rows, topic] = own.sum(axis=1)

        by_label = (np.flatnonzero(labels == topic) for topic in np.unique(labels))
        blocks = [rows for each in by_label for rows in np.split(each, range(_BLOCK, len(each), _BLOCK))]
        # Each row's sums are its own, so threads change no digit.
        in_threads(weigh, blocks)
        return evidence

    def _log_ratio(
        self, sums: NDArray[np.float64], total: NDArray[np.float64], corpus: NDArray[np.float64]
    ) -> NDArray[np.float64]:
        """ln(p / b) of the formula above. It overwrites `sums`, as new arrays would take twice the time."""
        prior, background = self.settings.prior_words, self.settings.background
        sums /= corpus
        sums += prior
        sums *= 1 - background
        sums /= total + prior
        sums += background
        return np.log(sums, out=sums)


def topic_sums(matrix: sparse.csr_array, labels: NDArray[np.intp], count: int) -> sparse.csr_array:
    """The sum of each topic's rows. Rows labelled -1 belong to none."""
    rows = np.flatnonzero(labels >= 0).astype(np.int32)
    ones = np.ones(len(rows), matrix.dtype)
    return sparse.csr_array((ones, (labels[rows].astype(np.int32), rows)), (count, len(labels))) @ matrix


def first_rows(counts: sparse.csr_array, size: int) -> sparse.csr_array:
    """The first rows, without the copy that slicing makes where they are all."""
    return counts if counts.shape[0] <= size else counts[:size]


def vocabulary(counts: sparse.csr_array, limit: int) -> NDArray[np.intp]:
    """The columns that most documents use. A word of one document links it to no other."""
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    commonest = np.argsort(-documents, kind="stable")[:limit]
    return np.sort(commonest[documents[commonest] > 1])


def damped(counts: sparse.csr_array) -> sparse.csr_array:
    """Weigh n uses in a document as 1 + ln n, since a word once used is used again."""
    # The two share their indices, so neither may be put in order later.
    counts.sum_duplicates()
    weights = np.log(counts.data, dtype=np.float32)
    weights += 1
    return sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape)
