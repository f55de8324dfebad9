"""Scores over a sliding window."""

import datetime as dt
from collections import defaultdict

from mavenrank.scores.support.extra import Extra, Job, Steps


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.windows import over_time, windows

    dated = defaultdict(list)
    for document in job.documents:
        if document.date:
            dated[document.period].append(document.date.toordinal())
    # All topics of a period share their windows, so that they can be laid side by side.
    spans = {period: windows(min(each), max(each)) for period, each in dated.items()}
    for part, _, columns in job.for_each(
        "Scoring over time",
        over_time,
        lambda part, mavens: (
            mavens.documents,
            part.speaker,
            part.days,
            spans.get(part.period, []),
            job.escape,
        ),
    ):
        yield from part.store("speech", **columns)
    dates = {
        period: [[str(dt.date.fromordinal(day)) for day in span] for span in each]
        for period, each in spans.items()
    }
    yield job.store_settings("over_time", windows=dates)


EXTRA = Extra("over-time", compute, by_default=True, order=6)
