"""Who interrupts, heckles or replies to whom: the second paper's graph."""

import datetime as dt
from collections import Counter, defaultdict

from pydantic import BaseModel, Field

from mavenrank import limits
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Date, Page, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.links import (
    Grouping,
    Kind,
    Link,
    Links,
    View,
    heckle_notes,
    link_notes,
    links_in,
    links_of,
)
from mavenrank.questions.people.attributes import speaker_attributes
from mavenrank.questions.people.parties import UNKNOWN, Voice, party_colours
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import (
    Selected,
    Selection,
    debate_ids,
    looked_up,
    selection_notes,
    speech_filters,
    status_notes,
)
from mavenrank.questions.words.queries import all_hits, graph_notes
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import option

_SUMS = ("made", "received", "speeches", "words", "hits")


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
    """The items are the arrows, most frequent first. `total` counts arrows."""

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


def interruption_graph(
    scope: Scope, view: View, min_count: int = 1, limit: int = limits.GRAPH_EDGES, offset: int = 0
) -> Arrows:
    graph = _graph(scope, view)
    arrows = [arrow for arrow in graph.items if arrow.count >= min_count]
    page = {"items": arrows[offset : offset + limit], "total": len(arrows), "offset": offset}
    return graph.model_copy(update=page | {"notes": list(graph.notes)})


@remembered(8)
def _graph(scope: Scope, view: View) -> Arrows:
    grouping = Grouping(scope, view.by, view.speaker)
    links = grouping.focused(links_of(scope, view))
    pairs = [(grouping.node(link.source), grouping.node(link.target)) for link in links]
    inferred = Counter(pair for pair, link in zip(pairs, links, strict=True) if link.inferred)
    dates = defaultdict(list)
    for pair, link in zip(pairs, links, strict=True):
        if link.date:
            dates[pair].append(dt.date.fromisoformat(link.date))
    nodes = _nodes(scope, grouping, _tallies(scope, view, links))
    if view.query or grouping.focus:
        focus = grouping.focus and grouping.focus.id
        nodes = {
            n: node
            for n, node in nodes.items()
            if node.made or node.received or (node.hits and focus in (n, None))
        }
    items = [
        Arrow(
            source=grouping.ref(source),
            target=grouping.ref(target),
            count=count,
            inferred=inferred[source, target],
            per_speech=count / nodes[target].speeches if nodes[target].speeches else None,
            per_1000_words=1000 * count / nodes[target].words if nodes[target].words else None,
            first_date=min(dates[source, target], default=None),
            last_date=max(dates[source, target], default=None),
        )
        for (source, target), count in Counter(pairs).items()
    ]
    return Arrows(
        **dict(looked_up(scope, view.selection)),
        items=sorted(items, key=lambda a: (-a.count, a.source.name, a.target.name, a.source.id, a.target.id)),
        total=len(items),
        corpus=scope.name,
        chambers=sorted({link.chamber for link in links if link.chamber}),
        kind=view.kind,
        by=grouping.by,
        speaker=grouping.focus,
        query=" ".join(view.query.pieces) if view.query else None,
        count=len(links),
        inferred=inferred.total(),
        nodes=sorted(
            nodes.values(), key=lambda node: (-node.hits, -node.made - node.received, node.name, node.id)
        ),
        notes=_notes(scope, view, links),
    )


def _tallies(scope: Scope, view: View, links: list[Link]) -> dict[Voice, Counter[str]]:
    tallies: defaultdict[Voice, Counter[str]] = defaultdict(Counter)
    for link in links:
        tallies[link.source]["made"] += 1
        tallies[link.target]["received"] += 1
    for hit in all_hits(scope, view.query, view.selection) if view.query else []:
        if hit.voice:
            tallies[hit.voice]["hits"] += 1
    # Without arrows there are no rates, and no need to go through a whole corpus for them.
    if links or view.selection.debate:
        for row in _floor(scope, view.selection, view.kind):
            tallies[Voice(*row["voice"])].update(speeches=row["speeches"], words=row["words"])
    return tallies


def _nodes(scope: Scope, grouping: Grouping, tallies: dict[Voice, Counter[str]]) -> dict[str, Node]:
    voices: defaultdict[str, list[Voice]] = defaultdict(list)
    for voice in sorted(tallies, key=lambda voice: (-tallies[voice].total(), voice.side)):
        voices[grouping.node(voice)].append(voice)
    if len(voices) > limits.GRAPH_NODES:
        raise InvalidRequestError(
            f"The graph has more than {limits.GRAPH_NODES:,} nodes.", "Choose a period, a topic or dates."
        )
    nodes, attributes = {}, speaker_attributes(scope)
    parties, groups = (party_colours(scope), grouping.colours()) if voices else ({}, {})
    for node, own in voices.items():
        party = own[0].side if grouping.is_person(node) else None
        colour = (parties.get(party) if party else groups.get(node)) or parties[UNKNOWN]
        sums = {n: sum(tallies[voice][n] for voice in own) for n in _SUMS}
        nodes[node] = Node.model_validate(
            {
                **dict(grouping.ref(node)),
                **sums,
                "party": party,
                "colour": colour,
                "attributes": attributes.get(node, {}) if party else {},
            }
        )
    return nodes


@remembered(16)
def _floor(scope: Scope, selection: Selection, kind: Kind) -> list[Row]:
    chosen = speech_filters(scope, selection)
    return scope.read("interruptions/floor", debates=debate_ids(scope, selection), kind=str(kind), **chosen)


def _notes(scope: Scope, view: View, links: list[Link]) -> list[str]:
    notes = link_notes(links, view.kind)
    if not links:
        debate = looked_up(scope, view.selection).debate
        notes = [_why_none(scope, view.kind), *status_notes({debate.id: debate.status} if debate else {})]
    if view.query:
        notes += graph_notes(scope, view.query, view.selection, bool(view.speaker))
    elif not view.speaker:
        notes += _left_out(links_in(scope, view.selection, view.kind), len(links), view.kind)
    return notes + heckle_notes(scope, view.kind) + selection_notes(scope, view.selection)


def _left_out(found: Links, shown: int, kind: Kind) -> list[str]:
    counts = {
        "to oneself, or with an unidentified speaker": found.left_out,
        "aimed at someone else, or made while the chair speaks": found.asides,
        "by a party alone. To count those, use " + option("by", "party"): len(found.between_people) - shown,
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
        return f"This corpus has no {kind}, but it has {other}: set `kind` to {other}."
    return f"This corpus has no {kind}: its records show none."
