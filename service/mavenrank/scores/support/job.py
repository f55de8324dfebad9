"""The documents of one graph, the figures that its speakers get, and what an extra is computed from."""

import datetime as dt
import json
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, NamedTuple, Self, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.analysis.graph.mavens import Discussion, Mavens
from mavenrank.analysis.statistics.ranks import ranking
from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.weights import inverse_document_frequency
from mavenrank.analysis.topics.records import ChosenTopic
from mavenrank.words.numbered import Words
from mavenrank_cypher.graph import Step
from mavenrank_loaders.progress import Progress
from mavenrank_loaders.stored import Colleagues

Result = TypeVar("Result")
_BATCH = 20_000


class DocumentInfo(NamedTuple):
    """What an analysis needs to know of a document, apart from its words."""

    id: str
    debate: str
    speaker: str
    speaker_name: str
    period: str
    date: dt.date | None
    party: str | None
    words: int
    digest: str
    office: str | None = None
    hour: str | None = None
    """The question time that it was said in, if any."""

    @property
    def counted_debate(self) -> str:
        """The debate that it counts under as evidence. The questions of one hour are not independent."""
        return self.hour or self.debate


def offices(held: Iterable[str | None]) -> str | None:
    """Join the offices in which one speaker spoke, naming each once.

    >>> offices(["Whip", None, "Whip; Minister"]), offices([None])
    ('Whip; Minister', None)
    """
    return "; ".join(dict.fromkeys(office for each in held if each for office in each.split("; "))) or None


