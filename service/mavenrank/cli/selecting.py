"""The options that choose a part of a corpus, and a graph of it."""

import datetime as dt
from typing import Annotated

import typer

from mavenrank.questions.debates.links import Kind


def _day(text: str) -> dt.date:
    try:
        return dt.date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date. Write it like 2025-06-04.") from None


PANEL = "Who says what to whom"
InDebate = Annotated[str | None, typer.Option(help="An id, or a title or part of one that fits one debate.")]
OnTopic = Annotated[str | None, typer.Option(help="An id or a name. Needs `analyze`.")]
InPeriod = Annotated[str | None, typer.Option(help="By default all periods.")]
Since = Annotated[dt.date | None, typer.Option(parser=_day, metavar="DATE", help="The first day.")]
Until = Annotated[dt.date | None, typer.Option(parser=_day, metavar="DATE", help="The last day.")]
OnDate = Annotated[dt.date | None, typer.Option(parser=_day, metavar="DATE", help="One day.")]
BySpeaker = Annotated[str | None, typer.Option(help="An id, a name or a surname.")]
ByParty = Annotated[str | None, typer.Option(help="At the time of speaking. Ministers count as Government.")]
Between = Annotated[str, typer.Option(help="The nodes: speaker, party, or an attribute of the speakers.")]
OfKind = Annotated[Kind, typer.Option(help="What the arrows stand for.")]
Source = Annotated[str | None, typer.Option("--from", help="Who interrupts or replies.")]
Target = Annotated[str | None, typer.Option("--to", help="Who is interrupted or replied to.")]
