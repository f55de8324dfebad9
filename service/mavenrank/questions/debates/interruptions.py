"""Who interrupts, heckles or replies to whom: the second paper's graph."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from operator import attrgetter

from pydantic import BaseModel, Field

from mavenrank import limits
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Date, Page, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.links import (
    Grouping,
    Kind,
    View,
    between_people,
    count_of,
    heckle_notes,
    link_notes,
    links_of,
    sums_for,
)
from mavenrank.questions.debates.sums import Link, Sums
from mavenrank.questions.people.attributes import people
from mavenrank.questions.people.parties import UNKNOWN, Voice, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import (
    Selected,
    looked_up,
    selection_notes,
    status_notes,
)
from mavenrank.questions.words.queries import all_hits, graph_notes
from mavenrank_cypher.wording import option


class Node(Ref):
    party: str | None = Field(description="Whom a person mostly spoke for here: Government for a minister.")
    colour: str
    made: int = Field(description="Interruptions, heckles or replies.")
    received: int
    speeches: int = Field(
        description="Turns as floor holder, or for heckles and replies all turns. "
        "A graph of many debates without any arrow leaves it 0."
    )
    words: int = Field(description="In those turns.")
    hits: int = Field(description="In the graph of a search: their speeches that use its words.")
    attributes: dict[str, str] = Field(default={}, description="Of a person, such as their gender.")


class Arrow(BaseModel):
    source: Ref
    target: Ref
    count: int
    inferred: int = Field(description="How many of `count` are inferred, not marked in the record.")
    per_speech: float | None = Field(description="`count` over the target's `speeches`.")
    per_1000_words: float | None = Field(description="`count` per 1,000 of the target's `words`.")
    first_date: Date | None = None
    last_date: Date | None = None


class Arrows(Page[Arrow], Selected):
    """A graph whose items are its arrows, most frequent first. `total` counts arrows."""

    kind: Kind
    by: str
    speaker: Ref | None
    query: str | None
    count: int = Field(description="All of the kind, also those on arrows that are not listed.")
    inferred: int
    nodes: list[Node]
    corpus: str
    chambers: list[str] = Field(description="Whose records the arrows come from.")

    @property
    def summary(self) -> str:
        return f"{self.count:,} {self.kind.singular if self.count == 1 else self.kind}" + (
            f" with “{self.query}”" if self.query else ""
        )


@dataclass(slots=True)
class _VoiceTally:
    made: int = 0
    received: int = 0
    speeches: int = 0
    words: int = 0
    hits: int = 0

    @property
    def total(self) -> int:
        return self.made + self.received + self.speeches + self.words + self.hits


@dataclass(slots=True)
class _ArrowTally:
    source: str
    target: str
    count: int = 0
    inferred: int = 0
    first_date: str | None = None
    last_date: str | None = None


@remembered(8)
def interruption_graph(
    scope: Scope, view: View, min_count: int = 1, limit: int = limits.GRAPH_EDGES, offset: int = 0
) -> Arrows:
    selected, page = looked_up(scope, view.selection), slice(offset, offset + limit)
    return graph_of(scope, view, selected, sums_for(scope, view), min_count, page)


def graph_of(
    scope: Scope, view: View, selected: Selected, sums: Sums, min_count: int = 1, page: slice = slice(0, None)
) -> Arrows:
    """Make a view's graph from the sums of its selection."""
    grouping = Grouping(scope, view.by, view.speaker)
    personal = between_people(sums.links, view.kind)
    links = grouping.focused(links_of(scope, view) if view.query else personal)
    nodes = _nodes(scope, grouping, _voice_tallies(scope, view, sums, links))
    if view.query or grouping.focus:
        focus = grouping.focus and grouping.focus.id
        nodes = {
            n: node
            for n, node in nodes.items()
            if node.made or node.received or (node.hits and focus in (n, None))
        }
    arrows = [arrow for arrow in _arrow_tallies(grouping, links) if arrow.count >= min_count]
    _within(len(arrows), limits.GRAPH_EDGES, "arrows")
    arrows.sort(key=lambda a: (-a.count, nodes[a.source].name, nodes[a.target].name, a.source, a.target))
    notes = link_notes(links, view.kind)
    if not links:
        debate = selected.debate
        notes = [_why_none(scope, view.kind), *status_notes({debate.id: debate.status} if debate else {})]
    if view.query:
        notes += graph_notes(scope, view.query, view.selection, bool(view.speaker))
    elif not view.speaker:
        notes += _left_out(sums, count_of(personal), count_of(links), view.kind)
    ref = cache(grouping.ref)
    return Arrows(
        **dict(selected),
        items=[_arrow(each, ref(each.source), ref(each.target), nodes[each.target]) for each in arrows[page]],
        total=len(arrows),
        offset=page.start,
        corpus=scope.name,
        chambers=sorted(filter(None, {link.during.chamber for link in links})),
        kind=view.kind,
        by=grouping.by,
        speaker=grouping.focus,
        query=" ".join(view.query.pieces) if view.query else None,
        count=count_of(links),
        inferred=sum(link.inferred for link in links),
        nodes=sorted(
            nodes.values(), key=lambda node: (-node.hits, -node.made - node.received, node.name, node.id)
        ),
        notes=notes + heckle_notes(scope, view.kind) + selection_notes(scope, view.selection),
    )