@dataclass(frozen=True)
class TopicPeriod:
    """The documents of one graph. It holds no counts, so that all of a corpus's can be kept."""

    topic: ChosenTopic
    period: str
    rows: NDArray[np.intp]
    """Its documents' places among all documents, in time order."""
    said: list[DocumentInfo]
    """Those documents."""
    speakers: list[str]
    """Ids, sorted."""
    speaker: NDArray[np.intp]
    """For each document, a place in `speakers`."""
    columns: NDArray[np.intp]
    """The stems that the topic has in any period."""
    idf: NDArray[np.float64]

    @classmethod
    def all_of(
        cls,
        topic: ChosenTopic,
        rows_by_period: Mapping[str, list[int]],
        documents: Sequence[DocumentInfo],
        terms: TermCounts,
    ) -> Iterator[Self]:
        """Make one for each period of a topic. They share the idf of all the topic's documents."""
        counts = terms.matrix[np.array([row for rows in rows_by_period.values() for row in rows], np.intp)]
        columns = np.flatnonzero(counts.sum(axis=0))
        idf = inverse_document_frequency(counts)[columns]
        for period, rows in rows_by_period.items():
            said = [documents[row] for row in rows]
            yield cls(
                topic, period, np.array(rows), said, *_numbered([one.speaker for one in said]), columns, idf
            )

    @property
    def documents(self) -> NDArray[np.intp]:
        """How many documents each speaker has."""
        return np.bincount(self.speaker)

    @property
    def words(self) -> NDArray[np.int64]:
        """How many words each speaker has."""
        return np.bincount(self.speaker, [one.words for one in self.said]).astype(np.int64)

    @cached_property
    def debates(self) -> NDArray[np.intp]:
        """Each document's debate, numbered from 0. A question time counts as one."""
        return _numbered([one.counted_debate for one in self.said])[1]

    @property
    def days(self) -> NDArray[np.intp]:
        """The ordinal of each document's date, or 0."""
        return np.array([one.date.toordinal() if one.date else 0 for one in self.said])

    def evidence(self, mavens: Mavens, granularity: str) -> Evidence:
        return mavens.graph(granularity).evidence(int(self.debates.max()) + 1)

    def standings(self, mavens: Mavens, granularity: str) -> dict[str, list[Any]]:
        """Assemble each speaker's figures, as columns. Stored rankings and all others are made of these."""
        names, parties, held = {}, {}, defaultdict(list)
        for one in self.said:
            names[one.speaker] = one.speaker_name
            if one.party:
                parties[one.speaker] = one.party
            if one.office:
                held[one.speaker].append(one.office)
        numbers = vars(mavens.rankings[granularity]) | {"documents": self.documents, "words": self.words}
        return {
            "id": self.speakers,
            "name": [names[speaker] for speaker in self.speakers],
            "party": [parties.get(speaker) for speaker in self.speakers],
            "office": [offices(held[speaker]) for speaker in self.speakers],
            "question_share": self._question_shares(mavens, granularity),
            **{name: values.tolist() for name, values in numbers.items()},
        }

    def _question_shares(self, mavens: Mavens, granularity: str) -> list[float | None]:
        """How much of each score comes from question time. Only a sum over documents can be split so."""
        if granularity != "speech":
            return [None] * len(self.speakers)
        scores, in_questions = mavens.documents.scores, [one.hour is not None for one in self.said]
        whole, part = (np.bincount(self.speaker, each) for each in (scores, scores * in_questions))
        return list(np.divide(part, whole, out=np.zeros(len(whole)), where=whole > 0).tolist())

    def discussion(self, terms: TermCounts) -> Discussion:
        """Gather all that scoring needs, with counts of the topic's own stems only."""
        counts = terms.matrix[self.rows]
        place = np.empty(counts.shape[1], counts.indices.dtype)
        place[self.columns] = np.arange(len(self.columns))
        parts = counts.data, place[counts.indices], counts.indptr
        narrowed = sparse.csr_array(parts, (len(self.rows), len(self.columns)))
        return Discussion(narrowed, self.idf, self.speaker, _numbered([one.digest for one in self.said])[1])

    def store(self, granularity: str = "speech", **columns: NDArray[Any] | list[Any]) -> Iterator[Step]:
        """Add columns, each with an entry per speaker, to the properties of MAVEN_OF."""
        lists = [column if isinstance(column, list) else column.tolist() for column in columns.values()]
        rows = [
            (speaker, dict(zip(columns, row, strict=True)))
            for speaker, *row in zip(self.speakers, *lists, strict=True)
        ]
        where = {"topic": self.topic.id, "period": self.period, "granularity": granularity}
        for start in range(0, len(rows), _BATCH):
            yield "extras/standings", where | {"values": dict(rows[start : start + _BATCH])}

    def store_scores(self, granularity: str = "speech", **scores: NDArray[np.float64]) -> Iterator[Step]:
        """Store scores to rank by. Those that differ by rounding alone are made equal, to share a rank."""
        return self.store(granularity, **{name: ranking(each).score for name, each in scores.items()})


def _numbered(labels: list[str]) -> tuple[list[str], NDArray[np.intp]]:
    place = {label: number for number, label in enumerate(sorted(set(labels)))}
    return list(place), np.array([place[label] for label in labels])


Graphs = Sequence[tuple[TopicPeriod, Mavens]]


@dataclass(frozen=True)
class Job:
    documents: Sequence[DocumentInfo]
    terms: TermCounts
    graphs: Graphs
    escape: float
    words: Words
    """A text for each document."""
    colleagues: Callable[[], tuple[Colleagues, dict[str, str | None]]]
    map: Callable[..., Iterator[Any]]
    progress: Progress

    def for_each(
        self,
        title: str,
        task: Callable[..., Result],
        arguments: Callable[[TopicPeriod, Mavens], Iterable[Any]],
    ) -> Iterator[tuple[TopicPeriod, Mavens, Result]]:
        """Run `task` on each graph. It may run on another machine, so it gets only its own `arguments`."""
        results = self.map(operator.call, (partial(task, *arguments(*graph)) for graph in self.graphs))
        for done, ((part, mavens), result) in enumerate(zip(self.graphs, results, strict=True), 1):
            yield part, mavens, result
            self.progress(title, done, len(self.graphs))

    def store_settings(self, extra: str, **values: object) -> Step:
        return "analysis/set", {"properties": {f"{extra}_settings": json.dumps(values)}}
