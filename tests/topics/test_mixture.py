import math

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.topics.mixture import Start, TopicWords, damped, fit_mixture
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import Occasions, topic_shares


@pytest.mark.parametrize("seed", range(5))
def test_evidence_is_that_of_refitting_without_the_document(seed):
    dice, settings = np.random.default_rng(seed), ModelSettings()
    counts = dice.poisson(0.7, (14, 9))
    labels = dice.integers(-1, 3, 14)
    weights = damped(sparse.csr_array(counts))
    found = TopicWords(weights, labels, 4, settings).evidence(weights, labels)

    x = np.where(counts, 1 + np.log(np.maximum(counts, 1)), 0)
    corpus = x.sum(axis=0) / x.sum()
    for document in range(14):
        for topic in range(4):
            others = x[(labels == topic) & (np.arange(14) != document)].sum(axis=0)
            own = (others + settings.prior_words * corpus) / (others.sum() + settings.prior_words)
            mixed = settings.background * corpus + (1 - settings.background) * own
            assert found[document, topic] == pytest.approx(x[document] @ np.log(mixed / corpus), abs=1e-5)


@pytest.mark.parametrize("seed", range(5))
def test_shares_are_those_of_counting_the_other_documents(seed):
    dice = np.random.default_rng(seed)
    labels, debates = dice.integers(-1, 3, 30), dice.integers(0, 9, 30)
    days = dice.choice([0, 700_000, 700_003, 700_020, 700_045, 730_000], 30)
    found = topic_shares(labels, 3, Occasions(days, debates), 7)

    for document in range(30):
        counts = np.zeros((3, 3))
        for other in set(np.flatnonzero(labels >= 0)) - {document}:
            gap = abs(days[other] - days[document])
            near = math.exp(-(gap**2) / 98) if gap <= 28 else 0
            counts[:, labels[other]] += 1, near, debates[other] == debates[document]
        overall = (counts[0] + 1) / (counts[0].sum() + 3)
        by_day = (counts[1] + 3 * overall) / (counts[1].sum() + 3)
        assert found[document] == pytest.approx((counts[2] + by_day) / (counts[2].sum() + 1))


def test_documents_beyond_the_sample_are_assigned_too():
    dice = np.random.default_rng(0)
    truth = np.arange(100) % 2
    counts = sparse.csr_array(dice.poisson(np.array([[4, 4, 0, 0], [0, 0, 4, 4]])[truth]))
    start = Start(np.where(np.arange(100) < 4, truth, -1), np.zeros((100, 2)), np.ones((100, 2), bool))
    chances = fit_mixture(
        counts, Occasions(np.zeros(100, int), np.arange(100)), start, ModelSettings(sample=30)
    )
    assert chances.argmax(axis=1).tolist() == truth.tolist()
    assert chances.sum(axis=1) == pytest.approx(1)
