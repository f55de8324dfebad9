"""The commands that fill a corpus: demo, run, load and analyze."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli import loading
from mavenrank.cli.common import AsJson, CorpusName, connect
from mavenrank.cli.console import print_json, progress_bars, tell
from mavenrank.cli.serving import Host, Port, Public, Service
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.state import parameters_for
from mavenrank.questions.corpora import corpora, only_corpus
from mavenrank.scores import EXTRAS
from mavenrank_cypher.graph import Graph
from mavenrank_loaders.load import LoadOptions
from mavenrank_loaders.load import load as load_files

app = typer.Typer()
PANEL = "Build a corpus"
DEMO_CORPUS = "demo"
SAMPLE = Path(__file__).parents[2] / "sample"
SHOWN_EXTRAS = ("intervals", "beyond-volume", "over-time", "explanations", "recognition", "centroid")

Topics = Annotated[
    str | None,
    typer.Option(
        help="auto, a number, given, us-senate, cap, or a file. Without it, all choices of the last analysis "
        "hold; a first one takes the input's own labels, or else is auto."
    ),
]
Threshold = Annotated[
    float | None,
    typer.Option(
        help="An edge joins documents whose cosine is greater.", show_default=str(Parameters.threshold)
    ),
]
Escape = Annotated[
    float | None,
    typer.Option(
        help="The probability that the walk jumps to any node.", show_default=str(Parameters.escape)
    ),
]
Stemming = Annotated[
    str | None, typer.Option("--stemmer", help="snowball, porter or none.", show_default=Parameters.stemmer)
]
Extras = Annotated[
    list[str] | None,
    typer.Option("--with", help=f"Also compute: {', '.join([*EXTRAS, 'all'])}. May be repeated."),
]
Scheduler = Annotated[str | None, typer.Option(help="The address of a Dask scheduler to do the work.")]


@app.command(rich_help_panel=PANEL)
def demo(host: Host = "127.0.0.1", port: Port = None, public: Public = False) -> None:
    """Load, analyse and serve a small made-up assembly."""
    service = Service(host, port, public)
    with connect() as graph:
        # The sample is in another folder in each installation, and would count as another file.
        _load(graph, DEMO_CORPUS, [SAMPLE / "records"], LoadOptions(on_conflict=lambda _: "replace"))
        _analyze(graph, DEMO_CORPUS, Parameters(str(SAMPLE / "topics.csv"), extras=SHOWN_EXTRAS))
    tell(f"The assembly, its members and all that they say are made up. Its files are in {SAMPLE}")
    service.run(DEMO_CORPUS)


@app.command(rich_help_panel=PANEL)
def run(
    paths: loading.Paths,
    corpus: CorpusName = None,
    topics: Topics = None,
    format_name: loading.FormatName = None,
    language: loading.Language = None,
    periods: loading.Periods = None,
    column: loading.Columns = None,
    date_order: loading.DateOrder = None,
    unspoken: loading.Unspoken = False,
    on_conflict: loading.Conflict = None,
    host: Host = "127.0.0.1",
    port: Port = None,
    public: Public = False,
) -> None:
    """Load, analyse and serve your own files."""
    from mavenrank.pipeline.topics.choose import fingerprint

    # A mistake in the options should not wait until after a long load.
    if topics is not None:
        fingerprint(topics)
    columns, ask = loading.column_names(column), loading.conflict_answer(on_conflict)
    options = LoadOptions(format_name, language, periods, columns, date_order, unspoken, ask)
    service = Service(host, port, public)
    with connect() as graph:
        corpus = corpus or _only_own_corpus(graph)
        _load(graph, corpus, paths, options)
        _analyze(graph, corpus, parameters_for(graph, corpus, topics, SHOWN_EXTRAS))
    service.run(corpus)


@app.command(rich_help_panel=PANEL)
def load(
    paths: loading.Paths,
    corpus: CorpusName = None,
    format_name: loading.FormatName = None,
    language: loading.Language = None,
    periods: loading.Periods = None,
    column: loading.Columns = None,
    date_order: loading.DateOrder = None,
    unspoken: loading.Unspoken = False,
    on_conflict: loading.Conflict = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Give the report and write nothing.")] = False,
    as_json: AsJson = False,
) -> None:
    """Add records and rosters to a corpus. If any file is bad, nothing is written."""
    columns, ask = loading.column_names(column), loading.conflict_answer(on_conflict)
    options = LoadOptions(format_name, language, periods, columns, date_order, unspoken, ask, dry_run)
    with connect() as graph:
        _load(graph, corpus or _only_own_corpus(graph), paths, options, as_json)


@app.command(rich_help_panel=PANEL)
def analyze(
    corpus: CorpusName = None,
    topics: Topics = None,
    threshold: Threshold = None,
    escape: Escape = None,
    stemmer: Stemming = None,
    extras: Extras = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Find the topics, and score every speaker on each."""
    chosen = {"threshold": threshold, "escape": escape, "stemmer": stemmer}
    with connect() as graph:
        corpus = corpus or only_corpus(graph)
        _analyze(
            graph, corpus, parameters_for(graph, corpus, topics, extras or (), **chosen), scheduler, as_json
        )


def _only_own_corpus(graph: Graph) -> str:
    if all(corpus.name == DEMO_CORPUS for corpus in corpora(graph).items):
        raise InvalidRequestError("These files need a corpus to go into.", "Name one with --corpus NAME.")
    return only_corpus(graph)


def _load(
    graph: Graph, corpus: str, paths: Sequence[Path], options: LoadOptions, as_json: bool = False
) -> None:
    with progress_bars() as progress:
        report = load_files(graph, corpus, paths, options, progress)
    (print_json if as_json else loading.show_load)(report)


def _analyze(
    graph: Graph, corpus: str, parameters: Parameters, scheduler: str | None = None, as_json: bool = False
) -> None:
    from mavenrank.pipeline.analyze import analyze

    with progress_bars() as progress:
        report = analyze(graph, corpus, parameters, progress=progress, scheduler=scheduler)
    if as_json:
        print_json(report)
        return
    tell(
        f"The analysis of {corpus} has {report.topics:,} topics ({report.parameters['topics']}), "
        f"{report.documents:,} documents and {report.similarities:,} similarity edges.",
        "bold",
    )
    if report.extras:
        tell(f"With: {', '.join(report.extras)}")
    if not report.changed:
        tell("It was up to date, so nothing was written.")
