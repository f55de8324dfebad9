"""What extras share: a task for each graph, and its results as properties of MAVEN_OF."""

import json
import operator
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.statistics.ranks import ranking
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank_cypher.graph import Step
from mavenrank_loaders.progress import Progress

Result = TypeVar("Result")
Graphs = Sequence[tuple[TopicPeriod, Mavens]]
_BATCH = 20_000


def for_each(
    graphs: Graphs,
    task: Callable[..., Result],
    arguments: Callable[[TopicPeriod, Mavens], Iterable[object]],
    executor: Executor,
    progress: Progress,
    title: str,
) -> Iterator[tuple[TopicPeriod, Mavens, Result]]:
    """`task` may run on another machine, so it gets only the `arguments` of its own graph."""
    results = executor.map(operator.call, (partial(task, *arguments(*graph)) for graph in graphs))
    for done, ((part, mavens), result) in enumerate(zip(graphs, results, strict=True), 1):
        yield part, mavens, result
        progress(title, done, len(graphs))


def stored(
    part: TopicPeriod, granularity: str = "speech", **columns: NDArray[Any] | list[Any]
) -> Iterator[Step]:
    """Each column has an entry per speaker."""
    lists = [column if isinstance(column, list) else column.tolist() for column in columns.values()]
    rows = [
        (speaker, dict(zip(columns, row, strict=True)))
        for speaker, *row in zip(part.speakers, *lists, strict=True)
    ]
    where = {"topic": part.topic.id, "period": part.period, "granularity": granularity}
    for start in range(0, len(rows), _BATCH):
        yield "extras/standings", where | {"values": dict(rows[start : start + _BATCH])}


def stored_scores(
    part: TopicPeriod, granularity: str = "speech", **scores: NDArray[np.float64]
) -> Iterator[Step]:
    """Scores that differ by rounding alone are stored equal, and so share a rank."""
    return stored(part, granularity, **{name: ranking(each).score for name, each in scores.items()})


def settings(extra: str, **values: object) -> Step:
    return "extras/settings", {"properties": {f"{extra}_settings": json.dumps(values)}}


def days(findings: Findings, part: TopicPeriod) -> NDArray[np.intp]:
    """The ordinal of each document's date, or 0."""
    dates = (findings.documents[row].date for row in part.rows)
    return np.array([date.toordinal() if date else 0 for date in dates])
