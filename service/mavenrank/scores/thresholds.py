"""Each speaker's scores at a range of thresholds."""

from mavenrank.scores.support.extra import Extra, Job, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.mavens import THRESHOLDS, threshold_sweep

    for part, _, found in job.for_each(
        "Trying other thresholds", threshold_sweep, lambda part, _: (part.discussion(job.terms), job.escape)
    ):
        for granularity, scores in found.items():
            yield from part.store(granularity, threshold_scores=scores)
    yield job.store_settings("thresholds", thresholds=THRESHOLDS)


EXTRA = Extra("thresholds", compute, order=9)
