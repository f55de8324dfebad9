"""The commands that look after corpora and the service."""

import sys
from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, CorpusName, connect, reading, report
from mavenrank.cli.console import progress_bars, table, tell
from mavenrank.cli.serving import Host, Port, Public, Service
from mavenrank.errors import InvalidRequestError
from mavenrank.questions import corpora as queries
from mavenrank.questions.answers import Page
from mavenrank.settings import Settings
from mavenrank_loaders import registry
from mavenrank_loaders.store.drop import drop as drop_corpus

app = typer.Typer()
PANEL = "Manage"


@app.command(rich_help_panel=PANEL)
def serve(host: Host = "127.0.0.1", port: Port = None, public: Public = False) -> None:
    """Serve the explorer and REST, with OpenAPI docs at /docs."""
    Service(host, port, public).run()


@app.command(rich_help_panel=PANEL)
def corpora(as_json: AsJson = False) -> None:
    """List the corpora."""

    def show(page: Page[queries.CorpusSummary]) -> None:
        rows = [
            (
                each.name,
                each.language,
                _periods(each.periods),
                each.speakers,
                each.speeches,
                each.interruptions,
                _state(each),
            )
            for each in page.items
        ]
        table(("Corpus", "Language", "Periods", "Speakers", "Speeches", "Interruptions", "Analysis"), rows)

    with connect() as graph:
        report(queries.corpora(graph), as_json, show)


@app.command(rich_help_panel=PANEL)
def formats() -> None:
    """List the formats that can be read."""
    table(("Format", "What"), sorted((each.name, each.description) for each in registry.formats().values()))


@app.command(rich_help_panel=PANEL)
def drop(
    name: Annotated[str | None, typer.Argument(help="The corpus, instead of --corpus.")] = None,
    corpus: CorpusName = None,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False,
) -> None:
    """Remove one corpus, and nothing else. It asks first."""
    from mavenrank.pipeline.word_cache import WordCache

    if name and corpus and name != corpus:
        raise InvalidRequestError("Two corpora were named.", "Drop one at a time.")
    with reading(name or corpus) as reader:
        found = reader.ask(queries.corpus_summary)
        if not yes:
            question = f"Remove the corpus {found.name} with its {found.speeches:,} speeches?"
            if not sys.stdin.isatty():
                tell("Pass --yes to drop without being asked.")
            typer.confirm(question, abort=True, err=True)
        with progress_bars() as progress:
            progress(f"Removing {found.name}", 0, None)
            drop_corpus(reader.graph, found.name)
    WordCache(Settings.from_environment().home, found.name).remove()
    tell(f"The corpus {found.name} is gone.")


def _periods(periods: list[str]) -> str:
    return ", ".join(periods) if len(periods) <= 3 else f"{periods[0]} to {periods[-1]}"


def _state(corpus: queries.CorpusSummary) -> str:
    if corpus.loading:
        return "load unfinished"
    if not corpus.analysis:
        return "none"
    return f"{corpus.analysis.topics} topics{', older than the last load' if corpus.analysis.stale else ''}"
