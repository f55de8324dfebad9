"""The first paper's two alternatives, at both granularities."""

from mavenrank.scores.support.extra import BOTH, Extra, Job, ScoreKind, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.centroid import centroid_scores
    from mavenrank.analysis.graph.reweighting import membership

    for done, (part, _) in enumerate(job.graphs, 1):
        counts, by_speaker = part.discussion(job.terms).counts, membership(part.speaker)
        found = {
            "speech": [by_speaker @ scores for scores in centroid_scores(counts, part.idf)],
            "speaker": list(centroid_scores(by_speaker @ counts, part.idf)),
        }
        for granularity, (distance, cosine) in found.items():
            yield from part.store_scores(granularity, centroid_distance=distance, centroid_cosine=cosine)
        job.progress("Comparing with centroids", done, len(job.graphs))


DISTANCE = ScoreKind(
    "centroid-distance",
    "Centroid distance",
    "How far their documents are from the topic's mean, farthest first.",
    BOTH,
)
COSINE = ScoreKind(
    "centroid-cosine", "Centroid cosine", "How closely their documents point towards the topic's mean.", BOTH
)
EXTRA = Extra("centroid", compute, (DISTANCE, COSINE), by_default=True, order=8)
