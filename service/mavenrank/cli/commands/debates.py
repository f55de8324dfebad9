"""Debates, and who interrupts whom in them."""

from functools import partial
from typing import Annotated

import typer

from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.publishing import TableOrFigureFile, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.debates import (
    DebateSummary,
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
        if turn.text:
            tell(turn.text)


@app.question(Corpus.speech)
def speech(answer: SpeechText) -> None:
    tell(byline(answer), "bold")
    tell(answer.text)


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
        tell(f"  {speech.speaker.name if speech.speaker else speech.label}: {' '.join(text.split())}", style)

    tell(f"{len(page.items):,} of {page.total:,} {page.kind} in {page.caption}", "bold")
    for each in page.items:
        tell("\n" + _joined(each.debate.title, each.speech.date, each.debate.status, each.evidence), "bold")
        before = each.before.text.split()
        quote(each.before, " ".join(["…"] * (len(before) > _LEAD_IN_WORDS) + before[-_LEAD_IN_WORDS:]), "dim")
        quote(each.speech, each.speech.text)
        if each.after:
            quote(each.after, each.after.text, "dim")


def byline(speech: SpeechInDebate) -> str:
    return _joined(_who(speech), speech.date, speech.debate.title, speech.debate.status)


def _who(turn: SpeechHeader) -> str:
    name = turn.speaker.name if turn.speaker else turn.label or "Unidentified"
    return _joined(name, turn.party if turn.role == "member" else turn.role)


def _joined(*parts: object) -> str:
    return ", ".join(str(part) for part in parts if part)
