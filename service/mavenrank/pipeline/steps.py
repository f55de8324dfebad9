"""An analysis as statements with their parameters.

Edges go as parallel lists of places in a list of nodes, so that Neo4j looks each node up once.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.graph.network import Network
from mavenrank.pipeline.compute import ScoredCorpus
from mavenrank.scores.support.job import TopicPeriod
from mavenrank_cypher.graph import Row, Step

_BATCH = 25_000


def topic_rows(corpus: ScoredCorpus, periods: Sequence[str]) -> list[Row]:
    found = []
    for number, topic in enumerate(corpus.topics.topics):
        spoken_in = Counter(corpus.documents[row].period for row in corpus.topics.rows_of(number))
        own = {"documents": spoken_in.total(), "periods": [each for each in periods if each in spoken_in]}
        found.append(vars(topic) | own | {"number": number + 1})
    return found


def about_steps(corpus: ScoredCorpus, part: TopicPeriod, mavens: Mavens) -> Iterator[Step]:
    ids, probabilities = (
        [document.id for document in part.said],
        corpus.topics.probability[part.rows].tolist(),
    )
    for batch in _batches(ids=ids, scores=mavens.documents.scores.tolist(), probabilities=probabilities):
        yield "analysis/about", {"topic": part.topic.id, "period": part.period, **batch}


def similarity_steps(part: TopicPeriod, mavens: Mavens) -> Iterator[Step]:
    ids = np.array([document.id for document in part.said], object)
    for batch in _edges(ids, *_similar(mavens.documents)):
        yield "analysis/similar_to", batch
    for batch in _edges(ids, *_copies(mavens.documents)):
        yield "analysis/same_as", batch


def speaker_steps(part: TopicPeriod, mavens: Mavens) -> Iterator[Step]:
    """Write the speakers' graph, and their standings at both granularities."""
    ids = np.array(part.speakers, object)
    copies, originals, cosines = _copies(mavens.speakers)
    alike = copies[cosines > 0], originals[cosines > 0], cosines[cosines > 0]
    for batch in chain(_edges(ids, *_similar(mavens.speakers)), _edges(ids, *alike)):
        yield "analysis/speaks_like", {"topic": part.topic.id, "period": part.period, **batch}
    for granularity in mavens.rankings:
        columns, graph = part.standings(mavens, granularity), part.evidence(mavens, granularity).columns()
        del columns["name"]
        where = {"topic": part.topic.id, "period": part.period, "granularity": granularity, "graph": graph}
        for batch in _batches(ids=columns.pop("id"), **columns):
            yield "analysis/maven_of", where | batch


_Edges = tuple[NDArray[np.intp], NDArray[np.intp], NDArray[np.float64]]


def _similar(network: Network) -> _Edges:
    pairs = network.pairs.tocoo()
    return pairs.row, pairs.col, pairs.data


def _copies(network: Network) -> _Edges:
    copies = network.copies()
    return copies, network.original[copies], np.where(network.blank[copies], 0.0, 1.0)


def _edges(
    ids: NDArray[np.object_],
    sources: NDArray[np.intp],
    targets: NDArray[np.intp],
    cosines: NDArray[np.float64],
) -> Iterator[Row]:
    for start in range(0, len(cosines), _BATCH):
        batch = slice(start, start + _BATCH)
        nodes, ends = np.unique([sources[batch], targets[batch]], return_inverse=True)
        first, second = ends.reshape(2, -1).tolist()
        yield {
            "ids": ids[nodes].tolist(),
            "sources": first,
            "targets": second,
            "cosines": cosines[batch].tolist(),
        }


def _batches(**columns: list[Any]) -> Iterator[Row]:
    for start in range(0, len(columns["ids"]), _BATCH):
        yield {name: column[start : start + _BATCH] for name, column in columns.items()}
