"""What is said: word clouds and search."""

from collections.abc import Sequence
from typing import Annotated, Any

import typer

from mavenrank.cli.commands.debates import byline, interruptions, show_citation
from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableFile, TableOrFigureFile, publish, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.questions.words.clouds import Cloud
from mavenrank.questions.words.quotes import Quote
from mavenrank.questions.words.search import SearchResults
from mavenrank.render.debate_tables import cloud_table, hit_table, result_table
from mavenrank.render.figures import FigureFormat

_SHOWN = 10
_FORMS_SHOWN = 30

app = Commands("Who says what to whom")


@app.question(Corpus.cloud)
def cloud(answer: Cloud | Page[Quote], output: TableFile = None) -> None:
    if isinstance(answer, Cloud):
        publish(output, cloud_table(answer))
    elif output:
        raise typer.BadParameter("--output writes a cloud. For its sentences use --json.")
    else:
        _show_quotes(answer.items, answer.total, "sentences")


def _search_options(given: dict[str, Any]) -> dict[str, Any]:
    """Fits the question to the output: the graph for a figure, and all hits for a table without a limit."""
    output = given["output"]
    drawn = bool(output) and output.suffix.lower().removeprefix(".") in list(FigureFormat)
    return {"graph": given["graph"] or drawn, "limit": given["limit"] or (None if output else _SHOWN)}


@app.question(Corpus.search, _search_options)
def search(
    answer: SearchResults | Arrows,
    limit: Annotated[
        int | None, typer.Option(min=1, help=f"How many to give. By default {_SHOWN}, and all in a file.")
    ] = None,
    output: TableOrFigureFile = None,
) -> None:
    shown = limit or _SHOWN
    if isinstance(answer, Arrows):
        show_table(hit_table(answer, shown))
        tell()
        interruptions(answer, shown, output)
        return
    save(output, result_table(answer))
    _show_quotes(answer.items[:shown], answer.total, answer.among)
    if answer.forms:
        forms = ", ".join(f"{each.form} {each.uses:,}" for each in answer.forms[:_FORMS_SHOWN])
        rest = len(answer.forms) - _FORMS_SHOWN
        more = f", and {rest:,} more that --json lists" if rest > 0 else ""
        tell(f"\nMatched: {forms}{more}. Strike one out with --without FORM.")


def _show_quotes(quotes: Sequence[Quote], total: int, noun: str) -> None:
    tell(f"{len(quotes):,} of {total:,} {noun}", "bold")
    for item in quotes:
        tell(f"\n{byline(item.speech)}", "bold")
        tell(f"  {item.text}")
        show_citation(item.speech, "  ")
