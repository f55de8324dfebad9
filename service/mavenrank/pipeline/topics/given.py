"""Topics that the user already has: a label, or probabilities, for each speech or document."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput, Topics
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.labels import LabelFile, Weights
from mavenrank.pipeline.topics.naming import with_keywords
from mavenrank.pipeline.topics.scheme import SHIPPED, read_scheme, spare_topic
from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.ids import safe_id

Parts = list[tuple[int, Weights]]
"""A document's parts, each with its number of words."""


def own_topics(documents: TopicInput, terms: TermCounts) -> Topics:
    """Make topics of the labels that came with the speeches."""
    speeches = [speech for row in documents.speeches for speech in row]
    if not any(speech.label for speech in speeches):
        raise InvalidRequestError(
            "No speech of this corpus came with a topic.",
            "Use "
            + option("topics", "auto")
            + ", load a table with a `topic` column, or give a file of labels to "
            + option("topics")
            + ".",
        )
    parts = [
        [(one.words, {one.label: 1.0} if one.label else {}) for one in row] for row in documents.speeches
    ]
    # ParlaMint's labels are the topics of the scheme `cap`, and get its ids.
    parlamint = any((speech.source_id or "").startswith("ParlaMint") for speech in speeches)
    known = {topic.name: topic for topic in read_scheme(SHIPPED["cap"]).topics} if parlamint else {}
    return _given(parts, known, documents, terms)


def file_topics(file: LabelFile, documents: TopicInput, terms: TermCounts) -> Topics:
    parts, strays = _matched(file, documents)
    known = {label: ChosenTopic(safe_id(label), name) for label, name in file.names.items()}
    topics = _given(parts, known, documents, terms)
    return replace(topics, parameters={**topics.parameters, "unmatched_ids": strays})


def _given(
    labelled: Sequence[Parts], known: Mapping[str, ChosenTopic], documents: TopicInput, terms: TermCounts
) -> Topics:
    """Give each document the label that has most of its words, or `Unassigned` if it has no label."""
    used = Counter(label for parts in labelled for _, weights in parts for label in weights)
    labels = _spellings(used)
    places = {label.casefold(): place for place, label in enumerate(labels)}
    number = {label: places[label.casefold()] for label in used}
    chosen = [_winner(parts, number) for parts in labelled]
    winner = np.array([topic for topic, _ in chosen], np.intp)
    topics = [known.get(label) or ChosenTopic(safe_id(label), label) for label in labels]
    if unassigned := int((winner < 0).sum()):
        winner[winner < 0] = len(labels)
        topics.append(spare_topic("Unassigned", topics))
    probability = np.array([share for _, share in chosen])
    return Topics(
        with_keywords(topics, documents, terms, winner), winner, probability, {"unassigned": unassigned}
    )


def _winner(parts: Parts, number: Mapping[str, int]) -> tuple[int, float]:
    if len(parts) == 1 == len(parts[0][1]):
        [(label, weight)] = parts[0][1].items()
        return number[label], weight
    if not any(words for words, _ in parts):
        parts = [(1, weights) for _, weights in parts]
    sums: defaultdict[int, float] = defaultdict(float)
    for words, weights in parts:
        for label, weight in weights.items():
            sums[number[label]] += words * weight
    if not sums:
        return -1, 1.0
    best = max(sorted(sums), key=sums.__getitem__)
    return best, sums[best] / sum(words for words, _ in parts)


def _spellings(labels: Counter[str]) -> list[str]:
    """Each label in its commonest letter case, in an order that has "Topic2" before "Topic10"."""
    used = sorted(labels.items(), key=lambda pair: (pair[1], pair[0].swapcase()))
    commonest = {label.casefold(): label for label, _ in used}
    padded = {key: re.sub(r"\d+", lambda digits: digits[0].zfill(20), key) for key in commonest}
    return [commonest[key] for key in sorted(commonest, key=lambda key: (padded[key], key))]


def _matched(file: LabelFile, documents: TopicInput) -> tuple[list[Parts], int]:
    """Find each document's labels by the kind of id that fits most rows, and count the ids that fit nothing.

    Some may well fit nothing, since the chair's speeches are in no document.
    """
    kinds: list[list[list[tuple[int, str]]]] = [
        [[(1, key)] for key in documents.ids],
        [[(speech.words, speech.id) for speech in row] for row in documents.speeches],
        [[(speech.words, speech.source_id or "") for speech in row] for row in documents.speeches],
    ]
    keyed = max(kinds, key=lambda kind: len(file.weights.keys() & {key for row in kind for _, key in row}))
    home: dict[str, int] = {}
    for number, row in enumerate(keyed):
        for _, key in row:
            if key in file.weights and home.setdefault(key, number) != number:
                raise InputError(
                    file.name,
                    f"the id {key[:60]!r} is that of speeches in several documents",
                    "Use the ids of speeches or documents in the exported tables.",
                )
    strays = [key for key in file.weights if key not in home]
    if len(strays) > len(home) and 2 * len(set(home.values())) < len(keyed):
        raise InputError(
            file.name,
            f"the corpus lacks {len(strays):,} of its {len(file.weights):,} ids, such as {strays[0][:60]!r}",
            "Use the loaded table's own `id`, or the ids of speeches or documents in the exported "
            f"tables, such as {documents.ids[0]!r}.",
        )
    return [[(words, file.weights.get(key, {})) for words, key in row] for row in keyed], len(strays)
