"""Which topics of a new fit are ones that the corpus has had before."""

from collections.abc import Collection, Mapping

import numpy as np

from mavenrank.analysis.text.words import words
from mavenrank.analysis.topics.records import ChosenTopic, Topics
from mavenrank_loaders.ids import digest

# Of their ten keywords, topics that share most documents need to share a little less than others.
_KEYWORDS_BESIDE_DOCUMENTS, _KEYWORDS_ALONE = 4, 5


def signature(topic: ChosenTopic) -> list[str]:
    """Digest each keyword's longest part in lower case, so that its spelling makes no difference."""
    return sorted(digest(max(words(keyword), key=len), 6) for keyword in topic.keywords)


def recognised_ids(
    fitted: Topics, stored: Topics | None, signatures: Mapping[str, list[str]], merged: Collection[str]
) -> list[str]:
    """An id for each fitted topic: its earlier one, or else one that was never used.

    Two topics are the same if half of their keywords agree, or nearly half where each has most of the
    other's stored documents. One that the user `merged` takes in all that are mostly made of its documents.
    """
    before = {topic.id: number for number, topic in enumerate(stored.topics if stored else [])}
    shared = np.zeros((len(fitted.topics), len(before)))
    if stored:
        known = stored.winner >= 0
        np.add.at(shared, (fitted.winner[known], stored.winner[known]), 1)
    mostly_from, mostly_to = (2 * shared > shared.sum(axis=axis, keepdims=True) for axis in (1, 0))

    ids: dict[int, str] = {}
    candidates = []
    for new, topic in enumerate(fitted.topics):
        own = set(signature(topic))
        for old, old_words in signatures.items():
            agreeing, fewest = len(own.intersection(old_words)), min(len(own), len(old_words))
            is_part = old in before and mostly_from[new, before[old]]
            mutual = is_part and mostly_to[new, before[old]]
            if is_part and old in merged:
                ids[new] = old
            elif agreeing >= (min(_KEYWORDS_BESIDE_DOCUMENTS, fewest) if mutual else _KEYWORDS_ALONE):
                candidates.append((not mutual, -agreeing, new, old))
    for *_, new, old in sorted(candidates):
        if new not in ids and old not in ids.values():
            ids[new] = old
    fresh = iter(unused_ids(signatures, len(fitted.topics)))
    return [ids.get(new) or next(fresh) for new in range(len(fitted.topics))]


def unused_ids(used: Collection[str], count: int) -> list[str]:
    last = max(map(int, used), default=0)
    return [str(last + number) for number in range(1, count + 1)]
