"""Who echoes each speaker, on which words, and how much they echo themselves."""

from collections import defaultdict
from collections.abc import Iterable

from mavenrank.scores.support.extra import Extra, Job, Steps

COLUMNS = dict.fromkeys(["from_jumps", "from_self", "from_others"], float)


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.echoes import echoes

    traced = job.for_each(
        "Tracing echoes",
        echoes,
        lambda part, mavens: (
            mavens.documents,
            part.discussion(job.terms).vectors(),
            part.speaker,
            job.escape,
        ),
    )
    graphs = [
        (part, found, [[job.terms.words[at] for at in part.columns[places]] for places, _ in found.terms])
        for part, _, found in traced
    ]
    spelt = job.terms.spell(form for *_, forms in graphs for own in forms for form in own)
    for part, found, forms in graphs:
        words = [
            _summed(map(spelt.__getitem__, own), amounts.tolist())
            for own, (_, amounts) in zip(forms, found.terms, strict=True)
        ]
        yield from part.store(
            **{name: getattr(found, name) for name in [*COLUMNS, "edges", "own_edges"]},
            echoers=[[part.speakers[place] for place in places] for places, _ in found.echoers],
            echoer_amounts=[amounts.tolist() for _, amounts in found.echoers],
            echo_words=[list(each) for each in words],
            echo_word_amounts=[list(each.values()) for each in words],
        )


def _summed(words: Iterable[str], amounts: list[float]) -> dict[str, float]:
    """Add up the parts of each hyphenated word, largest first, and leave out numbers."""
    from mavenrank.words.spelling import is_wording

    sums: defaultdict[str, float] = defaultdict(float)
    for word, amount in zip(words, amounts, strict=True):
        if is_wording(word):
            sums[word] += amount
    return dict(sorted(sums.items(), key=lambda each: -each[1]))


EXTRA = Extra("explanations", compute, columns=COLUMNS, by_default=True, order=4)
