"""What an extra is computed from, and how its results become properties of MAVEN_OF."""

import datetime as dt
import json
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.mavens import Discussion, Mavens
from mavenrank.analysis.statistics.ranks import ranking
from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.topics.records import ChosenTopic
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


def offices(held: Iterable[str | None]) -> str | None:
    """All in which one speaker spoke, once each.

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

    def store(self, granularity: str = "speech", **columns: NDArray[Any] | list[Any]) -> Iterator[Step]:
        """Each column has an entry per speaker."""
        lists = [column if isinstance(column, list) else column.tolist() for column in columns.values()]
        rows = [
            (speaker, dict(zip(columns, row, strict=True)))
            for speaker, *row in zip(self.speakers, *lists, strict=True)
        ]
        where = {"topic": self.topic.id, "period": self.period, "granularity": granularity}
        for start in range(0, len(rows), _BATCH):
            yield "extras/standings", where | {"values": dict(rows[start : start + _BATCH])}

    def store_scores(self, granularity: str = "speech", **scores: NDArray[np.float64]) -> Iterator[Step]:
        """Scores that differ by rounding alone are stored equal, and so share a rank."""
        return self.store(granularity, **{name: ranking(each).score for name, each in scores.items()})


Graphs = Sequence[tuple[TopicPeriod, Mavens]]


@dataclass(frozen=True)
class Job:
    documents: Sequence[DocumentInfo]
    terms: TermCounts
    graphs: Graphs
    escape: float
    texts_of: Callable[[Sequence[DocumentInfo]], list[str]]
    colleagues: Callable[[], tuple[Colleagues, dict[str, str | None]]]
    map: Callable[..., Iterator[Any]]
    progress: Progress

    def for_each(
        self,
        title: str,
        task: Callable[..., Result],
        arguments: Callable[[TopicPeriod, Mavens], Iterable[Any]],
    ) -> Iterator[tuple[TopicPeriod, Mavens, Result]]:
        """`task` may run on another machine, so it gets only the `arguments` of its own graph."""
        results = self.map(operator.call, (partial(task, *arguments(*graph)) for graph in self.graphs))
        for done, ((part, mavens), result) in enumerate(zip(self.graphs, results, strict=True), 1):
            yield part, mavens, result
            self.progress(title, done, len(self.graphs))

    def days(self, part: TopicPeriod) -> NDArray[np.intp]:
        """The ordinal of each document's date, or 0."""
        dates = (self.documents[row].date for row in part.rows)
        return np.array([date.toordinal() if date else 0 for date in dates])

    def debates(self, part: TopicPeriod) -> NDArray[np.intp]:
        """Each document's debate, numbered from 0."""
        return np.unique([self.documents[row].debate for row in part.rows], return_inverse=True)[1]

    def store_settings(self, extra: str, **values: object) -> Step:
        return "extras/settings", {"properties": {f"{extra}_settings": json.dumps(values)}}
