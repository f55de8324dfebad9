"""Renaming and marking a stored topic. Neither changes a score, so the analysis is changed in place."""

from dataclasses import replace

from mavenrank.analysis.topics.records import ChosenTopic
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.history import FOUND, History, family_of
from mavenrank.pipeline.topics.naming import named
from mavenrank.questions.scope import Reader, Scope, Topic
from mavenrank_cypher.lock import writer_lock

_LONGEST_NAME = 200


def rename_topic(reader: Reader, wanted: str, name: str) -> Topic:
    name = " ".join(name.encode(errors="replace").decode().split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise InvalidRequestError("That cannot be a topic's name.", f"Give 1 to {_LONGEST_NAME} characters.")
    return _edit(reader, wanted, name, None)


def mark_topic(reader: Reader, wanted: str, procedural: bool) -> Topic:
    return _edit(reader, wanted, None, procedural)


def _edit(reader: Reader, wanted: str, name: str | None, procedural: bool | None) -> Topic:
    # Before the lock, which would leave a node behind for a corpus that does not exist.
    reader.ask(Scope.topic, wanted)
    with writer_lock(reader.graph, reader.name) as ping:
        scope, topic = reader.ask(lambda scope: (scope, scope.topic(wanted)))
        family, history = family_of(scope.parameters["topics"]), History.of(scope.analysis)
        edit, others = history.edit(family, topic.id), [each for each in scope.topics if each.id != topic.id]
        if name is not None:
            _check_free(name, others)
            edit, topic = replace(edit, name=name), topic.model_copy(update={"name": name})
        if procedural is not None:
            edit, topic = (
                replace(edit, procedural=procedural),
                topic.model_copy(update={"procedural": procedural}),
            )
            if family == FOUND and not edit.name:
                unnamed = ChosenTopic(topic.id, "", tuple(topic.keywords), procedural=procedural)
                topic.name = named([*(ChosenTopic(each.id, each.name) for each in others), unnamed])[-1].name
        ping()
        reader.graph.write(
            "analysis/edit_topic",
            key=scope.topic_key(topic),
            name=topic.name,
            procedural=topic.procedural,
            history=history.with_edits(family, {topic.id: edit}).to_json(),
        )
    return topic


def _check_free(name: str, others: list[Topic]) -> None:
    for other in others:
        if name.casefold() in (other.id.casefold(), other.name.casefold()):
            raise InvalidRequestError(
                f"{name!r} already means the topic {other.id} ({other.name}).",
                "Choose another name, or merge the two.",
            )
