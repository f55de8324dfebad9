import tracemalloc

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph import mavens
from mavenrank.analysis.graph.mavens import GRANULARITIES, Discussion, find_mavens
from mavenrank.analysis.text.weights import inverse_document_frequency
from tests.support.obvious_scores import speaker_scores


def discussion(texts, text, speaker):
    counts = sparse.csr_array(texts)[text]
    return Discussion(counts, inverse_document_frequency(counts), speaker, text)


def drawn(seed):
    """Few texts, so many copies. All have the first term and one has no other, so its vector is zero."""
    random = np.random.default_rng(seed)
    texts = random.poisson(0.35, (random.integers(1, 25), 12))
    texts[0], texts[:, 0] = 0, 1
    size = random.integers(1, 50)
    speaker = np.unique(random.integers(0, 25, size), return_inverse=True)[1]
    return texts, random.integers(0, len(texts), size), speaker


@pytest.mark.parametrize("seed", range(40))
def test_scores_are_those_of_the_full_dense_graph(seed, monkeypatch):
    monkeypatch.setattr(mavens, "_MOST_ALIKE_SPEAKERS", [1, 100][seed % 2])
    texts, text, speaker = drawn(seed)
    found = find_mavens(discussion(texts, text, speaker), 0.25, 0.15)
    spoken = [(0, 0, who, np.repeat(range(12), texts[what])) for who, what in zip(speaker, text, strict=True)]
    for (_, _, granularity, who), score in speaker_scores(spoken, 0.25).items():
        assert found.rankings[granularity].score[who] == pytest.approx(score, abs=1e-11)


@pytest.mark.parametrize("seed", range(20))
def test_ranks_follow_the_true_scores_in_any_order_of_documents(seed):
    texts, text, speaker = drawn(seed)
    order = np.random.default_rng(seed).permutation(len(text))
    one = find_mavens(discussion(texts, text, speaker), 0.25, 0.15)
    other = find_mavens(discussion(texts, text[order], speaker[order]), 0.25, 0.15)
    for granularity in GRANULARITIES:
        ranking = one.rankings[granularity]
        scores = ranking.score
        assert ranking.rank.tolist() == other.rankings[granularity].rank.tolist()
        assert ranking.rank.tolist() == [1 + (scores > score + 1e-9).sum() for score in scores]
        assert ranking.percentile.tolist() == [(scores <= score).mean() for score in scores]


def test_twenty_thousand_copies_by_as_many_speakers_are_one_node():
    text = np.append(np.zeros(20_000, int), [1, 2])
    tracemalloc.start()
    found = find_mavens(discussion(np.eye(3, dtype=int), text, np.arange(len(text))), 0.25, 0.15)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30e6
    # A node of a clique gets 1 / escape times the score of one with no edges.
    alone = 1 / (20_000 / 0.15 + 2)
    for network in (found.documents, found.speakers):
        assert (network.pairs.nnz, len(network.copies())) == (0, 19_999)
        assert network.scores == pytest.approx([alone / 0.15] * 20_000 + [alone] * 2, rel=1e-12)
