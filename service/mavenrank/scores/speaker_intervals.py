"""The intervals of ranks by `speaker` score. They cost far more, as each draw has a graph of its own."""

from mavenrank.scores.intervals import COLUMNS, interval_steps
from mavenrank.scores.support.extra import Extra, Job, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.intervals import speaker_draws

    return interval_steps(
        job,
        "speaker",
        speaker_draws,
        lambda part, mavens: (
            part.discussion(job.terms),
            part.debates,
            mavens.speakers.threshold,
            job.escape,
        ),
    )


EXTRA = Extra("speaker-intervals", compute, columns=COLUMNS, order=2)
