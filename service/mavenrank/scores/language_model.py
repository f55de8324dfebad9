"""MavenRank with language models in place of the cosine, at both granularities."""

from mavenrank.scores.support.extra import BOTH, Extra, Job, ScoreKind, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.language_model import GENERATORS, SMOOTHING, speaker_scores

    for part, _, found in job.for_each(
        "Scoring by language models", speaker_scores, lambda part, _: (part.discussion(job.terms), job.escape)
    ):
        for granularity, scores in found.items():
            yield from part.store_scores(granularity, language_model=scores)
    yield job.store_settings("language_model", smoothing=SMOOTHING, generators=GENERATORS)


SCORE = ScoreKind(
    "language-model",
    "Language model",
    "MavenRank with language-model similarity in place of the cosine.",
    BOTH,
)
EXTRA = Extra("language-model", compute, (SCORE,), order=7)
