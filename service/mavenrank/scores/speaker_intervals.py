"""The intervals of ranks by `speaker` score. They cost far more, as each draw has a graph of its own."""

from collections.abc import Iterator

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.statistics.intervals import speaker_draws
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.intervals import debates, interval_steps
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    def arguments(part: TopicPeriod, _: Mavens) -> tuple[object, ...]:
        chosen = findings.parameters
        return part.discussion(findings.terms), debates(findings, part), chosen.threshold, chosen.escape

    return interval_steps(findings, executor, writer, "speaker", speaker_draws, arguments)
