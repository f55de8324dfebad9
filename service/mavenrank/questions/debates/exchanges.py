"""What was said behind an arrow."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from pydantic import BaseModel, Field

from mavenrank.analysis.text.passages import sentences_around
from mavenrank.questions.answers import DebateRef, Page, Ref
from mavenrank.questions.debates.debates import Evidence, SpeechText, turns_in
from mavenrank.questions.debates.links import (
    Kind,
    View,
    count_of,
    heckle_notes,
    link_notes,
    one_by_one,
    summed_behind,
)
from mavenrank.questions.debates.sums import Link
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, looked_up, selection_notes
from mavenrank_cypher.graph import Row

_FEW_WORDS = 5
_DEBATES_AT_ONCE = 50


class Exchange(BaseModel):
    debate: DebateRef
    evidence: Evidence
    before: SpeechText = Field(
        description="The turn that is interrupted or replied to. Of a heckled one, the sentence that drew it."
    )
    speech: SpeechText = Field(description="The interruption, heckle or reply.")
    after: SpeechText | None = Field(
        description="The target's answer, if they gave one straight away. After a heckle, the next sentence."
    )


class Exchanges(Page[Exchange], Selected):
    kind: Kind
    source: Ref | None
    target: Ref | None


def exchanges(
    scope: Scope,
    view: View,
    source: str | None = None,
    target: str | None = None,
    limit: int = 20,
    offset: int = 0,
) -> Exchanges:
    """List what was said, in the order of time. `source` and `target` are nodes of the view's graph."""
    _, start, end, links = summed_behind(scope, view, source, target)
    page = by_debate(_page(scope, links, view.kind, limit, offset))
    debates, items = list(page), list[Exchange]()
    for first in range(0, len(debates), _DEBATES_AT_ONCE):
        for row in turns_in(scope, debates[first : first + _DEBATES_AT_ONCE]):
            items += exchanges_in(row, page[row["debate"]["id"]], view.kind)
    answer = exchange_list(scope, view, looked_up(scope, view.selection), links, items)
    return answer.model_copy(update={"source": start, "target": end, "offset": offset})


def exchange_list(
    scope: Scope, view: View, selected: Selected, links: Sequence[Link], items: list[Exchange]
) -> Exchanges:
    """Make the answer that lists `items`, which are some or all of the exchanges behind `links`."""
    notes = link_notes(links, view.kind) + heckle_notes(scope, view.kind)
    return Exchanges(
        **dict(selected),
        kind=view.kind,
        source=None,
        target=None,
        items=items,
        total=count_of(links),
        notes=notes + selection_notes(scope, view.selection),
    )


def exchanges_in(row: Row, links: Sequence[Link], kind: Kind) -> list[Exchange]:
    """Give the exchange of each single link in one debate, whose `row` is one of `turns_in`."""
    return list(_heckled(row, links) if kind is Kind.HECKLES else _answered(row, links, kind))


def by_debate(links: Sequence[Link]) -> dict[str, list[Link]]:
    """Group links that are in the order of their debates."""
    return {debate: list(own) for debate, own in groupby(links, lambda link: link.debate)}


def _page(scope: Scope, links: list[Link], kind: Kind, limit: int, offset: int) -> list[Link]:
    """Give the single links of one page, reading only the debates that it falls in."""
    near, passed, skipped = list[Link](), 0, 0
    for own in by_debate(links).values():
        if passed >= offset + limit:
            break
        passed += count_of(own)
        if passed <= offset:
            skipped = passed
        else:
            near += own
    return one_by_one(scope, near, kind)[offset - skipped :][:limit]


def _answered(row: Row, links: Sequence[Link], kind: Kind) -> Iterator[Exchange]:
    debate, turns = DebateRef(**row["debate"]), row["turns"]
    places = {turn["id"]: place for place, turn in enumerate(turns)}
    # A load may have replaced some meanwhile.
    for link in (link for link in links if link.speech in places and link.turn in places):
        place = places[link.speech]
        said = [turns[places[link.turn]], turns[place], _answer(turns, place, link, kind)]
        before, speech, after = (each and SpeechText(**each, debate=debate, during=None) for each in said)
        evidence = "inferred" if link.inferred else "marked"
        yield Exchange(debate=debate, evidence=evidence, before=before, speech=speech, after=after)


def _answer(turns: list[Row], place: int, link: Link, kind: Kind) -> Row | None:
    """Find the target's answer: their reply to a reply, or their turn next after an interruption."""
    if kind is Kind.REPLIES:
        following = [
            turn for turn in turns if turn["replies_to"] and turn["replies_to"]["speech"] == link.speech
        ]
    else:
        following = [*islice((turn for turn in islice(turns, place + 1, None) if turn["role"] != "chair"), 1)]
    return next(
        (each for each in following if (each["speaker"] or {}).get("id") == link.target.speaker), None
    )


def _heckled(row: Row, links: Sequence[Link]) -> Iterator[Exchange]:
    debate = DebateRef(**row["debate"])
    heckles = {heckle["id"]: (heckle, turn) for turn in row["turns"] for heckle in turn["heckles"]}
    headers: dict[str, SpeechText] = {}
    for heckle, turn in (heckles[link.speech] for link in links if link.speech in heckles):
        if not (whole := headers.get(turn["id"])):
            whole = headers[turn["id"]] = SpeechText(**turn, debate=debate, during=None)
        before, after = sentences_around(whole.text, heckle["offset"], 2)
        # "Vielen Dank." draws nothing by itself.
        drew = before[-1:] if before and len(before[-1].split()) >= _FEW_WORDS else before
        within = {"debate": debate, "date": whole.date, "position": whole.position, "during": whole.id}
        yield Exchange(
            debate=debate,
            evidence="marked",
            before=whole.model_copy(update={"text": " ".join(drew)}),
            speech=SpeechText(**heckle, **within, office=None, holds_floor=False),
            after=whole.model_copy(update={"text": after[0]}) if after else None,
        )
