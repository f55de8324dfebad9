"""Topics that are found in the text, from the first clusters to each debate's place."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.topics.clusters import clustered_start
from mavenrank.analysis.topics.debates import follow_debates, group_probability, move_debates
from mavenrank.analysis.topics.keywords import keywords
from mavenrank.analysis.topics.mixture import log_odds, probabilities
from mavenrank.analysis.topics.procedure import Routine
from mavenrank.analysis.topics.settings import ModelSettings
from mavenrank.analysis.topics.shares import Occasions

# With fewer debates to a topic, a debate that is judged without itself has nothing left to resemble.
_DEBATES_PER_TOPIC = 5


class Found(NamedTuple):
    labels: NDArray[np.intp]
    """Numbered from 0, with no gaps."""
    probability: NDArray[np.float64]
    procedural: NDArray[np.bool_]
    """Per topic."""


def find_topics(
    counts: sparse.csr_array,
    occasions: Occasions,
    count: int | None,
    showable: NDArray[np.bool_],
    function_words: NDArray[np.bool_],
    settings: ModelSettings,
    on_step: Callable[[int], None] = lambda step: None,
) -> Found:
    """Find topics among rows that are in random order. With `count` there are exactly that many."""
    start = clustered_start(counts, occasions.debates, count, settings)
    odds = log_odds(counts, occasions, start, settings, on_step)
    labels, size = odds.argmax(axis=1), odds.shape[1]
    held = start.support.any(axis=1) if count else np.zeros(len(labels), bool)

    routine, telling = Routine(counts, occasions.debates), keywords(counts, labels, size, showable)
    procedural = routine.procedural(labels, telling)
    manner = routine.manners(labels, telling, function_words) & ~procedural & (count is None)
    if not (procedural | manner).all():
        moving = (manner[labels] | procedural[labels] & routine.has_subject) & ~held
        odds[np.ix_(moving, procedural | manner)] = -np.inf
    labels = odds.argmax(axis=1)

    held |= procedural[labels]
    followed = follow_debates(counts, occasions.debates, np.where(held, -1, labels), settings)
    labels = np.where(held, labels, followed)
    if (np.bincount(occasions.debates) > 1).sum() >= _DEBATES_PER_TOPIC * size:
        labels = move_debates(counts, occasions.debates, labels, held, procedural, settings)
    kept, numbered = np.unique(labels, return_inverse=True)
    return Found(
        numbered,
        group_probability(probabilities(odds), occasions.debates, labels),
        procedural[kept],
    )
