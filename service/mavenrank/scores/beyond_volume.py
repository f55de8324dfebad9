"""How far each speaker is above what as many random documents would score."""

from collections.abc import Iterator

from mavenrank.analysis.graph.beyond_volume import beyond_volume
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import stored_scores
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    for part, mavens in findings.graphs:
        yield from stored_scores(part, beyond_volume=beyond_volume(mavens.documents.scores, part.speaker))
