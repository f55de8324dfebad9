import itertools

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.topics.debates import follow_debates, move_debates
from mavenrank.analysis.topics.settings import ModelSettings


@pytest.mark.parametrize("seed", range(10))
def test_following_a_debate_agrees_with_comparing_every_pair(seed):
    dice, settings = np.random.default_rng(seed), ModelSettings(debate_pull=0.45)
    counts = dice.poisson(0.6, (60, 30)) * dice.integers(1, 60, (60, 1))
    debates, labels = dice.integers(0, 6, 60), dice.integers(-1, 3, 60)
    found = follow_debates(sparse.csr_array(counts), debates, labels, settings)

    vectors = np.where(counts, 1 + np.log(np.maximum(counts, 1)), 0) * np.log(60 / (counts > 0).sum(axis=0))
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    say, expected = np.sqrt(np.minimum(counts.sum(axis=1), 600)), labels.copy()

    def mean_cosine(pairs):
        pairs = [(a, b) for a, b in pairs if a != b]
        weights = [say[a] * say[b] for a, b in pairs]
        return np.average([vectors[a] @ vectors[b] for a, b in pairs], weights=weights)

    for debate in range(6):
        groups = [np.flatnonzero((debates == debate) & (labels == topic)) for topic in range(3)]
        lead = max(groups, key=lambda rows: say[rows].sum())
        share = say[lead].sum() / say[np.concatenate(groups)].sum()
        for rows in groups:
            if len(rows) and len(lead) > 1:
                across, within = (mean_cosine(itertools.product(each, lead)) for each in (rows, lead))
                if share * across / within >= settings.debate_pull:
                    expected[rows] = labels[lead[0]]
    assert found.tolist() == expected.tolist() != labels.tolist()


def test_a_misplaced_debate_moves_as_a_whole_unless_it_is_held():
    debates = np.arange(60) // 5
    truth = debates % 2
    counts = sparse.csr_array(np.random.default_rng(0).poisson(np.array([[4, 4, 0, 0], [0, 0, 4, 4]])[truth]))
    labels = np.where(debates < 2, 1 - truth, truth)
    moved = move_debates(counts, debates, labels, np.arange(60) == 5, np.zeros(2, bool), ModelSettings())
    assert moved.tolist() == np.where(debates == 1, labels, truth).tolist()
