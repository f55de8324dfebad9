"""Scores over a sliding window, and the walk back in time."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.graph.network import Network
from mavenrank.analysis.graph.origination import origination
from mavenrank.analysis.graph.windows import Course, course, windows
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import days, for_each, settings, stored, stored_scores
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    dated = defaultdict(list)
    for document in findings.documents:
        if document.date:
            dated[document.period].append(document.date.toordinal())
    # All topics of a period share their windows, so that they can be laid side by side.
    spans = {period: windows(min(each), max(each)) for period, each in dated.items()}

    def arguments(part: TopicPeriod, mavens: Mavens) -> tuple[object, ...]:
        when = days(findings, part), spans.get(part.period)
        return mavens.documents, part.speaker, *when, findings.parameters.escape

    results = for_each(findings.graphs, _over_time, arguments, executor, writer.progress, "Scoring over time")
    for part, _, (credit, found) in results:
        yield from stored_scores(part, origination=credit)
        if found:
            yield from stored(part, **{f"window_{name}": values for name, values in vars(found).items()})
    dates = {
        period: [[str(dt.date.fromordinal(day)) for day in span] for span in each]
        for period, each in spans.items()
    }
    yield settings("over_time", windows=dates)


def _over_time(
    graph: Network,
    speaker: NDArray[np.intp],
    day: NDArray[np.intp],
    spans: list[tuple[int, int]] | None,
    escape: float,
) -> tuple[NDArray[np.float64], Course | None]:
    return origination(graph, speaker, day, escape), course(
        graph, speaker, day, spans, escape
    ) if spans else None
