import numpy as np
import pytest

from mavenrank.analysis.graph import intervals as bootstrap
from mavenrank.analysis.graph.evidence import FEWEST_DEBATES
from mavenrank.analysis.graph.reweighting import reweighted_scores
from tests.support.obvious_scores import cosines, eigenvector, over
from tests.support.simulated_debates import Assembly, coverage


def test_a_reweighted_graph_scores_as_if_its_documents_were_repeated(cases):
    for case in cases:
        weights = case.random.poisson(1, (len(case.text), 3))
        found = reweighted_scores(case.graph, weights.astype(float), 0.15)
        for times, scores in zip(weights.T, found.T, strict=True):
            rows = np.repeat(np.arange(len(times)), times)
            repeated = eigenvector(case.similarity[np.ix_(rows, rows)], 0.15) if len(rows) else []
            assert scores == pytest.approx(np.bincount(rows, repeated, len(times)), abs=1e-9)


@pytest.mark.parametrize("debates", [FEWEST_DEBATES, 30])
def test_intervals_hold_the_true_rank_nine_times_in_ten(debates):
    held, width, chance, in_top_five = coverage(debates, assemblies=4, sittings=3)
    assert 0.88 <= held.mean() <= 0.99
    assert width.mean() < 12  # of 20 speakers: "1 to 20" would always hold
    if debates >= 10:
        assert in_top_five[chance > 0.8].mean() > 0.8 > 0.1 > in_top_five[chance < 0.1].mean()


def test_whole_debates_are_drawn_and_the_draws_are_seeded():
    discussion, debate, _ = Assembly(1, speakers=8).sitting(4)
    graph = bootstrap.network(discussion.vectors(), discussion.text, 0.25, 0.15)
    drawn = bootstrap.speech_draws(graph, discussion.speaker, debate, 0.15)
    assert (drawn == bootstrap.speech_draws(graph, discussion.speaker, debate, 0.15)).all()
    assert drawn.sum(axis=0) == pytest.approx(1)
    assert 20 < len(np.unique(drawn.round(3), axis=1).T) <= 35  # the ways to draw 4 of 4


@pytest.mark.parametrize("most_dense", [0, 100])
def test_a_draw_scores_as_a_corpus_of_the_debates_drawn(cases, monkeypatch, most_dense):
    monkeypatch.setattr(bootstrap, "DRAWS", 25)
    monkeypatch.setattr(bootstrap, "_MOST_DENSE_DOCUMENTS", most_dense)
    for case in cases[:8]:
        debate = np.unique(case.random.integers(4, size=len(case.text)), return_inverse=True)[1]
        drawn = bootstrap.speaker_draws(case.discussion, debate, 0.25, 0.15)
        for times, scores in zip(next(bootstrap._weights(debate)).T, drawn.T, strict=True):
            present = np.unique(case.speaker[times > 0])
            bags = [dict(enumerate((times * (case.speaker == who)) @ case.counts)) for who in present]
            similarity = over(cosines(bags, dict(enumerate(case.discussion.idf))), 0.25)
            assert scores[present] == pytest.approx(eigenvector(similarity, 0.15))
            assert scores.sum() == pytest.approx(1)


def test_someone_who_is_not_drawn_is_not_in_the_top_five():
    drawn = np.array([[1.0, 1.0]] + [[0.0, 0.0]] * 6)
    assert bootstrap.intervals(np.arange(1, 8), drawn, 9).top_five.tolist() == [1] + [0] * 6
