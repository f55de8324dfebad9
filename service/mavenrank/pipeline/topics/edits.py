"""The user's names, marks and merges, applied to a set of topics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from mavenrank.analysis.topics.records import ChosenTopic, Topics
from mavenrank.pipeline.topics.history import Edit


def merged(topics: Topics, edits: Mapping[str, Edit]) -> Topics:
    """Apply the user's merges. A merged topic has the target's id, and all documents and committees."""
    ids = [edits.get(topic.id, Edit()).into or topic.id for topic in topics.topics]
    present = {topic.id: topic for topic in topics.topics}
    result: dict[str, ChosenTopic] = {}
    for target, topic in zip(ids, topics.topics, strict=True):
        whole = result.get(target) or present.get(target) or replace(topic, id=target)
        result[target] = replace(whole, committees=tuple(dict.fromkeys(whole.committees + topic.committees)))
    in_order = [result.pop(topic.id) for topic in topics.topics if topic.id in result] + list(result.values())
    return regrouped(topics, ids, in_order)


def regrouped(topics: Topics, ids: Sequence[str], result: list[ChosenTopic]) -> Topics:
    """Move each topic's documents to the topic of `result` that `ids` names for it, or else to -1."""
    place = {topic.id: number for number, topic in enumerate(result)}
    places = np.array([*(place.get(each, -1) for each in ids), -1], np.intp)
    return replace(topics, topics=result, winner=places[topics.winner])


def edited(topics: Sequence[ChosenTopic], edits: Mapping[str, Edit]) -> list[ChosenTopic]:
    """Apply the user's names and marks. A name that another topic has come to have gets the id added."""
    own = [edits.get(topic.id, Edit()) for topic in topics]
    taken = {topic.name.casefold() for topic, edit in zip(topics, own, strict=True) if not edit.name}
    result = []
    for topic, edit in zip(topics, own, strict=True):
        if edit.name:
            name = f"{edit.name} {topic.id}" if edit.name.casefold() in taken else edit.name
            topic = replace(topic, name=name)
            taken.add(name.casefold())
        result.append(topic if edit.procedural is None else replace(topic, procedural=edit.procedural))
    return result
