"""What an analysis reads from the graph."""

import datetime as dt
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.records import ChosenTopic, SpeechLabel, Topics
from mavenrank.pipeline.state import corpus_state
from mavenrank.pipeline.topics.history import History, family_of
from mavenrank.pipeline.topics.refresh import Earlier
from mavenrank.scores.support.job import DocumentInfo
from mavenrank.words.numbered import Words
from mavenrank.words.store import stored_words
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.progress import Progress

# The driver spends more on a record than on its values, so statements return many values in one.
_PAGE = 20_000


@dataclass
class StoredSource:
    graph: Graph
    corpus: str
    ping: Ping
    language: str | None
    same_topics: Row | None
    """The stored analysis, if its topics still hold."""
    home: Path | None = None
    tokenised: int = 0

    def documents(self) -> list[DocumentInfo]:
        return [
            DocumentInfo(
                id, debate, row["speaker"], row["name"], period, day and dt.date.fromisoformat(day), *rest
            )
            for row in self.graph.stream("analysis/documents", prefix=key(self.corpus))
            for id, debate, period, day, *rest in row["documents"]
        ]

    def words_of(self, documents: Sequence[DocumentInfo], stemmer: Stemmer, progress: Progress) -> Words:
        stored = stored_words(self.graph, self.corpus, self.home, progress)
        self.tokenised = stored.newly_split
        return stored.of_documents(self.graph, self.corpus, [each.id for each in documents]).stemmed_by(
            stemmer
        )

    def speeches_of(self, documents: Sequence[DocumentInfo]) -> list[list[SpeechLabel]]:
        return [[SpeechLabel(*one) for one in row] for row in self._each("analysis/speeches", documents)]

    def titles(self) -> dict[str, str]:
        return dict(self.graph.read("analysis/titles", prefix=key(self.corpus))[0]["titles"])

    def earlier_topics(self, documents: Sequence[DocumentInfo]) -> Earlier | None:
        if not (analysis := corpus_state(self.graph, self.corpus)["current"]):
            return None
        place = {document.id: row for row, document in enumerate(documents)}
        topics, winner, probability = [], np.full(len(documents), -1, np.intp), np.zeros(len(documents))
        for number, row in enumerate(
            self.graph.stream("analysis/topics", key=key(self.corpus, analysis["id"]))
        ):
            listed = tuple(row["keywords"]), tuple(row["committees"])
            topics.append(ChosenTopic(row["id"], row["name"], *listed, row["procedural"]))
            rows = [place[document] for document in row["documents"]]
            winner[rows], probability[rows] = number, row["probabilities"]
        chosen = json.loads(analysis["parameters"])
        stored = Topics(topics, winner, probability, chosen["topic_model"])
        return Earlier(stored, family_of(chosen["topics"]), History.of(analysis), bool(self.same_topics))

    def _each(self, statement: str, documents: Sequence[DocumentInfo]) -> Iterator[Any]:
        for start in range(0, len(documents), _PAGE):
            ids = [document.id for document in documents[start : start + _PAGE]]
            found = dict(self.graph.read(statement, prefix=key(self.corpus), ids=ids)[0]["found"])
            yield from (found[document] for document in ids)
