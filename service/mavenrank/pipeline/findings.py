"""The scores of every topic and period, before they are stored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.mavens import Discussion, Mavens, find_mavens
from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.weights import inverse_document_frequency
from mavenrank.pipeline.documents import Document
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.topics.records import Topic, Topics
from mavenrank_loaders.progress import Progress


@dataclass(frozen=True)
class TopicPeriod:
    """The documents of one graph. It holds no counts, so that all of a corpus's can be kept."""

    topic: Topic
    period: str
    rows: NDArray[np.intp]
    """Its documents' places among all documents, in time order."""
    speakers: list[str]
    """Ids, sorted."""
    documents: NDArray[np.intp]
    words: NDArray[np.int64]
    """How many documents and words each speaker has."""
    speaker: NDArray[np.intp]
    """For each document, a place in `speakers`."""
    text: NDArray[np.intp]
    columns: NDArray[np.intp]
    """The stems that the topic has in any period."""
    idf: NDArray[np.float64]

    def discussion(self, terms: TermCounts) -> Discussion:
        """All that a task needs, with the counts and the tf-idf vectors."""
        counts = terms.matrix[self.rows]
        place = np.empty(counts.shape[1], counts.indices.dtype)
        place[self.columns] = np.arange(len(self.columns))
        parts = counts.data, place[counts.indices], counts.indptr
        narrowed = sparse.csr_array(parts, (len(self.rows), len(self.columns)))
        return Discussion(narrowed, self.idf, self.speaker, self.text)


@dataclass(frozen=True)
class Findings:
    parameters: Parameters
    documents: Sequence[Document]
    terms: TermCounts
    topics: Topics
    graphs: list[tuple[TopicPeriod, Mavens]]
    """By topic, and within a topic by the date of each period's first document."""


def find(
    documents: Sequence[Document],
    terms: TermCounts,
    topics: Topics,
    parameters: Parameters,
    executor: Executor,
    progress: Progress,
) -> Findings:
    parts = list(_topic_periods(documents, terms, topics))
    task = partial(
        find_mavens, threshold=parameters.threshold, escape=parameters.escape, threads=executor.threads
    )
    graphs = []
    results = executor.map(task, (part.discussion(terms) for part in parts))
    for part, mavens in zip(parts, results, strict=True):
        graphs.append((part, mavens))
        progress("Scoring", len(graphs), len(parts))
    return Findings(parameters, documents, terms, topics, graphs)


def _topic_periods(documents: Sequence[Document], terms: TermCounts, topics: Topics) -> Iterator[TopicPeriod]:
    for number, topic in enumerate(topics.topics):
        of_topic = np.flatnonzero(topics.winner == number)
        counts = terms.matrix[of_topic]
        columns = np.flatnonzero(counts.sum(axis=0))
        idf = inverse_document_frequency(counts)[columns]
        by_period = defaultdict(list)
        for row in of_topic.tolist():
            by_period[documents[row].period].append(row)
        for period, rows in by_period.items():
            speakers, speaker = _numbered([documents[row].speaker for row in rows])
            _, text = _numbered([documents[row].digest for row in rows])
            words = np.bincount(speaker, [documents[row].words for row in rows]).astype(np.int64)
            yield TopicPeriod(
                topic,
                period,
                np.array(rows),
                speakers,
                np.bincount(speaker),
                words,
                speaker,
                text,
                columns,
                idf,
            )


def _numbered(labels: list[str]) -> tuple[list[str], NDArray[np.intp]]:
    place = {label: number for number, label in enumerate(sorted(set(labels)))}
    return list(place), np.array([place[label] for label in labels])
