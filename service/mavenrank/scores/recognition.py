"""MENTIONS edges, and the two scores that rest on them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mavenrank.scores.support.extra import Extra, Job, ScoreKind, Steps

_DOCUMENTS_AT_ONCE = 5000


def compute(job: Job) -> Steps:
    from mavenrank.analysis.graph.prominence import NAMING_WEIGHT

    named = list(_named(job))
    naming = [row for row, speakers in enumerate(named) if speakers]
    for start in range(0, len(naming), _DOCUMENTS_AT_ONCE):
        rows = naming[start : start + _DOCUMENTS_AT_ONCE]
        ids = [job.documents[row].id for row in rows]
        yield "extras/mentions", {"ids": ids, "named": [named[row] for row in rows]}
    by_period = defaultdict(list)
    for graph in job.graphs:
        by_period[graph[0].period].append(graph)
    for graphs in by_period.values():
        yield from _scores(replace(job, graphs=graphs), named)
    yield job.store_settings("recognition", naming_weight=NAMING_WEIGHT)


def _named(job: Job) -> Iterator[list[str]]:
    from mavenrank.analysis.batches import batches
    from mavenrank.words.numbered import BATCH_WORDS

    documents = job.documents
    job.progress("Finding whom speakers name", 0, len(documents))
    colleagues, chambers = job.colleagues()
    for run in batches([document.words for document in documents], BATCH_WORDS):
        texts = job.words.take(range(run.start, run.stop)).texts()
        for document, text in zip(documents[run], texts, strict=True):
            yield sorted(
                colleagues.named_in(text, document.date, chambers[document.debate]) - {document.speaker}
            )
        job.progress("Finding whom speakers name", run.stop, len(documents))


def _scores(job: Job, named: list[list[str]]) -> Steps:
    """Score one period. Prominence is the joined score, plus what it borrows from kindred topics."""
    import numpy as np
    from scipy import sparse

    from mavenrank.analysis.graph.prominence import joined, kinship, recognition, topic_centroids

    parts = [part for part, _ in job.graphs]
    everyone = sorted({speaker for part in parts for speaker in part.speakers})
    column = {speaker: place for place, speaker in enumerate(everyone)}
    columns = [[column[speaker] for speaker in part.speakers] for part in parts]
    own, recognised = sparse.lil_array((len(parts), len(everyone))), []
    for number, (part, mavens) in enumerate(job.graphs):
        namings = ((job.documents[row].speaker, who) for row in part.rows for who in named[row])
        recognised.append(recognition(part.speakers, namings))
        own[[number], columns[number]] = joined(mavens.rankings["speech"].score, recognised[-1])
    substantive = np.array([not part.topic.procedural for part in parts])
    centroids = topic_centroids(job.terms.matrix, [part.rows for part in parts])
    weights, own = kinship(centroids, substantive) + np.eye(len(parts)), own.tocsr()
    for number, part in enumerate(parts):
        prominence = (weights[number] @ own)[columns[number]]
        yield from part.store_scores(recognition=recognised[number], prominence=prominence / prominence.sum())


SCORES = (
    ScoreKind("recognition", "Recognition", "How many colleagues name them on the topic, in praise or not."),
    ScoreKind(
        "prominence", "Prominence", "Recognition joined with MavenRank, on this topic and on kindred ones."
    ),
)
EXTRA = Extra("recognition", compute, SCORES, by_default=True, order=5)
