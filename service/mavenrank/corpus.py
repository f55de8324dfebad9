"""The Python API: the commands' own work, with DataFrames and NetworkX graphs for answers."""

import datetime as dt
import warnings
from collections.abc import Iterable, Mapping
from enum import StrEnum
from os import PathLike
from pathlib import Path
from typing import Any, Literal, Self, TypeVar

import networkx as nx
import pandas as pd

from mavenrank.cli.console import say
from mavenrank.database import open_graph
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.report import AnalysisReport
from mavenrank.pipeline.state import parameters_for
from mavenrank.questions.answers import Answer
from mavenrank.questions.debates.interruptions import interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.exports.columns import Dataset
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.rankings.similarity import similarity_network
from mavenrank.questions.scope import Reader, Scope
from mavenrank.questions.selection import Selection
from mavenrank.render.data_files import Frame, table_frame
from mavenrank.render.networks import networkx_graph
from mavenrank.render.subgraph import py2neo_graph
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import checked_corpus_name
from mavenrank_loaders.load import LoadOptions, load
from mavenrank_loaders.report import LoadReport
from mavenrank_loaders.store.parts import OnConflict
from mavenrank_loaders.store.plan import refuse

File = str | PathLike[str]
Name = str | int
"""Of a topic or a period, which people write as 106 as readily as "106"."""
Day = dt.date | str
Choice = TypeVar("Choice", bound=StrEnum)
AnswerT = TypeVar("AnswerT", bound=Answer)


def connect(corpus: str, settings: Settings | None = None) -> "Corpus":
    """A corpus, which need not exist yet, in the database that the commands use. Starts it if need be."""
    name, settings = checked_corpus_name(corpus), settings or Settings.from_environment()
    return Corpus(open_graph(settings, announce=say), name, settings)


class Corpus:
    """Made by `connect`. An answer's caveats come as warnings."""

    def __init__(self, graph: Graph, name: str, settings: Settings) -> None:
        self.name = name
        self._graph = graph
        self._home = settings.home
        self._reader = Reader(graph, name)

    def __repr__(self) -> str:
        return f"<Corpus {self.name} at {self._graph.login.address}>"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the connection. The server runs on."""
        self._graph.close()

    def load(
        self,
        *paths: File,
        format: str | None = None,
        language: str | None = None,
        periods: File | None = None,
        columns: Mapping[str, str] | None = None,
        date_order: Literal["dmy", "mdy"] | None = None,
        unspoken: bool = False,
        on_conflict: OnConflict | None = None,
        dry_run: bool = False,
    ) -> LoadReport:
        """Add files, folders and archives, as `mavenrank load` does."""
        if not paths or not all(isinstance(path, str | PathLike) for path in paths):
            raise InvalidRequestError(
                "`load` takes one or more paths.", "Save a DataFrame first, or pass it to mavenrank.rank."
            )
        ask = refuse if on_conflict is None else lambda _: on_conflict
        _check("on_conflict", on_conflict, [None, "replace", "add"])
        _check("date_order", date_order, [None, "dmy", "mdy"])
        calendar = Path(periods).expanduser() if periods else None
        options = LoadOptions(format, language, calendar, columns or {}, date_order, unspoken, ask, dry_run)
        return load(self._graph, self.name, [Path(path).expanduser() for path in paths], options)

    def analyze(
        self,
        topics: Name | File | None = None,
        *,
        extras: str | Iterable[str] = (),
        threshold: float | None = None,
        escape: float | None = None,
        stemmer: str | None = None,
        scheduler: str | None = None,
    ) -> AnalysisReport:
        """Find the topics and score the speakers, as `mavenrank analyze` does. `extras` is its `--with`."""
        chosen = {"threshold": threshold, "escape": escape, "stemmer": stemmer}
        names = [extras] if isinstance(extras, str) else extras
        parameters = parameters_for(self._graph, self.name, _text(topics), names, **chosen)
        return analyze(self._graph, self.name, parameters, scheduler=scheduler, home=self._home)

    def ranking(self, topic: Name, period: Name | None = None, granularity: str = "speech") -> pd.DataFrame:
        """All who spoke on a topic, best first. The period is by default the last."""
        wanted = _choice(Granularity, granularity)

        def rankings(scope: Scope) -> Frame:
            selection = Selection(topic=str(topic), period=scope.analysed_period(_text(period)))
            return table_frame(scope, Dataset.RANKINGS, selection)

        both: pd.DataFrame = _heeded(self._reader.ask(rankings)).frame
        return both[both["granularity"] == wanted].reset_index(drop=True)

    def table(self, name: str, **selection: Any) -> pd.DataFrame:
        """A table of `mavenrank export`, narrowed by `debate`, `topic`, `period`, `since` or `until`."""
        answer = self._reader.ask(table_frame, _choice(Dataset, name), _selection(**selection))
        return pd.DataFrame(_heeded(answer).frame)

    def similarity_network(
        self,
        topic: Name,
        period: Name | None = None,
        granularity: str = "speech",
        *,
        top_nodes: int | None = None,
        top_edges: int | None = None,
    ) -> "nx.Graph[str]":
        """The graph that was scored. An edge's `weight` is its cosine."""
        if any(top is not None and top < 1 for top in (top_nodes, top_edges)):
            raise InvalidRequestError("`top_nodes` and `top_edges` start at 1.", "Leave them out for all.")
        arguments = str(topic), _text(period), _choice(Granularity, granularity), top_nodes, top_edges
        return networkx_graph(_heeded(self._reader.ask(similarity_network, *arguments)))

    def interruption_network(
        self,
        *,
        by: str = SPEAKER,
        kind: str = "interruptions",
        speaker: str | None = None,
        min_count: int = 1,
        **selection: Any,
    ) -> "nx.Graph[str]":
        """A DiGraph of who interrupts whom, narrowed as `table` is. An arrow's `weight` is its count."""
        view = View(_selection(**selection), _choice(Kind, kind), by, speaker)
        return networkx_graph(_heeded(self._reader.ask(interruption_graph, view, min_count)))

    def py2neo_graph(self) -> Any:
        """A py2neo Graph, logged in to this database."""
        return py2neo_graph(self._graph.login)


def _heeded(answer: AnswerT) -> AnswerT:
    for note in answer.notes:
        warnings.warn(note, stacklevel=3)
    return answer


def _text(value: object) -> str | None:
    return None if value is None else str(value)


def _check(name: str, value: object, choices: list[Any]) -> None:
    if value not in choices:
        raise InvalidRequestError(
            f"There is no {name} {value!r}.", f"Choose from {', '.join(filter(None, choices))}."
        )


def _choice(kind: type[Choice], value: str) -> Choice:
    _check(kind.__name__.lower(), value, list(kind))
    return kind(value)


def _selection(
    debate: str | None = None,
    topic: Name | None = None,
    period: Name | None = None,
    since: Day | None = None,
    until: Day | None = None,
) -> Selection:
    return Selection(debate, _text(topic), _text(period), _day(since), _day(until))


def _day(day: Day | None) -> dt.date | None:
    try:
        return None if day is None else dt.datetime.fromisoformat(str(day)).date()
    except ValueError:
        raise InvalidRequestError(f"{day!r} is not a date.", "Write it like 2025-06-04.") from None
