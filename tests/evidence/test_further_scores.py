"""Each score against its definition, written out slowly."""

from itertools import combinations

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph.beyond_volume import beyond_volume
from mavenrank.analysis.graph.centroid import centroid_scores
from mavenrank.analysis.graph.echoes import echoes
from mavenrank.analysis.graph.language_model import GENERATORS, SMOOTHING, language_model_scores
from mavenrank.analysis.graph.mavens import THRESHOLDS, threshold_sweep
from mavenrank.analysis.graph.prominence import kinship
from tests.support.obvious_scores import eigenvector, over


def test_beyond_volume_compares_with_every_draw_of_as_many_documents(cases):
    for case in cases:
        scores = case.graph.scores
        for speaker, found in enumerate(beyond_volume(scores, case.speaker)):
            own = scores[case.speaker == speaker]
            sums = np.array([sum(drawn) for drawn in combinations(scores, len(own))])
            expected = (own.sum() - sums.mean()) / sums.std() if sums.std() > 1e-10 else 0
            assert found == pytest.approx(expected, abs=1e-6)


def test_centroid_scores(cases):
    for case in cases:
        vectors = case.counts * case.discussion.idf
        centre = vectors.mean(axis=0)
        distance, cosine = centroid_scores(case.discussion.counts, case.discussion.idf)
        assert distance == pytest.approx(np.linalg.norm(vectors - centre, axis=1), abs=1e-6)
        assert cosine == pytest.approx(case.vectors @ centre / (np.linalg.norm(centre) or 1))


@pytest.mark.parametrize("seed", range(5))
def test_documents_link_to_their_likeliest_generators(seed):
    random = np.random.default_rng(seed)
    counts = random.poisson(random.gamma(0.5, 200, (14, 12)))
    models = (counts + SMOOTHING * counts.sum(axis=0) / counts.sum()) / (counts.sum(axis=1) + SMOOTHING)[
        :, None
    ]
    weights = np.zeros((14, 14))
    for offspring, own in enumerate(counts / counts.sum(axis=1, keepdims=True)):
        used = own > 0
        likelihood = np.exp(-(own[used] * np.log(own[used] / models[:, used])).sum(axis=1))
        likelihood[offspring] = 0
        best = np.argsort(-likelihood)[:GENERATORS]
        weights[offspring, best] = likelihood[best]
    found = language_model_scores(sparse.csr_array(counts), np.arange(14), 0.15)
    assert found == pytest.approx(eigenvector(weights, 0.15), abs=1e-9)


def test_copies_and_blank_documents_have_language_model_scores(cases):
    for case in cases:
        scores = language_model_scores(case.discussion.counts, case.text, 0.15)
        assert scores.sum() == pytest.approx(1)
        assert scores == pytest.approx(scores[case.graph.original])


def test_the_sweep_is_mavenrank_at_each_threshold(cases):
    for case in cases[:15]:
        cosines = case.vectors @ case.vectors.T * (1 - np.eye(len(case.text)))
        sweep = threshold_sweep(case.discussion, 0.15)
        for threshold, found in zip(THRESHOLDS, sweep["speech"].T, strict=True):
            assert found == pytest.approx(
                np.bincount(case.speaker, eigenvector(over(cosines, threshold), 0.15))
            )
        assert sweep["speaker"][:, THRESHOLDS.index(0.25)] == pytest.approx(
            case.mavens.rankings["speaker"].score
        )


def test_an_explanation_adds_up_to_the_score(cases):
    for case in cases:
        found = echoes(case.graph, case.discussion.vectors(), case.speaker, 0.15)
        degree = case.similarity.sum(axis=1)
        passed = 0.85 * case.graph.scores / np.where(degree > 0, degree, np.inf)
        total = found.from_jumps + found.from_self + found.from_others
        assert total == pytest.approx(case.mavens.rankings["speech"].score)
        for speaker in range(case.speaker.max() + 1):
            own = case.speaker == speaker
            inflow = np.bincount(case.speaker, passed * case.similarity[:, own].sum(axis=1))
            assert found.from_self[speaker] == pytest.approx(inflow[speaker])
            inflow[speaker] = 0
            assert spread(found.echoers[speaker], len(inflow)) == pytest.approx(inflow)
            edges = case.similarity[:, own] > 0
            assert (found.edges[speaker], found.own_edges[speaker]) == (edges.sum(), edges[own].sum())
            by_term = np.einsum("i,ij,it,jt->t", passed * ~own, edges, case.vectors, case.vectors[own])
            assert spread(found.terms[speaker], 7) == pytest.approx(by_term)


def spread(largest, size):
    places, amounts = largest
    assert (amounts > 0).all() and (np.diff(amounts) <= 0).all()
    return np.bincount(places, amounts, size)


@pytest.mark.parametrize("topics", [1, 2, 9])
def test_topics_borrow_from_kindred_topics_of_substance(topics):
    centroids = np.random.default_rng(topics).random((topics, 3))
    substantive = np.arange(topics) != 4
    centred = centroids - centroids[substantive].mean(axis=0)
    unit = centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-9)
    weights = np.maximum(unit @ unit.T, 0) * substantive * (1 - np.eye(topics))
    expected = weights / np.maximum(weights.sum(axis=1, keepdims=True), 1)
    assert kinship(sparse.csr_array(centroids), substantive) == pytest.approx(expected)
