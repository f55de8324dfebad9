"""The options that many commands take, and their way to a corpus."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from mavenrank import limits
from mavenrank.cli.console import print_json, progress_bars, say
from mavenrank.database import open_graph
from mavenrank.questions.answers import AnswerT
from mavenrank.questions.corpora import only_corpus
from mavenrank.questions.rankings.mavens import Granularity
from mavenrank.questions.scope import Reader
from mavenrank_cypher.graph import Graph

CorpusName = Annotated[
    str | None,
    typer.Option("--corpus", help="The corpus. May be left out where there is only one.", show_default=False),
]
PeriodName = Annotated[str | None, typer.Option("--period", help="By default the last with speeches.")]
GranularityName = Annotated[
    Granularity, typer.Option(help="speech sums over a speaker's documents; speaker joins them into one.")
]
Limit = Annotated[int, typer.Option(min=1, max=limits.OFFSET, help="How many to show.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON value.")]


def connect(query_seconds: float | None = None) -> Graph:
    with progress_bars() as progress:
        return open_graph(query_seconds=query_seconds, progress=progress, announce=say)


@contextmanager
def reading(corpus: str | None) -> Iterator[Reader]:
    with connect() as graph:
        yield Reader(graph, corpus or only_corpus(graph))


def report(answer: AnswerT, as_json: bool, show: Callable[[AnswerT], None]) -> None:
    if as_json:
        print_json(answer)
    else:
        show(answer)
    for note in answer.notes:
        say(note, "yellow")
