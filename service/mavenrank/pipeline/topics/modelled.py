"""Topics from the mixture model: found in the text, or anchored by a scheme."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from threadpoolctl import threadpool_limits

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.debates import follow_debates, group_probability
from mavenrank.analysis.topics.mixture import fit_mixture
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput, Topics
from mavenrank.analysis.topics.seeds import seeded_start, with_unlisted_subjects
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import UNDATED, Occasions
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.naming import function_words, named, showable, with_keywords
from mavenrank.pipeline.topics.scheme import Scheme
from mavenrank.pipeline.topics.seed_words import in_titles, seed_columns
from mavenrank_cypher.wording import option
from mavenrank_loaders.ids import digest
from mavenrank_loaders.progress import Progress

SETTINGS = ModelSettings()
_TASK = "Finding topics"


def found_topics(count: int | None, documents: TopicInput, terms: TermCounts, progress: Progress) -> Topics:
    """Find topics in the text, and number them from 1: the one with most words first and procedure last."""
    # Only a fit needs SciPy's clustering, which is slow to import.
    from mavenrank.analysis.topics.found import find_topics

    if count and count > len(documents.ids):
        raise InvalidRequestError(
            f"{count} topics need as many documents, and the corpus has {len(documents.ids)}.",
            "Ask for fewer, or use " + option("topics", "auto") + ".",
        )
    kinds = showable(documents, terms), function_words(documents, terms)
    with shuffled(documents, terms, progress) as (order, counts, occasions, on_step):
        found = find_topics(counts, occasions, count, *kinds, SETTINGS, on_step)
    back = np.argsort(order)
    ranked = np.lexsort((-np.bincount(found.labels, counts.sum(axis=1)), found.procedural))
    winner = np.argsort(ranked)[found.labels[back]]
    topics = [
        ChosenTopic(str(number), "", procedural=bool(found.procedural[topic]))
        for number, topic in enumerate(ranked, 1)
    ]
    topics = named(with_keywords(topics, documents, terms, winner))
    return Topics(topics, winner, found.probability[back], {"model": asdict(SETTINGS)})


def anchored_topics(
    scheme: Scheme, documents: TopicInput, terms: TermCounts, stemmer: Stemmer, progress: Progress
) -> Topics:
    from mavenrank.analysis.topics.clusters import clustered_start

    seeds = seed_columns(scheme, terms, stemmer, documents.language)
    procedural = np.array([topic.procedural for topic in scheme.topics])

    with shuffled(documents, terms, progress) as (order, counts, occasions, on_step):
        debates = occasions.debates
        titled = in_titles(scheme, documents)[order]
        start = seeded_start(counts, debates, seeds, scheme.rest, procedural, SETTINGS, titled)
        # A scheme that leaves only procedure over has a topic for every subject.
        if not procedural[scheme.rest]:
            start = with_unlisted_subjects(
                start, scheme.rest, clustered_start(counts, debates, None, SETTINGS)
            )
        chances, extra = np.hsplit(fit_mixture(counts, occasions, start, SETTINGS, on_step), [len(seeds)])
        chances[:, scheme.rest] += extra.sum(axis=1)
        labels = chances.argmax(axis=1)
        followed = follow_debates(counts, debates, np.where(procedural[labels], -1, labels), SETTINGS)
    # A document that all but lacks a topic's seeds does not follow its debate there, nor any into the rest.
    follows = (followed >= 0) & (followed != scheme.rest)
    follows &= np.isfinite(start.support[np.arange(len(labels)), followed])
    back = np.argsort(order)
    labels = np.where(follows, followed, labels)
    winner, probability = labels[back], group_probability(chances, debates, labels)[back]
    unneeded = scheme.rest_is_added and scheme.rest not in winner
    topics = with_keywords(scheme.topics[: -1 if unneeded else None], documents, terms, winner)
    return Topics(topics, winner, probability, {"model": asdict(SETTINGS)})


@contextmanager
def shuffled(
    documents: TopicInput, terms: TermCounts, progress: Progress
) -> Iterator[tuple[NDArray[np.intp], sparse.csr_array, Occasions, Callable[[int], None]]]:
    """The documents in an order that looks random, so that any head is a sample, but depends on ids alone."""
    progress(_TASK, 0, SETTINGS.iterations)
    order = np.argsort([digest(name) for name in documents.ids])
    # With more threads, sums are rounded differently from one machine to the next.
    with threadpool_limits(1):
        yield (
            order,
            terms.matrix[order],
            _occasions(documents).of(order),
            lambda step: progress(_TASK, step, SETTINGS.iterations),
        )
    progress(_TASK, SETTINGS.iterations, SETTINGS.iterations)


def _occasions(documents: TopicInput) -> Occasions:
    days = np.array([day.toordinal() if day else UNDATED for day in documents.dates], np.intp)
    return Occasions(days, np.unique(np.array(documents.debates, object), return_inverse=True)[1])
