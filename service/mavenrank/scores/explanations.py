"""Who echoes each speaker, on which words, and how much they echo themselves."""

from collections.abc import Iterator

import numpy as np

from mavenrank.analysis.graph.echoes import echoes
from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import for_each, stored
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    def arguments(part: TopicPeriod, mavens: Mavens) -> tuple[object, ...]:
        vectors = part.discussion(findings.terms).vectors()
        return mavens.documents, vectors, part.speaker, findings.parameters.escape

    words = np.array(findings.terms.words, object)
    for part, _, found in for_each(
        findings.graphs, echoes, arguments, executor, writer.progress, "Tracing echoes"
    ):
        yield from stored(
            part,
            from_jumps=found.from_jumps,
            from_self=found.from_self,
            from_others=found.from_others,
            edges=found.edges,
            own_edges=found.own_edges,
            echoers=[[part.speakers[place] for place in places] for places, _ in found.echoers],
            echoer_amounts=[amounts.tolist() for _, amounts in found.echoers],
            echo_words=[words[part.columns[places]].tolist() for places, _ in found.terms],
            echo_word_amounts=[amounts.tolist() for _, amounts in found.terms],
        )
