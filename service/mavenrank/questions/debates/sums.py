"""What debates add up to: how much each voice said, and how often it was interrupted, heckled or replied to.

Graphs and rates are made from these sums, which a load stores with each debate.
"""

import datetime as dt
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import groupby
from typing import Any, NamedTuple

from pydantic_core import from_json

from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.people.attributes import people
from mavenrank.questions.people.offices import offices_like
from mavenrank.questions.people.parties import Voice
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, debate_ids, looked_up

StoredSums = tuple[str, str | None, str | None, str, str]
"""A debate's id, status, chamber and period, and its `sums`."""


class Turns(NamedTuple):
    """The turns of one voice in one debate that have the same office, date and document."""

    debate: str
    status: str | None
    chamber: str | None
    period: str
    voice: Voice
    office: str | None
    date: str | None
    """As ISO 8601 writes it."""
    document: str | None
    speeches: int
    words: int
    floor_speeches: int
    floor_words: int


class Link(NamedTuple):
    """The interruptions, heckles or replies of one voice to some turns."""

    source: Voice
    """Its speaker is empty for a party that heckles alone, and for someone unidentified."""
    target: Voice
    during: Turns
    times: int
    inferred: int
    place: int
    """Among its debate's sums of this kind."""
    speech: str = ""
    """The id of the speech or heckle, where the link stands for a single one."""

    @property
    def debate(self) -> str:
        return self.during.debate


class Sums(NamedTuple):
    turns: list[Turns]
    links: list[Link]
    """In the order of their debates."""
    between_people: list[Link]
    """Without those to oneself, or with an unidentified end. A party may heckle alone."""
    asides: int
    """Heckles that are not aimed at the speaker, or that fall while the chair speaks."""


@remembered(4)
def sums_in(scope: Scope, selection: Selection, kind: str) -> Sums:
    """Give the sums of a selection. A link has the topic and office of the turn that it is aimed at."""
    topic = looked_up(scope, selection).topic
    on_topic = topic and topics_of_documents(scope, [topic])
    offices = selection.office and offices_like(scope, selection.office)

    def is_chosen(turns: Turns) -> bool:
        return (on_topic is None or turns.document in on_topic) and (not offices or turns.office in offices)

    sums = unpacked(stored_sums(scope, debate_ids(scope, selection)), kind, is_chosen)
    return _with_days(sums) if people(scope).dated else sums


def _with_days(sums: Sums) -> Sums:
    """Give each voice its day, on which the speaker's attributes depend."""

    @cache
    def on(voice: Voice, day: str | None) -> Voice:
        return voice._replace(day=dt.date.fromisoformat(day) if day else None)

    def dated(link: Link) -> Link:
        return link._replace(
            source=on(link.source, link.during.date), target=on(link.target, link.during.date)
        )

    turns = [each._replace(voice=on(each.voice, each.date)) for each in sums.turns]
    return Sums(turns, [*map(dated, sums.links)], [*map(dated, sums.between_people)], sums.asides)


def topics_of_documents(scope: Scope, topics: Iterable[Ref]) -> dict[str | None, str]:
    """Give the name of its topic for each document on these topics."""
    rows = scope.read("debates/documents_on", topics=[*map(scope.topic_key, topics)])
    return {document: row["topic"] for row in rows for document in row["documents"]}


def stored_sums(scope: Scope, debates: list[str]) -> list[StoredSums]:
    """Read the sums of debates, in the order of time."""
    return list(scope.read("debates/sums", debates=debates)[0]["debates"])


def unpacked(
    debates: Iterable[StoredSums], kind: str, is_chosen: Callable[[Turns], bool] = lambda _: True
) -> Sums:
    """Turn the JSON that `mavenrank_loaders.write.sums` describes into the sums of one kind of link."""
    chosen, links, asides = list[Turns](), list[Link](), 0
    shared_voice = cache(Voice)
    for *debate, text in debates:
        stored: dict[str, list[Any]] = from_json(text)
        voices = [shared_voice(*voice) for voice in stored["voices"]]
        every = (Turns._make([*debate, voices[voice], *rest]) for voice, *rest in stored["turns"])
        kept = {place: turns for place, turns in enumerate(every) if is_chosen(turns)}
        chosen += kept.values()
        links += [
            Link(voices[source], turns.voice, turns, times, inferred, place)
            for place, (source, during, times, inferred) in enumerate(stored.get(kind, ()))
            if (turns := kept.get(during))
        ]
        if kind == "heckles":
            asides += sum(times for _, place, times, _ in stored.get("asides", ()) if place in kept)
    between_people = [
        link
        for link in links
        if link.target.speaker not in ("", link.source.speaker)
        and (link.source.speaker or (link.source.party and kind == "heckles"))
    ]
    return Sums(chosen, links, between_people, asides)


def one_by_one(scope: Scope, links: Sequence[Link], kind: str) -> list[Link]:
    """Replace summed links by the single ones that they stand for, in the order of time."""
    if not links or links[0].speech:
        return list(links)
    summed = {debate: {link.place: link for link in own} for debate, own in by_debate(links).items()}
    return [
        Link(link.source, link.target, link.during, 1, inferred, place, speech)
        for debate, stored in scope.read("debates/links", debates=list(summed))[0]["debates"]
        for place, speech, inferred in from_json(stored).get(kind, ())
        if (link := summed[debate].get(place))
    ]


def by_debate(links: Iterable[Link]) -> dict[str, list[Link]]:
    """Group links that are in the order of their debates."""
    return {debate: list(own) for debate, own in groupby(links, lambda link: link.during.debate)}


def count_of(links: Iterable[Link]) -> int:
    return sum(link.times for link in links)
