"""Single interruptions, heckles or replies, and the nodes that they run between."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from mavenrank import limits
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, palette, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, debate_ids, speech_filters, status_notes
from mavenrank.questions.words.queries import Query, all_hits, fitting
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import option
from mavenrank_loaders.stored import ATTRIBUTE_PREFIX

SPEAKER, PARTY = "speaker", "party"


class Kind(StrEnum):
    INTERRUPTIONS = "interruptions"
    REPLIES = "replies"
    HECKLES = "heckles"

    @property
    def singular(self) -> str:
        return "reply" if self is Kind.REPLIES else self.removesuffix("s")

    @property
    def edge(self) -> str:
        """The type of the edge from such a speech or heckle to the turn that it is aimed at."""
        return {"interruptions": "INTERRUPTS", "replies": "REPLIES_TO", "heckles": "DURING"}[self]


class Link(NamedTuple):
    source: Voice
    """Of a heckle by a party alone, its speaker is empty."""
    target: Voice
    speech: str
    """Or the heckle."""
    turn: str
    """The speech that is interrupted, heckled or replied to."""
    debate: str
    status: str | None
    chamber: str | None
    inferred: bool
    date: str | None
    """As ISO 8601 writes it."""
    offset: int = 0
    """Where in the turn's text a heckle falls."""


class Links(NamedTuple):
    between_people: list[Link]
    """In the order of time."""
    left_out: int
    """To oneself, or with an unidentified speaker."""
    asides: int = 0
    """Heckles that are not aimed at the speaker, or that fall while the chair speaks."""


@dataclass(frozen=True)
class View:
    """Which links a graph has, and what its nodes are."""

    selection: Selection
    kind: Kind = Kind.INTERRUPTIONS
    by: str = SPEAKER
    speaker: str | None = None
    """Only links from or to this speaker, who is a node of their own among any groups."""
    query: Query | None = None
    """Only interruptions or replies that themselves use these words."""


@remembered(4)
def links_in(scope: Scope, selection: Selection, kind: Kind) -> Links:
    chosen = speech_filters(scope, selection)
    if not (scope.corpus.get(kind) or scope.corpus.get("loading")):
        return Links([], 0)
    if kind is Kind.HECKLES:
        return _heckles(scope.read("heckles/links", debates=debate_ids(scope, selection), **chosen))
    rows = scope.read(
        "interruptions/links",
        debates=debate_ids(scope, selection),
        **chosen,
        kind=str(kind),
        type=kind.edge,
        limit=limits.GRAPH_EDGES + 1,
    )
    _within_limit(len(rows), kind)
    links = [Link(Voice(*row.pop("source")), Voice(*row.pop("target")), **row) for row in rows]
    kept = [link for link in links if len({link.source.speaker, link.target.speaker, None}) == 3]
    return Links(kept, len(links) - len(kept))


def _heckles(debates: list[Row]) -> Links:
    kept: list[Link] = []
    total = asides = 0
    voice = cache(Voice)
    for debate in debates:
        where = debate["debate"], debate["status"], debate["chamber"]
        for turn, date, giver, *standing, heckles in debate["turns"]:
            total += len(heckles)
            for heckle, at_speaker, offset, maker, party, role in heckles:
                asides += not at_speaker
                if at_speaker and giver and (maker or party) and maker != giver:
                    ends = voice(maker or "", party, role), voice(giver, *standing)
                    kept.append(Link(*ends, heckle, turn, *where, False, date, offset))
    _within_limit(len(kept), Kind.HECKLES)
    return Links(kept, total - asides - len(kept), asides)


def _within_limit(links: int, kind: Kind) -> None:
    if links > limits.GRAPH_EDGES:
        raise InvalidRequestError(
            f"There are more than {limits.GRAPH_EDGES:,} {kind} here.", "Choose a period, a topic or dates."
        )


def links_of(scope: Scope, view: View) -> list[Link]:
    links = links_in(scope, view.selection, view.kind).between_people
    if not view.query:
        return links
    if view.kind is Kind.HECKLES:
        fits = fitting(scope, replace(view.query, in_heckles=True), Selection(), None).best_first
        found = {fit.speech for fit in fits}
    else:
        # The links have the topic and office already, whatever those of the interrupter's own speech.
        anywhere = replace(view.selection, topic=None, office=None)
        found = {hit.speech for hit in all_hits(scope, view.query, anywhere)}
    return [link for link in links if link.speech in found]


