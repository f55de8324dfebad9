"""The documents behind a score."""

import textwrap
from collections.abc import Sequence
from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, CorpusName, Limit, PeriodName, reading, report
from mavenrank.cli.console import tell
from mavenrank.questions.rankings import documents as queries

app = typer.Typer()
PANEL = "Who leads"
Full = Annotated[bool, typer.Option("--full", help="Show whole texts, not their openings.")]


@app.command(rich_help_panel=PANEL)
def documents(
    topic: Annotated[str, typer.Argument(help="An id or a name.")],
    corpus: CorpusName = None,
    period: PeriodName = None,
    speaker: Annotated[str | None, typer.Option(help="Only those behind this speaker's score.")] = None,
    limit: Limit = 10,
    full: Full = False,
    as_json: AsJson = False,
) -> None:
    """Show a topic's most central documents."""
    with reading(corpus) as reader:
        answer = reader.ask(queries.central_documents, topic, period, speaker, limit)
    report(
        answer,
        as_json,
        lambda page: _show(page.items, [f"score {each.score:.4f}" for each in page.items], full),
    )


@app.command(rich_help_panel=PANEL)
def similar_documents(
    document: Annotated[str, typer.Argument(help="An id, as `documents` shows it.")],
    corpus: CorpusName = None,
    limit: Limit = 10,
    full: Full = False,
    as_json: AsJson = False,
) -> None:
    """Show the documents that are most like one."""
    with reading(corpus) as reader:
        answer = reader.ask(queries.alike_documents, document, limit)
    report(
        answer,
        as_json,
        lambda page: _show(page.items, [f"cosine {each.cosine:.4f}" for each in page.items], full),
    )


def _show(items: Sequence[queries.Document], measures: Sequence[str], full: bool) -> None:
    if not items:
        tell("Nothing to show.")
    for item, measure in zip(items, measures, strict=True):
        tell(f"{item.speaker.name}, {measure}, {item.words:,} words ({item.id})", "bold")
        tell(
            ", ".join(str(each) for each in (item.debate.title, item.date, item.debate.status) if each), "dim"
        )
        tell(item.text if full else textwrap.shorten(item.text[:1000], 400, placeholder=" ..."))
        tell()
