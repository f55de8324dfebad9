"""A 90% interval for each rank by `speech` score, and its chance of being in the top five."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from mavenrank.scores.support.extra import Extra, Job, Steps

COLUMNS = {"best_rank": int, "worst_rank": int, "top_five": float}


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.intervals import speech_draws

    return interval_steps(
        job,
        "speech",
        speech_draws,
        lambda part, mavens: (mavens.documents, part.speaker, part.debates, job.escape),
    )


def interval_steps(
    job: Job, granularity: str, task: Callable[..., Any], arguments: Callable[..., Any]
) -> Steps:
    from mavenrank.analysis.graph.evidence import FEWEST_DEBATES
    from mavenrank.analysis.graph.intervals import DRAWS, LEVEL, SEED, intervals

    # With fewer, the draws are too much alike, and the intervals would claim too much.
    job = replace(job, graphs=[each for each in job.graphs if each[0].debates.max() + 1 >= FEWEST_DEBATES])
    for part, mavens, drawn in job.for_each(f"Resampling debates ({granularity} scores)", task, arguments):
        count = int(part.debates.max()) + 1
        found = intervals(mavens.rankings[granularity].rank, drawn, count)
        yield from part.store(granularity, **vars(found), drawn_debates=[count] * len(part.speakers))
    yield job.store_settings("intervals", draws=DRAWS, seed=SEED, level=LEVEL, fewest_debates=FEWEST_DEBATES)


EXTRA = Extra("intervals", compute, columns=COLUMNS, by_default=True, order=1)