class Grouping:
    """Tells which node a voice belongs to. Only a party that heckles alone lacks one in some groupings."""

    def __init__(self, scope: Scope, by: str, speaker: str | None = None) -> None:
        ways = [SPEAKER, PARTY, *scope.corpus.get("attributes", [])]
        self.by = find_group("attribute", by, ways)
        self.focus = scope.speaker(speaker) if speaker else None
        self._scope = scope
        self._names, self._values = _people(scope, self.by)

    def node(self, voice: Voice) -> str:
        if self.is_person(voice.speaker):
            return voice.speaker
        return voice.side if self.by == PARTY else self._values.get(voice.speaker, UNKNOWN)

    def is_person(self, node: str) -> bool:
        return self.by == SPEAKER or (self.focus is not None and node == self.focus.id)

    def ref(self, node: str) -> Ref:
        return Ref(id=node, name=self._names.get(node, node) if self.is_person(node) else node)

    def colours(self) -> dict[str, str]:
        """Of the groups."""
        if self.by in (SPEAKER, PARTY):
            return party_colours(self._scope)
        return palette(sorted(set(self._values.values())))

    def find(self, wanted: str, links: Iterable[Link] = ()) -> Ref:
        """A party that has no document, such as one that only heckles, is known by the `links` alone."""
        if self.is_person(wanted):
            return self._scope.speaker(wanted)
        voices = {voice for link in links for voice in (link.source, link.target)} if self.by == PARTY else ()
        groups = dict.fromkeys([*self.colours(), *sorted(voice.side for voice in voices)])
        return self.ref(find_group(self.by, wanted, groups))

    def focused(self, links: list[Link]) -> list[Link]:
        links = self._placed(links)
        if not self.focus:
            return links
        return [link for link in links if self.focus.id in (link.source.speaker, link.target.speaker)]

    def between(self, links: Iterable[Link], source: Ref | None, target: Ref | None) -> list[Link]:
        """An end that is not given may be anyone."""
        return [
            link
            for link in self._placed(links)
            if (not source or self.node(link.source) == source.id)
            and (not target or self.node(link.target) == target.id)
        ]

    def _placed(self, links: Iterable[Link]) -> list[Link]:
        return [link for link in links if link.source.speaker or self.by == PARTY]


class Behind(NamedTuple):
    """The links behind an arrow. An end that is None may be anyone."""

    focus: Ref | None
    source: Ref | None
    target: Ref | None
    links: list[Link]


def behind_arrow(scope: Scope, view: View, source: str | None, target: str | None) -> Behind:
    grouping = Grouping(scope, view.by, view.speaker)
    links = grouping.focused(links_of(scope, view))
    start, end = (grouping.find(node, links) if node else None for node in (source, target))
    return Behind(grouping.focus, start, end, grouping.between(links, start, end))


def link_notes(links: Sequence[Link], kind: Kind) -> list[str]:
    notes = status_notes({link.debate: link.status for link in links})
    if inferred := sum(link.inferred for link in links):
        notes.append(f"{inferred:,} of {len(links):,} {kind} are inferred, not marked in the record.")
    return notes


def heckle_notes(scope: Scope, kind: Kind) -> list[str]:
    """In many parliaments, most of what people call interruptions are heckles."""
    if kind is Kind.INTERRUPTIONS and (heckles := scope.corpus.get(Kind.HECKLES)):
        return [
            f"The corpus also has {heckles:,} heckles, which are counted apart: use "
            + option("kind", "heckles")
            + "."
        ]
    return []


@remembered(16)
def _people(scope: Scope, attribute: str) -> tuple[dict[str, str], dict[str, str]]:
    rows = scope.read("debates/people", attribute=ATTRIBUTE_PREFIX + attribute)
    names = {row["id"]: row["name"] for row in rows}
    return names, {row["id"]: row["value"] for row in rows if row["value"]}
