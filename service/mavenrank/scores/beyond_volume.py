"""How far each speaker is above what as many random documents would score."""

from mavenrank.scores.support.extra import Extra, Job, ScoreKind, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.beyond_volume import beyond_volume

    for part, mavens in job.graphs:
        yield from part.store_scores(beyond_volume=beyond_volume(mavens.documents.scores, part.speaker))


SCORE = ScoreKind(
    "beyond-volume",
    "Beyond volume",
    "How far their MavenRank is above that of as many random documents, in standard deviations.",
)
EXTRA = Extra("beyond-volume", compute, (SCORE,), by_default=True, order=3)