def _arrow_tallies(grouping: Grouping, links: list[Link]) -> list[_ArrowTally]:
    arrows: dict[tuple[str, str], _ArrowTally] = {}
    for link in links:
        ends = grouping.node(link.source), grouping.node(link.target)
        arrow = arrows.get(ends) or arrows.setdefault(ends, _ArrowTally(*ends))
        arrow.count += link.times
        arrow.inferred += link.inferred
        if (date := link.during.date) and date != arrow.last_date:
            arrow.first_date = min(date, arrow.first_date or date)
            arrow.last_date = max(date, arrow.last_date or date)
    return list(arrows.values())


def _arrow(tally: _ArrowTally, source: Ref, target: Ref, receiver: Node) -> Arrow:
    return Arrow(
        source=source,
        target=target,
        count=tally.count,
        inferred=tally.inferred,
        per_speech=tally.count / receiver.speeches if receiver.speeches else None,
        per_1000_words=1000 * tally.count / receiver.words if receiver.words else None,
        first_date=tally.first_date,
        last_date=tally.last_date,
    )


def _voice_tallies(scope: Scope, view: View, sums: Sums, links: list[Link]) -> dict[Voice, _VoiceTally]:
    tallies: defaultdict[Voice, _VoiceTally] = defaultdict(_VoiceTally)
    for link in links:
        tallies[link.source].made += link.times
        tallies[link.target].received += link.times
    for hit in all_hits(scope, view.query, view.selection) if view.query else []:
        if hit.voice:
            tallies[hit.voice].hits += 1
    # Only a floor holder can be interrupted, whereas any turn can be replied to or heckled.
    needs_floor = view.kind is Kind.INTERRUPTIONS
    for turns in sums.turns if links or view.selection.debate else []:
        if turns.voice.speaker and turns.voice.role != "chair":
            tally = tallies[turns.voice]
            tally.speeches += turns.floor_speeches if needs_floor else turns.speeches
            tally.words += turns.floor_words if needs_floor else turns.words
    return tallies


def _nodes(scope: Scope, grouping: Grouping, tallies: dict[Voice, _VoiceTally]) -> dict[str, Node]:
    voices: defaultdict[str, list[Voice]] = defaultdict(list)
    for voice in sorted(tallies, key=lambda voice: (-tallies[voice].total, voice.side)):
        voices[grouping.node(voice)].append(voice)
    _within(len(voices), limits.GRAPH_NODES, "nodes")
    nodes, attributes = {}, people(scope).attributes
    parties, groups = (party_colours(scope), grouping.colours()) if voices else ({}, {})
    for node, own in voices.items():
        party = own[0].side if grouping.is_person(node) else None
        counted = [tallies[voice] for voice in own]
        nodes[node] = Node(
            id=node,
            name=grouping.name(node),
            party=party,
            colour=(parties.get(party) if party else groups.get(node)) or parties[UNKNOWN],
            attributes=attributes.get(node, {}) if party else {},
            **{name: sum(map(attrgetter(name), counted)) for name in _VoiceTally.__slots__},
        )
    return nodes


def _within(size: int, limit: int, parts: str) -> None:
    if size > limit:
        raise InvalidRequestError(
            f"The graph has more than {limit:,} {parts}.", "Choose a period, a topic or dates."
        )


def _left_out(sums: Sums, between_people: int, shown: int, kind: Kind) -> list[str]:
    counts = {
        "to oneself, or with an unidentified speaker": count_of(sums.links) - between_people,
        "aimed at someone else, or made while the chair speaks": sums.asides,
        "by a party alone. To count those, use " + option("by", "party"): between_people - shown,
    }
    return [
        f"Left out: {count:,} {kind.singular if count == 1 else kind} " + reason + "."
        for reason, count in counts.items()
        if count
    ]


def _why_none(scope: Scope, kind: Kind) -> str:
    if scope.corpus.get(kind):
        return f"There are no {kind} here."
    if kind is Kind.INTERRUPTIONS and scope.corpus.get(Kind.HECKLES):
        return "This corpus has no interruptions."
    for other in filter(scope.corpus.get, Kind):
        return f"This corpus has no {kind}, but it has {other}: use " + option("kind", str(other)) + "."
    return f"This corpus has no {kind}: its records show none."
