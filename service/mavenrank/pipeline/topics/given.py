"""Topics that the user already has: a label, or probabilities, for each speech or document."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput, Topics
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.labels import LabelFile
from mavenrank.pipeline.topics.matching import Parts, matched
from mavenrank.pipeline.topics.naming import with_keywords
from mavenrank.pipeline.topics.scheme import SHIPPED, read_scheme, spare_topic
from mavenrank_cypher.wording import option
from mavenrank_loaders.ids import safe_id


def own_topics(documents: TopicInput, terms: TermCounts) -> Topics:
    """By the labels that came with the speeches."""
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
    parts, strays = matched(file, documents)
    known = {label: ChosenTopic(safe_id(label), name) for label, name in file.names.items()}
    topics = _given(parts, known, documents, terms)
    return replace(topics, parameters={**topics.parameters, "unmatched_ids": strays})


def _given(
    labelled: Sequence[Parts], known: Mapping[str, ChosenTopic], documents: TopicInput, terms: TermCounts
) -> Topics:
    """A document goes to the label with most of its words, and one without any label to `Unassigned`."""
    labels = _spellings(label for parts in labelled for _, weights in parts for label in weights)
    number = {label.casefold(): place for place, label in enumerate(labels)}
    chosen = [_winner(parts, number) for parts in labelled]
    winner = np.array([topic for topic, _ in chosen], np.intp)
    topics = [known.get(label) or ChosenTopic(safe_id(label), label) for label in labels]
    if unassigned := int((winner == len(labels)).sum()):
        topics.append(spare_topic("Unassigned", topics))
    probability = np.array([share for _, share in chosen])
    return Topics(
        with_keywords(topics, documents, terms, winner), winner, probability, {"unassigned": unassigned}
    )


def _winner(parts: Parts, number: Mapping[str, int]) -> tuple[int, float]:
    if not any(words for words, _ in parts):
        parts = [(1, weights) for _, weights in parts]
    sums: defaultdict[int, float] = defaultdict(float)
    for words, weights in parts:
        for label, weight in weights.items():
            sums[number[label.casefold()]] += words * weight
    if not sums:
        return len(number), 1.0
    best = max(sorted(sums), key=sums.__getitem__)
    return best, sums[best] / sum(words for words, _ in parts)


def _spellings(labels: Iterable[str]) -> list[str]:
    """Each label in its commonest letter case, in an order that has "Topic2" before "Topic10"."""
    used = sorted(Counter(labels).items(), key=lambda pair: (pair[1], pair[0].swapcase()))
    commonest = {label.casefold(): label for label, _ in used}
    padded = {key: re.sub(r"\d+", lambda digits: digits[0].zfill(20), key) for key in commonest}
    return [commonest[key] for key in sorted(commonest, key=lambda key: (padded[key], key))]
