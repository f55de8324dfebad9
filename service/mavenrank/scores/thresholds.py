"""Each speaker's scores at a range of thresholds."""

from collections.abc import Iterator

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.graph.thresholds import THRESHOLDS, threshold_sweep
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import for_each, settings, stored
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    def arguments(part: TopicPeriod, _: Mavens) -> tuple[object, ...]:
        return part.discussion(findings.terms), findings.parameters.escape

    title = "Trying other thresholds"
    for part, _, found in for_each(
        findings.graphs, threshold_sweep, arguments, executor, writer.progress, title
    ):
        for granularity, scores in found.items():
            yield from stored(part, granularity, threshold_scores=scores)
    yield settings("thresholds", thresholds=THRESHOLDS)
