"""MavenRank for one topic in one period, at both granularities (Fader et al., 2007, sections 3 and 4.2)."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.network import Network, Threshold, first_equal, network
from mavenrank.analysis.statistics.ranks import Ranks, ranking
from mavenrank.analysis.text.weights import unit_vectors

GRANULARITIES = ("speech", "speaker")
THRESHOLDS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5)

_MOST_ALIKE_SPEAKERS = 100
"""Up to this many speakers who said just the same keep their own edges. More are held as copies."""


@dataclass(frozen=True)
class Discussion:
    """All that was said on one topic in one period. Each array but `idf` has an entry per document."""

    counts: sparse.csr_array
    idf: NDArray[np.float64]
    """Of the topic's documents in all periods."""
    speaker: NDArray[np.intp]
    """Numbered from 0, with no gaps."""
    text: NDArray[np.intp]
    """Equal numbers for equal texts."""

    def vectors(self) -> sparse.csr_array:
        return unit_vectors(self.counts, self.idf)

    def speaker_vectors(self) -> sparse.csr_array:
        return unit_vectors(self._per_speaker(np.arange(len(self.text))) @ self.counts, self.idf)

    def speaker_originals(self) -> NDArray[np.intp]:
        said = self._per_speaker(self.text)
        kinds: dict[tuple[bytes, bytes], int] = {}
        original = np.arange(said.shape[0])
        for speaker, (start, end) in enumerate(pairwise(said.indptr)):
            # Saying the same things twice as often gives the same unit vector.
            times = said.data[start:end] // np.gcd.reduce(said.data[start:end])
            original[speaker] = kinds.setdefault(
                (said.indices[start:end].tobytes(), times.tobytes()), speaker
            )
        return np.where(
            np.bincount(original)[original] > _MOST_ALIKE_SPEAKERS, original, np.arange(len(original))
        )

    def _per_speaker(self, columns: NDArray[np.intp]) -> sparse.csr_array:
        places = self.speaker.astype(np.int32), columns.astype(np.int32)
        return sparse.csr_array((np.ones(len(columns), np.int32), places))


@dataclass(frozen=True)
class Mavens:
    documents: Network
    speakers: Network
    rankings: dict[str, Ranks]
    """Of the speakers, by granularity."""

    def graph(self, granularity: str) -> Network:
        return self.documents if granularity == "speech" else self.speakers


def find_mavens(discussion: Discussion, threshold: Threshold, escape: float, threads: int = 1) -> Mavens:
    """Score and rank the speakers of one discussion.

    A speaker's `speech` score is the sum over their documents. Their `speaker` score is that of one
    document that holds all they said.

    >>> counts = sparse.csr_array([[1, 1, 0], [1, 0, 0], [0, 1, 0], [0, 0, 1]])
    >>> discussion = Discussion(counts, np.ones(3), speaker=np.array([0, 1, 2, 2]), text=np.arange(4))
    >>> find_mavens(discussion, 0.25, 0.15).rankings["speech"].score.round(3).tolist()
    [0.463, 0.245, 0.292]
    """
    documents = network(discussion.vectors(), first_equal(discussion.text), threshold, escape, threads)
    speakers = network(
        discussion.speaker_vectors(), discussion.speaker_originals(), threshold, escape, threads
    )
    sums = np.bincount(discussion.speaker, documents.scores).astype(np.float64)
    return Mavens(documents, speakers, {"speech": ranking(sums), "speaker": ranking(speakers.scores)})


def threshold_sweep(discussion: Discussion, escape: float) -> dict[str, NDArray[np.float64]]:
    """Score the speakers at each of `THRESHOLDS`, by granularity. The first paper tried only one.

    >>> counts = sparse.csr_array([[1, 0, 0], [1, 2, 0], [0, 0, 1]])
    >>> sweep = threshold_sweep(Discussion(counts, np.ones(3), np.arange(3), np.arange(3)), 0.15)
    >>> sweep["speech"][2, -2:].round(3).tolist()
    [0.07, 0.333]
    """
    rankings = [find_mavens(discussion, threshold, escape).rankings for threshold in THRESHOLDS]
    return {name: np.column_stack([each[name].score for each in rankings]) for name in rankings[0]}
