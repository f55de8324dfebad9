"""The fitted threshold, which gives any graph the density of the first paper's."""

from threading import Lock

import numpy as np
from numpy.typing import NDArray

HIGHEST = 0.25
EDGES_PER_NODE = 6
PERCENT_OF_PAIRS = 28
# An edge must exceed the threshold, so that lies just under the weakest edge and all that tie with it.
_JUST_UNDER = 1e-12


def wanted_edges(nodes: int) -> int:
    """How many edges give a graph the density of the first paper's.

    At 0.25, Fader et al. (2007) had 2,142 edges among 351 documents, and 545 among 63 speakers.

    >>> wanted_edges(351), wanted_edges(10), wanted_edges(1)
    (2106, 13, 0)
    """
    return min(EDGES_PER_NODE * nodes, -(-PERCENT_OF_PAIRS * (nodes * (nodes - 1) // 2) // 100))


class FittedThreshold:
    """The highest threshold, at most 0.25, that leaves the wanted edges among the pairs seen so far.

    It only rises, so a pair under it can be forgotten at once. Each row stands for `copies` nodes.

    >>> fitted = FittedThreshold(np.ones(3, int), np.zeros(3, bool))
    >>> fitted.see(np.array([0, 0, 1]), np.array([1, 2, 2]), np.array([0.1, 0.2, 0.05]))
    >>> round(fitted.value, 9)
    0.2
    """

    def __init__(self, copies: NDArray[np.intp], blank: NDArray[np.bool_]) -> None:
        self._copies, self._lock = copies, Lock()
        among_copies = int((copies * (copies - 1) // 2)[~blank].sum())
        self._wanted = wanted_edges(int(copies.sum())) - among_copies
        self._cosines, self._edges = np.zeros(0), np.zeros(0, np.intp)
        self.value = 0.0 if self._wanted > 0 else HIGHEST

    def see(self, first: NDArray[np.int32], second: NDArray[np.int32], cosines: NDArray[np.float64]) -> None:
        with self._lock:
            if self.value == HIGHEST or not len(cosines):
                return
            cosines = np.append(self._cosines, cosines)
            edges = np.append(self._edges, self._copies[first] * self._copies[second])
            # Every pair is at least one edge, so weaker ones cannot matter.
            kept = np.argpartition(-cosines, min(self._wanted, len(cosines)) - 1)[: self._wanted]
            kept = kept[np.argsort(-cosines[kept])]
            self._cosines, self._edges = cosines[kept], edges[kept]
            weakest = np.searchsorted(np.cumsum(self._edges), self._wanted)
            if weakest < len(kept):
                self.value = min(HIGHEST, max(0.0, float(self._cosines[weakest]) - _JUST_UNDER))
