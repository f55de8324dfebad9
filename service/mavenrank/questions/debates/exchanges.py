"""What was said behind an arrow."""

from pydantic import BaseModel, Field

from mavenrank.analysis.text.passages import sentences_around
from mavenrank.questions.answers import DebateRef, Page, Ref
from mavenrank.questions.debates.debates import Evidence, SpeechText, speeches
from mavenrank.questions.debates.links import Kind, Link, View, behind_arrow, heckle_notes, link_notes
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, looked_up, selection_notes

_FEW_WORDS = 5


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
    """In the order of time. `source` and `target` are nodes of the view's graph."""
    _, start, end, links = behind_arrow(scope, view, source, target)
    page = links[offset : offset + limit]
    items = _heckled(scope, page) if view.kind is Kind.HECKLES else _answered(scope, page, view.kind)
    return Exchanges(
        **dict(looked_up(scope, view.selection)),
        kind=view.kind,
        source=start,
        target=end,
        items=items,
        total=len(links),
        offset=offset,
        notes=link_notes(links, view.kind)
        + heckle_notes(scope, view.kind)
        + selection_notes(scope, view.selection),
    )


def _answered(scope: Scope, page: list[Link], kind: Kind) -> list[Exchange]:
    rows = scope.read(
        "interruptions/answers",
        kind=str(kind),
        links=[[link.speech, link.target.speaker] for link in page],
    )
    answers = {row["speech"]: row["answer"] for row in rows}
    said = speeches(scope, list({*answers, *filter(None, answers.values()), *(link.turn for link in page)}))
    return [
        Exchange(
            debate=said[link.speech].debate,
            evidence="inferred" if link.inferred else "marked",
            before=said[link.turn],
            speech=said[link.speech],
            after=said.get(answers[link.speech]),
        )
        for link in page
        # A load may have replaced them meanwhile.
        if {link.speech, link.turn} <= said.keys() and link.speech in answers
    ]


def _heckled(scope: Scope, page: list[Link]) -> list[Exchange]:
    said = speeches(scope, list({each for link in page for each in (link.speech, link.turn)}))
    items = []
    for link in page:
        if (turn := said.get(link.turn)) and (heckle := said.get(link.speech)):
            before, after = sentences_around(turn.text, link.offset, 2)
            # "Vielen Dank." draws nothing by itself.
            drew = before[-1:] if before and len(before[-1].split()) >= _FEW_WORDS else before
            items.append(
                Exchange(
                    debate=turn.debate,
                    evidence="marked",
                    before=turn.model_copy(update={"text": " ".join(drew)}),
                    speech=heckle,
                    after=turn.model_copy(update={"text": after[0]}) if after else None,
                )
            )
    return items
