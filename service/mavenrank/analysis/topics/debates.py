"""Keeping a debate on one subject in one topic, while question time keeps its many."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.batches import in_threads
from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors
from mavenrank.analysis.topics.mixture import TopicWords, damped, first_rows, topic_sums, vocabulary
from mavenrank.analysis.topics.settings import ModelSettings

# A document's say grows with the root of its length up to here, so no one speech decides for a debate.
_FULL_SAY = 600
_ROUNDS = 5
_BESIDE_TWO_DEBATES = 0.15


def follow_debates(
    counts: sparse.csr_array,
    debates: NDArray[np.intp],
    labels: NDArray[np.intp],
    settings: ModelSettings,
) -> NDArray[np.intp]:
    """The labels, once each debate's leading topic has taken in the debate's other topics that resemble it.

    The documents of one topic in one debate are a group, and the group with the most say leads. Another joins
    it if share * across / within reaches `settings.debate_pull`. Here share is the leading group's part of
    the debate, within is the mean tf-idf cosine among its documents, and across is the mean cosine between
    the two groups. In question time the share is small and the groups are unlike. Rows labelled -1 stay out.

    >>> counts = sparse.csr_array([[4, 4, 0, 0]] * 3 + [[4, 3, 0, 0], [0, 0, 4, 4], [0, 0, 4, 4]])
    >>> follow_debates(counts, np.array([0, 0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 2, 2]), ModelSettings())
    array([0, 0, 0, 0, 2, 2])
    """
    rows = _divided(debates, labels)
    if not len(rows):
        return labels
    sample = first_rows(counts, settings.sample)
    columns = vocabulary(sample, settings.vocabulary)
    vectors = unit_vectors(damped(counts[rows][:, columns]), inverse_document_frequency(sample)[columns])
    say = np.sqrt(np.minimum(counts.sum(axis=1)[rows], _FULL_SAY))
    (debate, topic), group = np.unique([debates[rows], labels[rows]], axis=1, return_inverse=True)
    total = np.bincount(group, say)
    order = np.lexsort((-total, debate))
    lead = order[np.searchsorted(debate[order], debate)]

    weighted = sparse.csr_array(sparse.diags_array(say) @ vectors)
    sums = topic_sums(weighted, group, len(topic))
    products, squares = in_threads(
        lambda pair: pair[0].multiply(pair[1]).sum(axis=1), [(sums, sums[lead]), (weighted, weighted)]
    )
    selves = np.bincount(group, squares)
    pairs = total**2 - np.bincount(group, say**2)
    with np.errstate(divide="ignore", invalid="ignore"):
        within = ((products - selves) / pairs)[lead]
        across = products / (total * total[lead])
        share = total[lead] / np.bincount(debate, total)[debate]
        joins = (np.bincount(group)[lead] > 1) & (share * across / within >= settings.debate_pull)
    followed = labels.copy()
    followed[rows] = topic[np.where(joins, lead, np.arange(len(topic)))][group]
    return followed


def move_debates(
    counts: sparse.csr_array,
    debates: NDArray[np.intp],
    labels: NDArray[np.intp],
    held: NDArray[np.bool_],
    closed: NDArray[np.bool_],
    settings: ModelSettings,
) -> NDArray[np.intp]:
    """The labels, once each group has been judged as a whole, against topics that lack its words.

    One by one, a debate's documents vouch for each other in whatever topic they began. A group moves only to
    a topic that explains it better than the corpus at large does. A topic that is hardly more than two
    debates is given up. Groups with a `held` document stay, and none moves into a `closed` topic.
    """
    (_, topic), group = np.unique([debates, labels], axis=1, return_inverse=True)
    columns = vocabulary(first_rows(counts, settings.sample), settings.vocabulary)
    weights = sparse.csr_array((len(topic), len(columns)), dtype=np.float32)
    for first in range(0, len(group), settings.sample):
        block = slice(first, first + settings.sample)
        weights += topic_sums(damped(counts[block, columns]), group[block], len(topic))
    weights.sort_indices()
    stays, sizes, rows = np.bincount(group, held) > 0, np.bincount(group), np.arange(len(topic))
    for step in range(_ROUNDS + 1):
        evidence = TopicWords(weights, topic, len(closed), settings).evidence(weights, topic)
        by_topic = (np.sort(sizes[topic == number]) for number in range(len(closed)))
        slight = np.array([own[:-2].sum() <= _BESIDE_TWO_DEBATES * own.sum() for own in by_topic])
        to_beat = np.where(slight[topic], -np.inf, np.maximum(evidence[rows, topic], 0))
        evidence[:, closed | slight] = -np.inf
        moving = (evidence.max(axis=1) > to_beat) & ~stays
        moving &= slight[topic] | (step < _ROUNDS)
        if not moving.any():
            break
        topic = np.where(moving, evidence.argmax(axis=1), topic)
    return np.asarray(topic[group])


def group_probability(
    chances: NDArray[np.float64], debates: NDArray[np.intp], labels: NDArray[np.intp]
) -> NDArray[np.float64]:
    """Each document's probability of its label. One that only came along gets the mean of its group."""
    own = chances[np.arange(len(labels)), labels]
    group = np.unique([debates, labels], axis=1, return_inverse=True)[1]
    return np.where(
        chances.argmax(axis=1) == labels, own, (np.bincount(group, own) / np.bincount(group))[group]
    )


def _divided(debates: NDArray[np.intp], labels: NDArray[np.intp]) -> NDArray[np.intp]:
    """The labelled rows of the debates that have several topics."""
    rows = np.flatnonzero(labels >= 0)
    topics = np.bincount(np.unique([debates[rows], labels[rows]], axis=1)[0])
    return rows[topics[debates[rows]] > 1]
