"""A corpus's current analysis, and the parameters that carry on from it."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from mavenrank.errors import InvalidRequestError, NotFoundError
from mavenrank.pipeline.parameters import Parameters, TopicChange
from mavenrank.scores import EXTRAS
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import checked_corpus_name, key
from mavenrank_cypher.wording import action, option


class SpeechCounts(NamedTuple):
    scored: int
    labelled: int
    """How many of the scored speeches came with a topic."""
    chair: int = 0
    unidentified: int = 0

    @property
    def default_topics(self) -> str:
        return "given" if 2 * self.labelled > self.scored else "auto"

    @property
    def notes(self) -> list[str]:
        left_out = {"the chair": self.chair, "unidentified speakers": self.unidentified}
        return [
            f"The scores leave out {count:,} {'speech' if count == 1 else 'speeches'} by {who}."
            for who, count in left_out.items()
            if count
        ]


def speech_counts(graph: Graph, corpus: str) -> SpeechCounts:
    return SpeechCounts(**graph.read("analysis/speech_counts", prefix=key(corpus))[0])


def corpus_state(graph: Graph, corpus: str) -> Row:
    rows = graph.read("analysis/state", key=key(checked_corpus_name(corpus)))
    if not rows:
        raise NotFoundError(
            f"There is no corpus {corpus!r}.", "Load one with " + action(corpus, "load", "PATH") + "."
        )
    return rows[0]


def parameters_for(
    graph: Graph, corpus: str, topics: str | None = None, extras: Iterable[str] = (), **chosen: Any
) -> Parameters:
    """Fill in what was left out, or given as None.

    Naming the topics starts afresh, with the defaults. Otherwise the current analysis's choices hold, so
    that asking for an extra changes no score. A first analysis takes the input's labels if most speeches
    have one, and else finds topics. The current analysis's extras are kept, unless `none` is among `extras`.
    """
    current, wanted = corpus_state(graph, corpus)["current"], set(extras)
    if current and "none" not in wanted:
        wanted |= EXTRAS.keys() & {*current["extras"], *current.get("pending_extras", ())}
    if topics is not None:
        kept: Row = {"topics": topics}
    elif current:
        kept = _choices_of(current)
    else:
        kept = {"topics": speech_counts(graph, corpus).default_topics}
    change = TopicChange(refit=topics is not None)
    given = {name: value for name, value in chosen.items() if value is not None}
    return Parameters(**kept | given, extras=tuple(wanted - {"none"}), change=change)


def _choices_of(analysis: Row) -> Row:
    file = analysis.get("topics_file")
    if file and not Path(file).is_file():
        raise InvalidRequestError(
            f"The last analysis took its topics from {file}, which is gone.",
            "Name the topics with " + option("topics") + ".",
        )
    return kept_choices(analysis) | {"topics": file or analysis["topic_choice"]}


def kept_choices(analysis: Row) -> Row:
    """The choices, beside the topics, that the next analysis takes over from this one."""
    names = (
        ("escape", "stemmer") if analysis.get("threshold_was_default") else ("threshold", "escape", "stemmer")
    )
    return {name: analysis[name] for name in names}
