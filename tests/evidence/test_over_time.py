import numpy as np
import pytest

from mavenrank.analysis.graph.windows import course, windows
from mavenrank.analysis.statistics.ranks import ranking
from tests.support.obvious_scores import eigenvector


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
