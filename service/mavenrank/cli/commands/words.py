"""What is said: word clouds and search."""

from typing import Annotated

import typer

from mavenrank.cli.commands.debates import byline, interruptions
from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.publishing import TableFile, TableOrFigureFile, publish, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.questions.words.clouds import Cloud
from mavenrank.questions.words.quotes import Quote
from mavenrank.questions.words.search import SearchResults
from mavenrank.render.debate_tables import cloud_table, hit_table

app = Commands("Who says what to whom")


@app.question(Corpus.cloud)
def cloud(answer: Cloud | Page[Quote], output: TableFile = None) -> None:
    if isinstance(answer, Cloud):
        publish(output, cloud_table(answer))
    elif output:
        raise typer.BadParameter("--output writes a cloud. For its sentences use --json.")
    else:
        _show_quotes(answer, "sentences")


@app.question(Corpus.search, lambda given: {"graph": given["graph"] or bool(given["output"])})
def search(
    answer: SearchResults | Arrows,
    limit: Annotated[int, typer.Option(min=1, help="How many to show.")] = 10,
    output: TableOrFigureFile = None,
) -> None:
    if isinstance(answer, Arrows):
        show_table(hit_table(answer, limit))
        tell()
        interruptions(answer, limit, output)
    else:
        _show_quotes(answer, "speeches")


def _show_quotes(page: Page[Quote] | SearchResults, noun: str) -> None:
    tell(f"{len(page.items):,} of {page.total:,} {noun}", "bold")
    for item in page.items:
        tell(f"\n{byline(item.speech)}", "bold")
        tell(f"  {item.text}")
