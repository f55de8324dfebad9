import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph.mavens import Discussion, find_mavens
from mavenrank.analysis.graph.network import network
from mavenrank.analysis.graph.origination import origination
from mavenrank.analysis.graph.windows import course, windows
from mavenrank.analysis.statistics.ranks import ranking
from tests.support.obvious_scores import eigenvector
from tests.support.simulated_debates import planted_ranks


@pytest.mark.parametrize("days", [1, 2, 3, 5, 16, 17, 365, 3000])
def test_windows_are_equally_wide_and_cover_every_day(days):
    spans = windows(100, 99 + days)
    assert {day for start, end in spans for day in range(start, end + 1)} == set(range(100, 100 + days))
    assert len({end - start for start, end in spans}) == 1 and len(spans) <= 13


def test_a_window_scores_the_part_of_the_graph_within_it(cases):
    spans = [(1, 3), (3, 6), (50, 60)]
    for case in cases:
        day = np.sort(case.random.integers(0, 7, len(case.text)))
        found = course(case.graph, case.speaker, day, spans, 0.15)
        for window, (start, end) in enumerate(spans):
            rows = np.flatnonzero((start <= day) & (day <= end))
            scores = eigenvector(case.similarity[np.ix_(rows, rows)], 0.15) if len(rows) else []
            expected = np.bincount(case.speaker[rows], scores, case.speaker.max() + 1).astype(float)
            assert found.scores[:, window] == pytest.approx(expected, abs=1e-9)
            assert (found.ranks[:, window] == ranking(expected).rank * (expected > 0)).all()


@pytest.mark.parametrize("seed", range(10))
def test_origination_is_a_walk_back_in_time(seed):
    random = np.random.default_rng(seed)
    vectors = random.random((20, 6)) ** 4
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    speaker, day = random.permutation(20) % 5, np.sort(random.integers(0, 8, 20))
    cosines = vectors @ vectors.T
    walks, credit = np.ones(20), np.zeros(5)
    for later in reversed(range(20)):
        earlier = [each for each in range(20) if 0 < day[each] < day[later] and cosines[later, each] > 0.25]
        arrived = walks[later] - 1
        credit[speaker[later]] += arrived
        for each in earlier:
            if speaker[each] != speaker[later]:
                chance = 0.85 * cosines[later, each] / cosines[later, earlier].sum()
                walks[each] += chance * walks[later]
                credit[speaker[later]] -= chance * arrived
    graph = network(sparse.csr_array(vectors), np.arange(20), 0.25, 0.15)
    assert origination(graph, speaker, day, 0.15) == pytest.approx(credit / credit.sum())


@pytest.mark.parametrize(
    ("speakers", "days", "expected"),
    [
        ([0, 1, 2], [1, 2, 3], [1, 0, 0]),
        ([0, 1, 2], [1, 1, 2], [0.5, 0.5, 0]),
        ([0, 0, 0], [1, 2, 3], [0]),
        ([0, 1, 2], [1, 1, 1], [0, 0, 0]),
        ([0, 1, 2], [0, 0, 0], [0, 0, 0]),
    ],
)
def test_copies_credit_those_who_said_it_first(speakers, days, expected):
    discussion = Discussion(sparse.csr_array([[1]] * 3), np.ones(1), np.array(speakers), np.zeros(3, np.intp))
    graph = find_mavens(discussion, 0.25, 0.15).documents
    assert origination(graph, discussion.speaker, np.array(days), 0.15) == pytest.approx(expected)


def test_an_originator_who_speaks_little_is_found_where_mavenrank_misses_them():
    by_origination, by_mavenrank = np.array([planted_ranks(seed) for seed in range(20)]).T
    assert by_origination.max() <= 5 and np.median(by_origination) <= 2
    assert by_mavenrank.min() > 10
