"""A topic's keywords, as people should see them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from string import printable

import numpy as np
from numpy.typing import NDArray
from stop_words import safe_get_stop_words

from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.analysis.topics.keywords import KEYWORDS, keywords
from mavenrank.analysis.topics.records import ChosenTopic, TopicInput
from mavenrank.words.spelling import is_wording

_FREQUENT = 5e-4
_NAME_WORDS = 3


def with_keywords(
    topics: list[ChosenTopic], documents: TopicInput, terms: TermCounts, winner: NDArray[np.intp]
) -> list[ChosenTopic]:
    allowed = showable(documents, terms) & ~function_words(documents, terms)
    # There are some to spare, because the parts of a hyphenated word come out as one keyword.
    columns = keywords(terms.matrix, winner, len(topics), allowed, 2 * KEYWORDS)
    spelt = terms.spell(terms.words[column] for telling in columns for column in telling)
    return [
        replace(topic, keywords=_distinct(spelt[terms.words[column]] for column in telling)[:KEYWORDS])
        for topic, telling in zip(topics, columns, strict=True)
    ]


def _distinct(spelt: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(is_wording, spelt)))


def showable(documents: TopicInput, terms: TermCounts) -> NDArray[np.bool_]:
    """Which stems can say what a topic is: no numbers, initials or members' surnames."""
    surnames = {word for name in set(documents.speakers) for word in words(name.rpartition(" ")[2])}
    hidden = np.fromiter(map((surnames | set(printable)).__contains__, terms.words), bool)
    return np.asarray(~(hidden | np.fromiter(map(str.isdigit, terms.words), bool)))


def function_words(documents: TopicInput, terms: TermCounts) -> NDArray[np.bool_]:
    """The frequent words that the language's stop list has. The lists also hold words such as "research"."""
    uses = terms.matrix.sum(axis=0)
    frequent = np.flatnonzero(uses >= _FREQUENT * uses.sum())
    listed = set(safe_get_stop_words(documents.language or ""))
    found = np.zeros(len(uses), bool)
    # In a language without a list, shortness has to do.
    found[frequent] = [
        word in listed if listed else len(word) <= 3 for word in map(terms.words.__getitem__, frequent)
    ]
    return found


def named(topics: list[ChosenTopic]) -> list[ChosenTopic]:
    """Name the topics that have no name after their first keywords."""
    taken = {topic.name.casefold() for topic in topics}
    result = []
    for topic in topics:
        name = topic.name or ", ".join(topic.keywords[:_NAME_WORDS])
        if not topic.name:
            if topic.procedural:
                name = f"Procedure ({name})" if name else "Procedure"
            if not name or name.casefold() in taken:
                name = f"{name or 'Topic'} {topic.id}"
        taken.add(name.casefold())
        result.append(replace(topic, name=name))
    return result


def with_fitting_names(topics: list[ChosenTopic], terms: TermCounts, stemmer: Stemmer) -> list[ChosenTopic]:
    """Spell found topics' names as the corpus does, and blank those that no longer fit.

    A name fits while it has one of its topic's keywords, and no word that has left the corpus.
    """
    listed = [topic.name.removeprefix("Procedure (").removesuffix(")") for topic in topics]
    spelt = terms.spell(word for each in listed for word in each.split(", "))

    def name(topic: ChosenTopic, before: str) -> str:
        shown = _distinct(spelt[word] for word in before.split(", "))
        has_keyword = not set(map(str.lower, shown)).isdisjoint(map(str.lower, topic.keywords))
        stems = stemmer.stems(words(before))
        is_used = all(
            bisect_left(terms.stems, stem) < bisect_right(terms.stems, stem) for stem in stems if stem
        )
        return topic.name.replace(before, ", ".join(shown)) if has_keyword and is_used else ""

    return [replace(topic, name=name(topic, before)) for topic, before in zip(topics, listed, strict=True)]
