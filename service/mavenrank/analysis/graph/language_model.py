"""Centrality by language models (Kurland and Lee, 2005), which the first paper names in section 3.2."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.mavens import Discussion
from mavenrank.analysis.graph.pagerank import directed_visits
from mavenrank.analysis.graph.reweighting import membership

SMOOTHING = 2000
GENERATORS = 9
_CELLS = 4_000_000


def speaker_scores(discussion: Discussion, escape: float) -> dict[str, NDArray[np.float64]]:
    """Score the speakers by language models, at each granularity."""
    counts, by_speaker = discussion.counts, membership(discussion.speaker)
    return {
        "speech": by_speaker @ language_model_scores(counts, discussion.text, escape),
        "speaker": language_model_scores(by_speaker @ counts, discussion.speaker_originals(), escape),
    }


def language_model_scores(
    counts: sparse.csr_array, text: NDArray[np.intp], escape: float
) -> NDArray[np.float64]:
    """PageRank where each document o links to the 9 other texts g that would most likely generate it.

    The weight is exp(-KL(o || g)), with g's model (count + 2000 P(w)) / (length + 2000), and P(w) the word's
    share of all rows. Rows with equal `text` count as one generator and share its score.

    >>> counts = sparse.csr_array([[900, 100], [500, 500], [100, 900]])
    >>> language_model_scores(counts, np.arange(3), 0.15).round(3).tolist()
    [0.321, 0.358, 0.321]
    """
    _, first, kind, copies = np.unique(text, return_index=True, return_inverse=True, return_counts=True)
    background = counts.sum(axis=0) / max(counts.sum(), 1)
    steps = sparse.vstack(list(_links(counts[first], background)), format="csr")
    found = directed_visits(steps, copies.astype(np.float64), escape)
    scores: NDArray[np.float64] = (found / found.sum() / copies)[kind]
    return scores


def _links(counts: sparse.csr_array, background: NDArray[np.float64]) -> Iterator[sparse.csr_array]:
    # Whatever depends on o alone cancels when its row is scaled to sum to 1. What remains is sparse.
    size, lengths = counts.shape[0], counts.sum(axis=1)
    lift = counts.astype(np.float64)
    lift.data = np.log1p(lift.data / (SMOOTHING * background[lift.indices]))
    by_term, shares = lift.T.tocsr(), counts.multiply(1 / np.maximum(lengths, 1)[:, None]).tocsr()
    for rows in np.array_split(np.arange(size), min(size, -(-size * size // _CELLS))):
        weights = np.exp((shares[rows] @ by_term).toarray()) / (lengths + SMOOTHING)
        weights *= np.outer(lengths[rows] > 0, lengths > 0)
        weights[np.arange(len(rows)), rows] = 0
        np.put_along_axis(weights, np.argsort(-weights, kind="stable")[:, GENERATORS:], 0, axis=1)
        totals = weights.sum(axis=1, keepdims=True)
        yield sparse.csr_array(weights / np.where(totals > 0, totals, 1))
