"""Debates, and who interrupts whom in them."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mavenrank import limits
from mavenrank.cli import selecting as option
from mavenrank.cli.common import AsJson, CorpusName, Limit, reading, report
from mavenrank.cli.console import tell
from mavenrank.cli.publishing import TableOrFigureFile, save, show_table
from mavenrank.questions.debates.debates import Speech, debate_list
from mavenrank.questions.debates.exchanges import Exchanges, exchanges
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Order, Selection
from mavenrank.render.debate_tables import arrow_table, debate_table
from mavenrank.render.interruption_figure import interruption_figure

app = typer.Typer()
_ROWS_SHOWN = 20
_LEAD_IN_WORDS = 40


@app.command(rich_help_panel=option.PANEL)
def debates(
    corpus: CorpusName = None,
    title: Annotated[str | None, typer.Option(help="Any part of the title.")] = None,
    date: option.OnDate = None,
    since: option.Since = None,
    until: option.Until = None,
    period: option.InPeriod = None,
    topic: option.OnTopic = None,
    speaker: option.BySpeaker = None,
    order: Annotated[Order, typer.Option(help="interruptions and replies put the most first.")] = Order.DATE,
    limit: Limit = 50,
    as_json: AsJson = False,
) -> None:
    """List the debates by date and title."""
    if date and (since or until):
        raise typer.BadParameter("Give either --date, or --since and --until.")
    selection = Selection(None, topic, period, date or since, date or until)
    with reading(corpus) as reader:
        page = reader.ask(debate_list, selection, title, speaker, order, limit)
    report(page, as_json, lambda found: show_table(debate_table(found)))


@app.command(rich_help_panel=option.PANEL)
def interruptions(
    corpus: CorpusName = None,
    debate: option.InDebate = None,
    topic: option.OnTopic = None,
    period: option.InPeriod = None,
    since: option.Since = None,
    until: option.Until = None,
    speaker: option.BySpeaker = None,
    by: option.Between = SPEAKER,
    kind: option.OfKind = Kind.INTERRUPTIONS,
    min_count: Annotated[int, typer.Option(min=1, help="Leave out thinner arrows.")] = 1,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"How many arrows. By default all, or {_ROWS_SHOWN} in a table.")
    ] = None,
    output: TableOrFigureFile = None,
    as_json: AsJson = False,
) -> None:
    """Show who interrupts whom, or replies to whom."""
    view = View(Selection(debate, topic, period, since, until), kind, by, speaker)
    with reading(corpus) as reader:
        graph = reader.ask(interruption_graph, view, min_count, limit or limits.GRAPH_EDGES)
    publish_graph(graph, limit, output, as_json)


@app.command("exchanges", rich_help_panel=option.PANEL)
def list_exchanges(
    corpus: CorpusName = None,
    source: option.Source = None,
    target: option.Target = None,
    debate: option.InDebate = None,
    topic: option.OnTopic = None,
    period: option.InPeriod = None,
    since: option.Since = None,
    until: option.Until = None,
    by: option.Between = SPEAKER,
    kind: option.OfKind = Kind.INTERRUPTIONS,
    limit: Limit = 10,
    as_json: AsJson = False,
) -> None:
    """Read what was said behind an arrow."""
    view = View(Selection(debate, topic, period, since, until), kind, by)
    with reading(corpus) as reader:
        report(reader.ask(exchanges, view, source, target, limit), as_json, _show_exchanges)


def publish_graph(graph: Arrows, limit: int | None, output: Path | None, as_json: bool) -> None:
    def show(answer: Arrows) -> None:
        first = answer.model_copy(update={"items": answer.items[: limit or _ROWS_SHOWN]})
        show_table(arrow_table(first), without=["Transcript"])

    report(graph, as_json, show)
    save(output, arrow_table(graph), partial(interruption_figure, graph))


def _show_exchanges(page: Exchanges) -> None:
    def quote(speech: Speech, text: str, style: str | None = None) -> None:
        tell(f"  {speech.speaker.name if speech.speaker else speech.label}: {' '.join(text.split())}", style)

    tell(f"{len(page.items):,} of {page.total:,} {page.kind} in {page.caption}", "bold")
    for each in page.items:
        about = (each.debate.title, each.speech.date, each.debate.status, each.evidence)
        tell("\n" + ", ".join(str(part) for part in about if part), "bold")
        before = each.before.text.split()
        quote(each.before, " ".join(["…"] * (len(before) > _LEAD_IN_WORDS) + before[-_LEAD_IN_WORDS:]), "dim")
        quote(each.speech, each.speech.text)
        if each.after:
            quote(each.after, each.after.text, "dim")
