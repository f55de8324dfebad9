"""A 90% interval for each rank by `speech` score, and its chance of being in the top five."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.analysis.statistics import intervals as bootstrap
from mavenrank.pipeline.executor import Executor
from mavenrank.pipeline.findings import Findings, TopicPeriod
from mavenrank.pipeline.writer import Writer
from mavenrank.scores.graphs import for_each, settings, stored
from mavenrank_cypher.graph import Step


def steps(findings: Findings, executor: Executor, writer: Writer) -> Iterator[Step]:
    def arguments(part: TopicPeriod, mavens: Mavens) -> tuple[object, ...]:
        return mavens.documents, part.speaker, debates(findings, part), findings.parameters.escape

    return interval_steps(findings, executor, writer, "speech", bootstrap.speech_draws, arguments)


def interval_steps(
    findings: Findings,
    executor: Executor,
    writer: Writer,
    granularity: str,
    task: Callable[..., NDArray[np.float64]],
    arguments: Callable[[TopicPeriod, Mavens], tuple[object, ...]],
) -> Iterator[Step]:
    enough = [
        each for each in findings.graphs if debates(findings, each[0]).max() + 1 >= bootstrap.FEWEST_DEBATES
    ]
    title = f"Resampling debates ({granularity} scores)"
    for part, mavens, drawn in for_each(enough, task, arguments, executor, writer.progress, title):
        count = debates(findings, part).max() + 1
        found = bootstrap.intervals(mavens.rankings[granularity].rank, drawn, count)
        yield from stored(part, granularity, **vars(found), drawn_debates=np.full(len(part.speakers), count))
    yield settings(
        "intervals",
        draws=bootstrap.DRAWS,
        seed=bootstrap.SEED,
        level=bootstrap.LEVEL,
        fewest_debates=bootstrap.FEWEST_DEBATES,
    )


def debates(findings: Findings, part: TopicPeriod) -> NDArray[np.intp]:
    return np.unique([findings.documents[row].debate for row in part.rows], return_inverse=True)[1]
