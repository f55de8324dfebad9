"""Topics for new documents, while the others keep theirs."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.topics.debates import follow_debates, group_probability
from mavenrank.analysis.topics.mixture import TopicWords, damped, probabilities, topic_sums, vocabulary
from mavenrank.analysis.topics.procedure import Routine
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import Occasions, group_sums, topic_shares

# A new topic has at least this many documents, and this share of the median topic's.
_FEWEST_DOCUMENTS, _SHARE_OF_MEDIAN = 5, 0.2


def extend_topics(
    counts: sparse.csr_array,
    occasions: Occasions,
    labels: NDArray[np.intp],
    procedural: NDArray[np.bool_],
    may_add: bool,
    settings: ModelSettings,
) -> tuple[NDArray[np.intp], NDArray[np.float64]]:
    """A label and a probability for each row labelled -1. Added topics are numbered after the others.

    The topics are learnt from the labelled rows, which must be in random order. The new documents then take
    the steps of a first fit once: each finds its topic, follows its debate, and new debates move whole.
    Topics are added only up to `settings.most_topics`.

    >>> counts = sparse.csr_array(np.repeat([[9, 0], [0, 7], [0, 9], [8, 0]], 30, axis=1))
    >>> occasions, labels = Occasions(np.zeros(4, int), np.arange(4)), np.array([0, 1, -1, -1])
    >>> extend_topics(counts, occasions, labels, np.zeros(2, bool), True, ModelSettings())[0]
    array([1, 0])
    """
    new, count, debates = labels < 0, len(procedural), occasions.debates
    # Every topic is in the sample, however small it is.
    teaching = (np.arange(len(labels)) < settings.sample) | (np.bincount(labels + 1)[labels + 1] < 100)
    sample = counts[teaching]
    columns = vocabulary(sample, settings.vocabulary)
    words = TopicWords(damped(sample[:, columns]), labels[teaching], count, settings)
    weights = damped(counts[new][:, columns])
    evidence = words.evidence(weights, labels[new])
    if procedural.any() and not procedural.all():
        evidence[np.ix_(Routine(counts, debates).has_subject[new], procedural)] = -np.inf
    labels = labels.copy()
    labels[new] = evidence.argmax(axis=1)
    odds = evidence + np.log(topic_shares(labels, count, occasions, settings.smoothing_days)[new])
    labels[new] = odds.argmax(axis=1)

    free = new & ~procedural[labels]
    in_play = np.isin(debates, debates[new]) & ~procedural[labels]
    labels[free] = follow_debates(counts, debates, np.where(in_play, labels, -1), settings)[free]
    found, debate = labels[new], np.unique(debates[new], return_inverse=True)[1]
    unheard = (free & ~np.isin(debates, debates[~new]))[new]
    group = np.unique([debate, found], axis=1, return_inverse=True)[1]
    together = np.where(procedural, -np.inf, group_sums(evidence, group))[group]
    moving = unheard & (np.bincount(group)[group] > 1) & (together.max(axis=1) > 0)
    found[moving] = together[moving].argmax(axis=1)
    probability = group_probability(probabilities(odds), debate, found)

    if may_add and (room := settings.most_topics - count) > 0:
        own = evidence[np.arange(len(found)), found]
        misfit = unheard & (np.bincount(debate, own * unheard)[debate] < 0)
        fewest = max(_FEWEST_DOCUMENTS, _SHARE_OF_MEDIAN * np.median(np.bincount(labels[~new])))
        rows = np.flatnonzero(misfit)
        for number, members in enumerate(_subjects(weights[rows], debate[rows], words, fewest)[:room], count):
            found[rows[members]], probability[rows[members]] = number, 1
    return found, probability


def _subjects(
    weights: sparse.csr_array, debates: NDArray[np.intp], known: TopicWords, fewest: float
) -> list[NDArray[np.bool_]]:
    """Gathers debates that fit no topic. Each in turn, largest first, takes those that its words explain."""
    debates = np.unique(debates, return_inverse=True)[1]
    sizes, subjects = np.bincount(debates), []
    whole, left = topic_sums(weights, debates, len(sizes)), np.ones(len(sizes), bool)
    for debate in np.argsort(-sizes, kind="stable"):
        if not left[debate] or sizes[debate] < 2:
            continue
        own = weights[debates == debate]
        all_in = np.zeros(own.shape[0], np.intp)
        words = TopicWords(own, all_in, 1, known.settings, known.corpus)
        # In question time, the documents do not explain each other either.
        if np.mean(words.evidence(own, all_in) > 0) > 0.5:
            taken = left & (words.evidence(whole, np.full(len(sizes), -1))[:, 0] > 0)
            if sizes[taken].sum() >= fewest:
                subjects.append(taken[debates])
                left &= ~taken
    return subjects
