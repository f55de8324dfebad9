"""What an analysis reads from the graph."""

import datetime as dt
import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from mavenrank.pipeline.documents import Document, in_time_order
from mavenrank.pipeline.topics.records import SpeechLabel, Topic, Topics
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key

# The driver spends more on a record than on its values, so statements return many values in one.
_PAGE = 20_000


def read_documents(graph: Graph, corpus: str) -> list[Document]:
    return in_time_order(
        Document(id, debate, row["speaker"], row["name"], period, date and dt.date.fromisoformat(date), *rest)
        for row in graph.stream("analysis/documents", prefix=key(corpus))
        for id, debate, period, date, *rest in row["documents"]
    )


def read_texts(graph: Graph, corpus: str, documents: Sequence[Document]) -> list[str]:
    return ["\n".join(texts) for texts in _each(graph, "analysis/texts", corpus, documents)]


def read_speeches(graph: Graph, corpus: str, documents: Sequence[Document]) -> list[list[SpeechLabel]]:
    found = _each(graph, "analysis/speeches", corpus, documents)
    return [[SpeechLabel(*speech) for speech in speeches] for speeches in found]


def read_topics(graph: Graph, corpus: str, analysis: Row, documents: Sequence[Document]) -> Topics:
    """The topics of a stored analysis, as they were when it chose them."""
    place = {document.id: row for row, document in enumerate(documents)}
    topics, winner, probability = [], np.zeros(len(documents), np.intp), np.zeros(len(documents))
    for number, row in enumerate(graph.stream("analysis/topics", key=key(corpus, analysis["id"]))):
        listed = tuple(row["keywords"]), tuple(row["committees"])
        topics.append(Topic(row["id"], row["name"], *listed, row["procedural"]))
        rows = [place[document] for document in row["documents"]]
        winner[rows], probability[rows] = number, row["probabilities"]
    return Topics(topics, winner, probability, json.loads(analysis["parameters"])["topic_model"])


def _each(graph: Graph, statement: str, corpus: str, documents: Sequence[Document]) -> Iterator[Any]:
    for start in range(0, len(documents), _PAGE):
        ids = [document.id for document in documents[start : start + _PAGE]]
        found = dict(graph.read(statement, prefix=key(corpus), ids=ids)[0]["found"])
        yield from (found[document] for document in ids)
