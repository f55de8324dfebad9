"""The first paper's two alternatives, at both granularities."""

from collections.abc import Iterator

from mavenrank.analysis.graph.centroid import centroid_scores
from mavenrank.analysis.graph.reweighting import membership
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import stored_scores
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    for done, (part, _) in enumerate(findings.graphs, 1):
        counts, by_speaker = part.discussion(findings.terms).counts, membership(part.speaker)
        found = {
            "speech": [by_speaker @ scores for scores in centroid_scores(counts, part.idf)],
            "speaker": list(centroid_scores(by_speaker @ counts, part.idf)),
        }
        for granularity, (distance, cosine) in found.items():
            yield from stored_scores(part, granularity, centroid_distance=distance, centroid_cosine=cosine)
        writer.progress("Comparing with centroids", done, len(findings.graphs))
