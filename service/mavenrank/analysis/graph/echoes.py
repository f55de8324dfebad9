"""Where a speaker's MavenRank comes from: chance, their own documents, or other speakers and their words."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.network import Network

MOST_ECHOERS = 10
MOST_WORDS = 15
_BLOCK = 256

Largest = tuple[NDArray[np.intp], NDArray[np.float64]]
"""Places and their amounts, largest first."""


@dataclass(frozen=True)
class Echoes:
    """An entry for each speaker. The amounts are parts of their score."""

    from_jumps: NDArray[np.float64]
    from_self: NDArray[np.float64]
    from_others: NDArray[np.float64]
    edges: NDArray[np.int64]
    """The ends of edges at their documents, so that an edge between two of their own counts twice."""
    own_edges: NDArray[np.int64]
    echoers: list[Largest]
    terms: list[Largest]


def echoes(graph: Network, vectors: sparse.csr_array, speaker: NDArray[np.intp], escape: float) -> Echoes:
    """Split equation 4 by the walk's last step: document i passes (1 - d) p(i) cos(i, j) / wdeg(i) to j.

    A cosine is a sum over terms, so what other speakers pass on is split by term as well.

    >>> from mavenrank.analysis.graph.network import network
    >>> vectors = sparse.csr_array([[1.0, 0], [0.6, 0.8]])
    >>> found = echoes(network(vectors, np.arange(2), 0.25, 0.15), vectors, np.arange(2), 0.15)
    >>> found.from_jumps.round(3).tolist(), found.from_others.round(3).tolist(), found.terms[1][0].tolist()
    ([0.075, 0.075], [0.425, 0.425], [0])
    """
    # Copies pass on alike, so all is counted by originals, each joined to itself for the sake of its copies.
    size, own = len(speaker), np.bincount(speaker)
    copies = np.bincount(graph.original, minlength=size)
    loop = ((copies > 1) & ~graph.blank).astype(np.float64)
    cosines = (graph.pairs + graph.pairs.T + sparse.diags_array(loop)).tocsr()
    cosines.eliminate_zeros()
    degree = cosines @ copies - loop
    passed = np.divide((1 - escape) * graph.scores, degree, out=np.zeros(size), where=degree > 0)
    holdings = sparse.csr_array((np.ones(size), (speaker, graph.original)), (len(own), size))
    linked = cosines.sign()

    inflow, reached = (holdings @ cosines).multiply(passed).tocsr(), holdings @ linked
    from_self = inflow.multiply(holdings).sum(axis=1) - holdings @ (loop * passed)
    from_others = _of_others(inflow, holdings, copies).sum(axis=1)
    own_edges = np.rint(reached.multiply(holdings).sum(axis=1) - holdings @ loop).astype(np.int64)
    return Echoes(
        from_jumps=own * (1 - passed @ (degree * copies)) / size,
        from_self=np.where(own_edges > 0, from_self, 0),
        from_others=from_others,
        edges=np.rint(reached @ copies - holdings @ loop).astype(np.int64),
        own_edges=own_edges,
        echoers=list(_echoers(inflow, holdings)),
        terms=list(_largest(_terms(linked.multiply(passed).tocsr(), holdings, copies, vectors), MOST_WORDS)),
    )


def _of_others(
    weights: sparse.csr_array, held: sparse.csr_array, copies: NDArray[np.intp]
) -> sparse.csr_array:
    """Each weight of an original, times its copies that the row's speaker does not hold."""
    return (weights.multiply(copies) - weights.multiply(held)).tocsr()


def _echoers(inflow: sparse.csr_array, holdings: sparse.csr_array) -> Iterator[Largest]:
    holders = holdings.T.tocsr()
    for start in range(0, inflow.shape[0], _BLOCK):
        flows = inflow[start : start + _BLOCK] @ holders
        rows = np.repeat(np.arange(flows.shape[0]) + start, np.diff(flows.indptr))
        flows.data[flows.indices == rows] = 0
        yield from _largest(flows, MOST_ECHOERS)


def _terms(
    passing: sparse.csr_array, holdings: sparse.csr_array, copies: NDArray[np.intp], vectors: sparse.csr_array
) -> sparse.csr_array:
    held, parts = holdings.tocoo(), []
    for start in range(0, held.nnz, _BLOCK):
        speakers, originals = held.row[start : start + _BLOCK], held.col[start : start + _BLOCK]
        heard = _of_others(passing[originals], holdings[speakers], copies) @ vectors
        parts.append(heard.multiply(vectors[originals]))
    by_speaker = sparse.csr_array((held.data, (held.row, np.arange(held.nnz))))
    return by_speaker @ sparse.vstack(parts, format="csr")


def _largest(amounts: sparse.csr_array, most: int) -> Iterator[Largest]:
    amounts.eliminate_zeros()
    for start, end in pairwise(amounts.indptr):
        places, values = amounts.indices[start:end], amounts.data[start:end]
        best = np.lexsort((places, -values))[:most]
        yield places[best], values[best]
