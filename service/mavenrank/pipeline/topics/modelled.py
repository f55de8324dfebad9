"""Topics from the mixture model: found in the text, or anchored by a scheme."""

from collections.abc import Callable
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import threadpool_limits

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.analysis.topics.clusters import clustered_start
from mavenrank.analysis.topics.keywords import keywords
from mavenrank.analysis.topics.mixture import Start, fit_mixture
from mavenrank.analysis.topics.procedure import procedural_topics
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput, Topics
from mavenrank.analysis.topics.remainder import with_remainder
from mavenrank.analysis.topics.seeds import Seed, seeded_start
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import UNDATED, Occasions
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.naming import showable, with_keywords
from mavenrank.pipeline.topics.scheme import Scheme
from mavenrank_loaders.ids import digest
from mavenrank_loaders.progress import Progress

_SETTINGS = ModelSettings()
_NAME_WORDS = 3
_TASK = "Finding topics"
# A corpus with this many stems has at least this share of the seeds of any scheme in its language.
_RICH_VOCABULARY, _SEEDS_EXPECTED = 5_000, 0.25


def found_topics(count: int | None, documents: TopicInput, terms: TermCounts, progress: Progress) -> Topics:
    """Numbered from 1, the topic with most words first and procedure last."""
    if count and count > len(documents.ids):
        raise InvalidRequestError(
            f"{count} topics need as many documents, and the corpus has {len(documents.ids)}.",
            "Ask for fewer, or use `topics='auto'`.",
        )
    chances = _fit(
        documents, terms, progress, lambda counts, debates: clustered_start(counts, debates, count, _SETTINGS)
    )
    labels, count = chances.argmax(axis=1), chances.shape[1]
    columns = keywords(terms.matrix, labels, count, showable(documents, terms))
    procedural = procedural_topics(terms.matrix, labels, columns)
    order = np.lexsort((-np.bincount(labels, terms.matrix.sum(axis=1), count), np.array(procedural)))
    topics: list[ChosenTopic] = []
    for number, found in enumerate(order, 1):
        telling = tuple(terms.words[column] for column in columns[found])
        name = ", ".join(telling[:_NAME_WORDS])
        if procedural[found]:
            name = f"Procedure ({name})" if name else "Procedure"
        if not name or any(name == topic.name for topic in topics):
            name = f"{name or 'Topic'} {number}"
        topics.append(ChosenTopic(str(number), name, telling, procedural=procedural[found]))
    return Topics(topics, np.argsort(order)[labels], chances.max(axis=1), {"model": asdict(_SETTINGS)})


def anchored_topics(
    scheme: Scheme, documents: TopicInput, terms: TermCounts, stemmer: Stemmer, progress: Progress
) -> Topics:
    seeds = _seed_columns(scheme, terms, stemmer)
    procedural = np.array([topic.procedural for topic in scheme.topics])

    def begin(counts: sparse.csr_array, debates: NDArray[np.intp]) -> Start:
        start = seeded_start(counts, debates, seeds, scheme.rest, procedural, _SETTINGS)
        # A scheme that leaves only procedure over has a topic for every subject.
        if procedural[scheme.rest]:
            return start
        return with_remainder(start, scheme.rest, clustered_start(counts, debates, None, _SETTINGS))

    chances, extra = np.hsplit(_fit(documents, terms, progress, begin), [len(scheme.topics)])
    chances[:, scheme.rest] += extra.sum(axis=1)
    winner = chances.argmax(axis=1)
    unneeded = scheme.rest_is_added and scheme.rest not in winner
    topics = with_keywords(scheme.topics[: -1 if unneeded else None], documents, terms, winner)
    return Topics(topics, winner, chances.max(axis=1), {"model": asdict(_SETTINGS)})


def _fit(
    documents: TopicInput,
    terms: TermCounts,
    progress: Progress,
    begin: Callable[[sparse.csr_array, NDArray[np.intp]], Start],
) -> NDArray[np.float64]:
    progress(_TASK, 0, _SETTINGS.iterations)
    # An order that looks random, so that any head is a sample, but that depends on the ids alone.
    order = np.argsort([digest(name) for name in documents.ids])
    counts, occasions = terms.matrix[order], _occasions(documents).of(order)
    # With more threads, sums are rounded differently from one machine to the next.
    with threadpool_limits(1):
        start = begin(counts, occasions.debates)
        chances = fit_mixture(
            counts, occasions, start, _SETTINGS, lambda step: progress(_TASK, step, _SETTINGS.iterations)
        )
    progress(_TASK, _SETTINGS.iterations, _SETTINGS.iterations)
    return chances[np.argsort(order)]


def _occasions(documents: TopicInput) -> Occasions:
    days = np.array([day.toordinal() if day else UNDATED for day in documents.dates], np.intp)
    return Occasions(days, np.unique(np.array(documents.debates, object), return_inverse=True)[1])


def _seed_columns(scheme: Scheme, terms: TermCounts, stemmer: Stemmer) -> list[list[Seed]]:
    column = {stem: number for number, stem in enumerate(terms.stems)}
    stems = [sorted({tuple(stemmer.stems(words(seed))) for seed in seeds} - {()}) for seeds in scheme.seeds]
    found: list[list[Seed]] = [
        [[column[stem] for stem in seed] for seed in seeds if all(stem in column for stem in seed)]
        for seeds in stems
    ]
    used, listed = sum(map(len, found)), sum(map(len, stems))
    if not used or (len(column) >= _RICH_VOCABULARY and used < _SEEDS_EXPECTED * listed):
        raise InvalidRequestError(
            f"The corpus uses {used} of the scheme's {listed} seed words.",
            "Write seed words in the corpus's language, with commas between them, or use `topics='auto'`.",
        )
    return found
