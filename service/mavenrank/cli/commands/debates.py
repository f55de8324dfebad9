"""Debates, and who interrupts whom in them."""

from functools import partial
from typing import Annotated

import typer

from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableOrFigureFile, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Cited, Page
from mavenrank.questions.debates.debates import (
    DebateSummary,
    HeckleInTurn,
    SpeechHeader,
    SpeechInDebate,
    SpeechText,
    Transcript,
)
from mavenrank.questions.debates.exchanges import Exchanges
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.render.debate_tables import arrow_table, debate_table
from mavenrank.render.interruption_figure import interruption_figure

app = Commands("Who says what to whom")
_ROWS_SHOWN = 20
_LEAD_IN_WORDS = 40
_NO_WORDS = "[words not recorded]"


@app.question(Corpus.debates)
def debates(page: Page[DebateSummary]) -> None:
    show_table(debate_table(page))


@app.question(Corpus.transcript)
def transcript(page: Transcript) -> None:
    tell(_joined(page.debate.title, page.debate.date, f"{len(page.items):,} of {page.total:,} turns"), "bold")
    for turn in page.items:
        links = [
            f"{verb} {other.speaker.name if other.speaker else 'someone unidentified'} ({other.evidence})"
            for verb, other in {"interrupts": turn.interrupts, "replies to": turn.replies_to}.items()
            if other
        ]
        tell(f"\n{_joined(_who(turn), *links)} [{turn.id}]", "bold")
        show_citation(turn)
        start = 0
        for heckle in turn.heckles if turn.text is not None else ():
            if said := (turn.text or "")[start : heckle.offset].strip():
                tell(said)
            tell(
                f"  ({_joined(_name(heckle), heckle.party) or 'Unidentified'}: {heckle.text or _NO_WORDS})",
                "dim",
            )
            start = heckle.offset
        if said := (turn.text or "")[start:].strip():
            tell(said)


@app.question(Corpus.speech)
def speech(answer: SpeechText) -> None:
    tell(byline(answer), "bold")
    tell(answer.text or (_NO_WORDS if answer.during else ""))
    show_citation(answer)


@app.question(Corpus.interruptions)
def interruptions(
    graph: Arrows,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"How many arrows. By default all, or {_ROWS_SHOWN} in a table.")
    ] = None,
    output: TableOrFigureFile = None,
) -> None:
    first = graph.model_copy(update={"items": graph.items[: limit or _ROWS_SHOWN]})
    show_table(arrow_table(first), without=["Transcript"])
    save(output, arrow_table(graph), partial(interruption_figure, graph))


@app.question(Corpus.exchanges)
def exchanges(page: Exchanges) -> None:
    def quote(speech: SpeechText, text: str, style: str | None = None) -> None:
        words = " ".join(text.split()) or (_NO_WORDS if speech.during else "")
        tell(f"  {_name(speech) or speech.party or 'Unidentified'}: {words}", style)

    tell(f"{len(page.items):,} of {page.total:,} {page.kind} in {page.caption}", "bold")
    for each in page.items:
        tell("\n" + _joined(each.debate.title, each.speech.date, each.debate.status, each.evidence), "bold")
        before = each.before.text.split()
        quote(each.before, " ".join(["…"] * (len(before) > _LEAD_IN_WORDS) + before[-_LEAD_IN_WORDS:]), "dim")
        quote(each.speech, each.speech.text)
        if each.after:
            quote(each.after, each.after.text, "dim")
        show_citation(each.speech, "  ")


def show_citation(said: Cited, indent: str = "") -> None:
    if source := _joined(said.citation, said.url):
        tell(indent + source, "dim")


def byline(speech: SpeechInDebate) -> str:
    return _joined(_who(speech), speech.date, speech.debate.title, speech.debate.status)


def _who(turn: SpeechHeader) -> str:
    standing = turn.party if turn.role == "member" else None if turn.office else turn.role
    return _joined(_name(turn) or (None if turn.party else "Unidentified"), standing, turn.office)


def _name(said: SpeechHeader | HeckleInTurn) -> str | None:
    return said.speaker.name if said.speaker else said.label


def _joined(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)
