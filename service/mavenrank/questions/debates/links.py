"""Single interruptions or replies, and the nodes that they run between."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from mavenrank import limits
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, palette, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, debate_ids, looked_up, status_notes, topic_key
from mavenrank.questions.words.fulltext import Query, all_hits
from mavenrank_loaders.store.speakers import ATTRIBUTE_PREFIX

SPEAKER, PARTY = "speaker", "party"


class Kind(StrEnum):
    INTERRUPTIONS = "interruptions"
    REPLIES = "replies"


class Link(NamedTuple):
    source: Voice
    target: Voice
    speech: str
    turn: str
    """The speech that is interrupted or replied to."""
    debate: str
    status: str | None
    chamber: str | None
    inferred: bool


class Links(NamedTuple):
    between_people: list[Link]
    """In the order of time."""
    left_out: int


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
    topic = topic_key(scope, looked_up(scope, selection))
    if not (scope.corpus.get(kind) or scope.corpus.get("loading")):
        return Links([], 0)
    rows = scope.read(
        "interruptions/links",
        debates=debate_ids(scope, selection),
        topic=topic,
        kind=str(kind),
        type="REPLIES_TO" if kind == Kind.REPLIES else "INTERRUPTS",
        limit=limits.GRAPH_EDGES + 1,
    )
    if len(rows) > limits.GRAPH_EDGES:
        raise InvalidRequestError(
            f"There are more than {limits.GRAPH_EDGES:,} {kind} here.", "Choose a period, a topic or dates."
        )
    links = [Link(Voice(*row.pop("source")), Voice(*row.pop("target")), **row) for row in rows]
    kept = [link for link in links if len({link.source.speaker, link.target.speaker, None}) == 3]
    return Links(kept, len(links) - len(kept))


def links_of(scope: Scope, view: View) -> list[Link]:
    links = links_in(scope, view.selection, view.kind).between_people
    if not view.query:
        return links
    # The links are on the topic already, whatever the interrupter's own document is about.
    fitting = {hit.speech for hit in all_hits(scope, view.query, replace(view.selection, topic=None))}
    return [link for link in links if link.speech in fitting]


class Grouping:
    """Tells which node a voice belongs to. Every voice has one, so all groupings have the same total."""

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

    def find(self, wanted: str) -> Ref:
        if self.is_person(wanted):
            return self._scope.speaker(wanted)
        return self.ref(find_group(self.by, wanted, self.colours()))

    def focused(self, links: list[Link]) -> list[Link]:
        if not self.focus:
            return links
        return [link for link in links if self.focus.id in (link.source.speaker, link.target.speaker)]

    def between(self, links: Iterable[Link], source: Ref | None, target: Ref | None) -> list[Link]:
        """An end that is not given may be anyone."""
        return [
            link
            for link in links
            if (not source or self.node(link.source) == source.id)
            and (not target or self.node(link.target) == target.id)
        ]


def link_notes(links: Sequence[Link], kind: Kind) -> list[str]:
    notes = status_notes({link.debate: link.status for link in links})
    if inferred := sum(link.inferred for link in links):
        notes.append(f"{inferred:,} of {len(links):,} {kind} are inferred, not marked in the record.")
    return notes


@remembered(16)
def _people(scope: Scope, attribute: str) -> tuple[dict[str, str], dict[str, str]]:
    rows = scope.read("debates/people", attribute=ATTRIBUTE_PREFIX + attribute)
    names = {row["id"]: row["name"] for row in rows}
    return names, {row["id"]: row["value"] for row in rows if row["value"]}
