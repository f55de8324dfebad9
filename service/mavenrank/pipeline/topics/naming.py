"""A topic's keywords, as people should see them."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.words import words
from mavenrank.analysis.topics.keywords import keywords
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput


def with_keywords(
    topics: list[ChosenTopic], documents: TopicInput, terms: TermCounts, winner: NDArray[np.intp]
) -> list[ChosenTopic]:
    columns = keywords(terms.matrix, winner, len(topics), showable(documents, terms))
    return [
        replace(topic, keywords=tuple(terms.words[column] for column in telling))
        for topic, telling in zip(topics, columns, strict=True)
    ]


def showable(documents: TopicInput, terms: TermCounts) -> NDArray[np.bool_]:
    """Numbers, initials and the surnames by which members address each other do not say what a topic is."""
    surnames = {word for name in set(documents.speakers) for word in words(name.rpartition(" ")[2])}
    return np.array(
        [
            word not in surnames and not word.isdigit() and (len(word) > 1 or not word.isascii())
            for word in terms.words
        ],
        bool,
    )
