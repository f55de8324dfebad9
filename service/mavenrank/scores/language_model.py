"""MavenRank with language models in place of the cosine, at both granularities."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.language_model import GENERATORS, SMOOTHING, language_model_scores
from mavenrank.analysis.graph.mavens import Discussion, Mavens
from mavenrank.analysis.graph.reweighting import membership
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import for_each, settings, stored_scores
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    def arguments(part: TopicPeriod, _: Mavens) -> tuple[object, ...]:
        return part.discussion(findings.terms), findings.parameters.escape

    title = "Scoring by language models"
    for part, _, found in for_each(findings.graphs, _scores, arguments, executor, writer.progress, title):
        for granularity, scores in found.items():
            yield from stored_scores(part, granularity, language_model=scores)
    yield settings("language_model", smoothing=SMOOTHING, generators=GENERATORS)


def _scores(discussion: Discussion, escape: float) -> dict[str, NDArray[np.float64]]:
    counts, by_speaker = discussion.counts, membership(discussion.speaker)
    return {
        "speech": by_speaker @ language_model_scores(counts, discussion.text, escape),
        "speaker": language_model_scores(by_speaker @ counts, discussion.speaker_originals(), escape),
    }
