"""Which topics were busier between two dates than in the rest of the record."""

from dataclasses import replace

from pydantic import Field

from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Analysed, Page, Ref
from mavenrank.questions.language.speeches import Part, corpus_facts, speeches_in, topic_labels
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection, looked_up


class BusyTopic(Ref):
    keywords: list[str]
    procedural: bool
    debates: int = Field(description="In which it was spoken on between the dates. A question time is one.")
    words: int
    share: float = Field(description="Of all words between the dates.")
    usual_share: float | None = Field(description="Of all words on the other days, if there are any.")
    ratio: float | None = Field(description="`share` over `usual_share`, if that is above 0.")


class BusyTopics(Page[BusyTopic], Analysed, Selected):
    """The topics that were spoken on between two dates. The one whose share gained most comes first."""


def busy_topics(scope: Scope, selection: Selection, limit: int | None, offset: int) -> BusyTopics:
    import numpy as np

    if not (selection.since or selection.until):
        raise InvalidRequestError("An occasion chooses among topics only between dates.", "Give a date too.")
    facts, topics = corpus_facts(scope), topic_labels(scope)
    sorted_in = facts.dated & (topics.codes >= 0)
    then = speeches_in(scope, Part(selection)) & sorted_in
    usual = speeches_in(scope, Part(replace(selection, since=None, until=None))) & sorted_in & ~then
    words, others = (
        np.bincount(topics.codes[days], facts.words[days], len(topics.names)) for days in (then, usual)
    )
    by_id, items = {topic.id: topic for topic in scope.topics}, []
    for code in np.flatnonzero(words):
        topic, share = by_id[topics.names[code]], words[code] / words.sum()
        usual_share = others[code] / others.sum() if others.any() else None
        items.append(
            BusyTopic(
                **topic.model_dump(include={"id", "name", "keywords", "procedural"}),
                debates=len(np.unique(facts.hour.codes[then & (topics.codes == code)])),
                words=words[code],
                share=share,
                usual_share=usual_share,
                ratio=share / usual_share if usual_share else None,
            )
        )
    items.sort(key=lambda topic: ((topic.usual_share or 0) - topic.share, topic.id))
    notes = {
        "The speeches have no dates.": not facts.dated.any(),
        "Nobody spoke between these dates.": facts.dated.any() and not items,
        "These dates take in the whole record, so there is nothing usual to compare with.": items
        and not others.any(),
    }
    return BusyTopics(
        **dict(looked_up(scope, selection)),
        items=items[offset:][:limit],
        total=len(items),
        offset=offset,
        notes=[note for note, holds in notes.items() if holds],
    )
