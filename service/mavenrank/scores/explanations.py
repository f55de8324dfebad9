"""Who echoes each speaker, on which words, and how much they echo themselves."""

from mavenrank.scores.support.extra import Extra, Job, Steps

COLUMNS = dict.fromkeys(["from_jumps", "from_self", "from_others"], float)


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.echoes import echoes

    for part, _, found in job.for_each(
        "Tracing echoes",
        echoes,
        lambda part, mavens: (
            mavens.documents,
            part.discussion(job.terms).vectors(),
            part.speaker,
            job.escape,
        ),
    ):
        yield from part.store(
            **{name: getattr(found, name) for name in [*COLUMNS, "edges", "own_edges"]},
            echoers=[[part.speakers[place] for place in places] for places, _ in found.echoers],
            echoer_amounts=[amounts.tolist() for _, amounts in found.echoers],
            echo_words=[[job.terms.words[at] for at in part.columns[places]] for places, _ in found.terms],
            echo_word_amounts=[amounts.tolist() for _, amounts in found.terms],
        )


EXTRA = Extra("explanations", compute, columns=COLUMNS, by_default=True, order=4)
