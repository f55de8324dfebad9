"""What was said behind an arrow."""

from pydantic import BaseModel, Field

from mavenrank.questions.answers import DebateRef, Page, Ref
from mavenrank.questions.debates.debates import Evidence, SpeechText, speeches
from mavenrank.questions.debates.links import Grouping, Kind, View, link_notes, links_of
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, looked_up, topic_notes


class Exchange(BaseModel):
    debate: DebateRef
    evidence: Evidence
    before: SpeechText = Field(description="The turn that is interrupted or replied to.")
    speech: SpeechText = Field(description="The interruption or reply.")
    after: SpeechText | None = Field(description="The target's answer, if they gave one straight away.")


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
    grouping = Grouping(scope, view.by, view.speaker)
    start, end = (grouping.find(node) if node else None for node in (source, target))
    links = grouping.focused(links_of(scope, view))
    links = grouping.between(links, start, end)
    page = links[offset : offset + limit]
    rows = scope.read(
        "interruptions/answers",
        kind=str(view.kind),
        links=[[link.speech, link.target.speaker] for link in page],
    )
    answers = {row["speech"]: row["answer"] for row in rows}
    said = speeches(scope, list({*answers, *filter(None, answers.values()), *(link.turn for link in page)}))
    items = [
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
    return Exchanges(
        **dict(looked_up(scope, view.selection)),
        kind=view.kind,
        source=start,
        target=end,
        items=items,
        total=len(links),
        offset=offset,
        notes=link_notes(links, view.kind) + topic_notes(scope, view.selection),
    )
