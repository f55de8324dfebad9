"""MavenRank at other thresholds, which the first paper left untested (section 4.1)."""

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.mavens import Discussion, find_mavens

THRESHOLDS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5)


def threshold_sweep(discussion: Discussion, escape: float) -> dict[str, NDArray[np.float64]]:
    """By granularity, the scores of speakers by thresholds.

    >>> from scipy import sparse
    >>> counts = sparse.csr_array([[1, 0, 0], [1, 2, 0], [0, 0, 1]])
    >>> sweep = threshold_sweep(Discussion(counts, np.ones(3), np.arange(3), np.arange(3)), 0.15)
    >>> sweep["speech"][2, -2:].round(3).tolist()
    [0.07, 0.333]
    """
    rankings = [find_mavens(discussion, threshold, escape).rankings for threshold in THRESHOLDS]
    return {name: np.column_stack([each[name].score for each in rankings]) for name in rankings[0]}
