"""How far a rank can be trusted: the bootstrap (Efron, 1979), drawing whole debates."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from mavenrank.analysis.graph.mavens import Discussion
from mavenrank.analysis.graph.network import Network, network
from mavenrank.analysis.graph.pagerank import pagerank
from mavenrank.analysis.graph.reweighting import membership, reweighted_scores
from mavenrank.analysis.statistics.ranks import ranking

DRAWS = 400
SEED = 2007
LEVEL = 0.9
TOP = 5

_DRAWS_AT_ONCE = 25
# Far below the differences between draws.
_TOLERANCE = 1e-4
_MOST_DENSE_DOCUMENTS = 4000
_MOST_DENSE_SPEAKERS = 500


@dataclass(frozen=True)
class Intervals:
    best_rank: NDArray[np.intp]
    worst_rank: NDArray[np.intp]
    top_five: NDArray[np.float64]


def speech_draws(
    graph: Network, speaker: NDArray[np.intp], debate: NDArray[np.intp], escape: float
) -> NDArray[np.float64]:
    """Speakers by draws: their `speech` scores. The documents keep their topic, idf and cosines."""
    by_speaker = membership(speaker)
    return np.hstack(
        [by_speaker @ reweighted_scores(graph, weights, escape, _TOLERANCE) for weights in _weights(debate)]
    )


def speaker_draws(
    discussion: Discussion, debate: NDArray[np.intp], threshold: float, escape: float
) -> NDArray[np.float64]:
    """Speakers by draws: their `speaker` scores, for which each draw has a graph of its own."""
    speakers = discussion.speaker.max() + 1
    if len(debate) <= _MOST_DENSE_DOCUMENTS and speakers <= _MOST_DENSE_SPEAKERS:
        vectors = discussion.counts.multiply(discussion.idf).tocsr()
        score = partial(_by_products, (vectors @ vectors.T).toarray())
    else:
        score = partial(_by_vectors, discussion)
    scores = np.zeros((speakers, DRAWS))
    for draw, weights in enumerate(each for batch in _weights(debate) for each in batch.T):
        rows = np.repeat(np.arange(len(debate)), weights.astype(np.intp))
        present, speaker = np.unique(discussion.speaker[rows], return_inverse=True)
        scores[present, draw] = score(rows, speaker, threshold, escape)
    return scores


def intervals(rank: NDArray[np.intp], drawn_scores: NDArray[np.float64], debates: int) -> Intervals:
    """The middle 90% of each speaker's drawn ranks, widened to hold `rank`. Who is not drawn ranks last.

    Draws from few debates vary too little, so more than 90% is taken: Hesterberg's (2015) expanded interval.

    >>> found = intervals(np.array([1, 2, 3]), np.array([[0.5, 0.4], [0.3, 0.6], [0.2, 0.0]]), 50)
    >>> found.best_rank.tolist(), found.worst_rank.tolist()
    ([1, 1, 3], [2, 2, 3])
    """
    drawn = np.column_stack([ranking(scores).rank for scores in drawn_scores.T])
    drawn[drawn_scores == 0] = len(rank)
    tail = special.ndtr(np.sqrt(debates / (debates - 1)) * special.stdtrit(debates - 1, (1 - LEVEL) / 2))
    return Intervals(
        np.minimum(rank, np.quantile(drawn, tail, axis=1, method="lower")),
        np.maximum(rank, np.quantile(drawn, 1 - tail, axis=1, method="higher")),
        (drawn <= TOP).mean(axis=1),
    )


def _by_vectors(
    whole: Discussion, rows: NDArray[np.intp], speaker: NDArray[np.intp], threshold: float, escape: float
) -> NDArray[np.float64]:
    drawn = Discussion(whole.counts[rows], whole.idf, speaker, whole.text[rows])
    return network(drawn.speaker_vectors(), drawn.speaker_originals(), threshold, escape).scores


def _by_products(
    products: NDArray[np.float64],
    rows: NDArray[np.intp],
    speaker: NDArray[np.intp],
    threshold: float,
    escape: float,
) -> NDArray[np.float64]:
    """Score the draws from the documents' products, whose sums are the products of the speakers' vectors."""
    size = speaker.max() + 1
    times = sparse.csr_array((np.ones(len(rows)), (speaker, rows)), (size, len(products)))
    among = times @ (times @ products).T
    lengths = np.sqrt(np.where(among.diagonal() > 0, among.diagonal(), 1))
    cosines = np.triu(among / np.outer(lengths, lengths), 1)
    return pagerank(np.where(cosines.round(12) > threshold, cosines, 0), escape)


def _weights(debate: NDArray[np.intp]) -> Iterator[NDArray[np.float64]]:
    debates, random = int(debate.max()) + 1, np.random.default_rng(SEED)
    for _ in range(DRAWS // _DRAWS_AT_ONCE):
        times = random.multinomial(debates, np.full(debates, 1 / debates), _DRAWS_AT_ONCE)
        yield np.ascontiguousarray(times.T[debate], np.float64)
