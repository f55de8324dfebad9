"""MavenRank over a sliding window."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.network import Network
from mavenrank.analysis.graph.reweighting import membership, reweighted_scores
from mavenrank.analysis.statistics.ranks import ranking

STEPS = 16
STEPS_IN_WINDOW = 4


@dataclass(frozen=True)
class WindowScores:
    """Speakers by windows. Where a speaker has no documents, the score and the rank are 0."""

    scores: NDArray[np.float64]
    ranks: NDArray[np.intp]
    documents: NDArray[np.intp]


def windows(first: int, last: int) -> list[tuple[int, int]]:
    """First and last days of windows that each span a quarter of the time, and move on by a sixteenth.

    >>> windows(1, 160)[:2], windows(1, 160)[-1], windows(1, 2)
    ([(1, 40), (11, 50)], (121, 160), [(1, 1), (2, 2)])
    """
    days = last - first + 1
    width, moves = -(-days * STEPS_IN_WINDOW // STEPS), STEPS - STEPS_IN_WINDOW
    starts = {first + (days - width) * move // moves for move in range(moves + 1)}
    return [(start, start + width - 1) for start in sorted(starts)]


def course(
    graph: Network,
    speaker: NDArray[np.intp],
    day: NDArray[np.intp],
    spans: list[tuple[int, int]],
    escape: float,
) -> WindowScores:
    """The `speech` scores of the part of the graph that each window holds. Undated documents have day 0."""
    inside = np.column_stack([(start <= day) & (day <= end) for start, end in spans]).astype(np.float64)
    by_speaker = membership(speaker)
    scores, documents = by_speaker @ reweighted_scores(graph, inside, escape), by_speaker @ inside
    ranks = np.column_stack([ranking(window).rank for window in scores.T])
    return WindowScores(scores, np.where(documents > 0, ranks, 0), documents.astype(np.intp))


def over_time(
    graph: Network,
    speaker: NDArray[np.intp],
    day: NDArray[np.intp],
    spans: list[tuple[int, int]],
    escape: float,
) -> dict[str, NDArray[Any]]:
    """Each speaker's course through the windows, as columns. Without windows there are none."""
    found = vars(course(graph, speaker, day, spans, escape)) if spans else {}
    return {f"window_{name}": values for name, values in found.items()}
