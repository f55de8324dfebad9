"""Which answers a site stores. A list is stored whole, and the browser turns its pages."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeVar

from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.publishing.shelves import Key
from mavenrank.publishing.titles import EmbeddedPage
from mavenrank.questions.corpora import CorpusSummary
from mavenrank.questions.debates.debates import DebateSummary
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.rankings.documents import DocumentAnswer
from mavenrank.questions.selection import Order
from mavenrank.render.score_tables import ranking_table
from mavenrank.render.tables import TableFormat, render
from mavenrank_loaders.progress import Progress

Stored = Iterator[tuple[Key, object]]
Item = TypeVar("Item")
_ASKERS, _HELD = 3, 50
_EXPLAINED = 15
"""The places that a ranking shows at first."""
_MOST_ARROWS = 1500
"""The explorer draws no more."""


@dataclass
class SiteAnswers:
    """`corpus` is a `Corpus`. What has been stored so far tells whom and what the site makes public."""

    corpus: Any
    summary: CorpusSummary
    topics: Sequence[str]
    subjects: Sequence[str]
    debates: Sequence[DebateSummary]
    is_whole: bool
    pages: list[EmbeddedPage] = field(default_factory=list)
    speakers: set[str] = field(default_factory=set)
    documents: set[str] = field(default_factory=set)
    periods: list[str] = field(default_factory=list)

    def all(self, progress: Progress) -> Stored:
        analysed = [
            self.corpus.topics(period=each, limit=None)
            for each in self.summary.periods
            if self.summary.analysis
        ]
        self.periods = [listed.period for listed in analysed]
        subjects: list[tuple[str, dict[str, Any]]] = [(f"topic:{id}", {"topic": id}) for id in self.topics]
        subjects += [(f"about:{words}", {"about": [words]}) for words in self.subjects]
        for listed in analysed:
            listed.items = [topic for topic in listed.items if topic.id in self.topics]
            yield ("topics", listed.period), listed.model_copy(update={"total": len(listed.items)})
            for done, (subject, options) in enumerate(subjects):
                progress(f"Storing the rankings of {listed.period}", done, len(subjects))
                yield from self._views(subject, options | {"period": listed.period})
            if self.is_whole:
                with suppress(InvalidRequestError):
                    yield from self._ranking("overall", {"overall": True, "period": listed.period})
        yield from self._debates(progress)
        yield from self._debate_lists()
        yield from self._whole_graphs() if self.is_whole else ()
        yield from self._people(progress)

    def _ranking(self, subject: str, options: dict[str, Any]) -> Stored:
        ranking = self.corpus.top(**options, limit=None)
        self.speakers.update(maven.speaker.id for maven in ranking.items)
        yield ("mavens", subject, ranking.period), ranking
        yield ("table", subject, ranking.period), render(ranking_table(ranking), TableFormat.CSV).decode()
        if ranking.total:
            self.pages += EmbeddedPage.of_ranking(ranking, options)
        for maven in ranking.items[:_EXPLAINED] if "topic" in options else ():
            with suppress(NotComputedError):
                who = maven.speaker.id
                explained = self.corpus.explain(options["topic"], who, period=ranking.period, limit=1)
                yield ("explanation", subject, ranking.period, who), explained

    def _views(self, subject: str, options: dict[str, Any]) -> Stored:
        period = options["period"]
        yield from self._ranking(subject, options)
        with suppress(NotComputedError):
            yield ("timeline", subject, period), self.corpus.timeline(**options, limit=None)
        if "topic" in options:
            network = self.corpus.network(**options, granularity="speaker", top_nodes=40, top_edges=100)
            yield ("network", subject, period), network
        central = self.corpus.documents(**options, limit=None)
        listed = [(each.id, each.speaker.id, each.score) for each in central.items]
        yield (
            ("documents", subject, period),
            central.model_dump(mode="json", exclude={"items"}) | {"items": listed},
        )
        for each in central.items:
            if each.id not in self.documents:
                self.documents.add(each.id)
                # A subject's list has that subject's scores, but a document's own page has its topic's.
                own = (
                    DocumentAnswer(**dict(each), notes=central.notes)
                    if "topic" in options
                    else self.corpus.document(each.id)
                )
                yield ("document", each.id), own

    def _debates(self, progress: Progress) -> Stored:
        for debate, answers in _side_by_side(self._debate, self.debates, "Storing the debates", progress):
            turns = answers["debate", debate.id].items
            voices = [*turns, *(heckle for turn in turns for heckle in turn.heckles)]
            self.speakers.update(voice.speaker.id for voice in voices if voice.speaker)
            self.pages += (EmbeddedPage.of_graph(kind, debate) for kind in _kinds_in(debate))
            yield from answers.items()

    def _debate(self, debate: DebateSummary) -> dict[Key, Any]:
        answers: dict[Key, Any] = {("debate", debate.id): self.corpus.transcript(debate.id, limit=None)}
        for kind in _kinds_in(debate):
            chosen = {"debate": debate.id, "kind": kind}
            answers["arrows", debate.id, kind, "speaker", ""] = self.corpus.interruptions(**chosen)
            answers["exchanges", debate.id, kind] = self.corpus.exchanges(**chosen, limit=None)
        return answers

    def _debate_lists(self) -> Stored:
        ids = {debate.id for debate in self.debates}
        for order in Order:
            listed = self.corpus.debates(order=order, limit=None)
            items = [debate for debate in listed.items if debate.id in ids]
            yield ("debates", str(order)), listed.model_copy(update={"items": items, "total": len(items)})

    def _whole_graphs(self) -> Stored:
        for kind, by in product(_kinds_in(self.summary), ("speaker", "party", *self.summary.attributes)):
            self.pages.append(EmbeddedPage.of_graph(kind, by=by))
            for period in ("", *self.summary.periods):
                graph = self.corpus.interruptions(kind=kind, by=by, period=period or None, limit=_MOST_ARROWS)
                if graph.total > _MOST_ARROWS:
                    graph.notes.append(f"This site has the first {_MOST_ARROWS:,} of {graph.total:,} pairs.")
                yield ("arrows", "", kind, by, period), graph

    def _people(self, progress: Progress) -> Stored:
        everyone = self.corpus.speakers(limit=None)
        items = [speaker for speaker in everyone.items if speaker.id in self.speakers]
        yield ("speakers",), everyone.model_copy(update={"items": items, "total": len(items)})
        for id, profile in _side_by_side(
            self.corpus.profile, sorted(self.speakers), "Storing the speakers", progress
        ):
            shown = [standing for standing in profile.topics if standing.topic.id in self.topics]
            if len(shown) < len(profile.topics):
                profile.notes.append("This site has only some of the topics on which they spoke.")
            yield ("speaker", id), profile.model_copy(update={"topics": shown})


def _kinds_in(whole: CorpusSummary | DebateSummary) -> list[str]:
    return [str(kind) for kind in Kind if getattr(whole, kind)]


def _side_by_side(
    ask: Callable[[Item], Any], items: Sequence[Item], task: str, progress: Progress
) -> Iterator[tuple[Item, Any]]:
    """In their order. Most of a small question's time is spent waiting for Neo4j."""
    with ThreadPoolExecutor(_ASKERS) as pool:
        for start in range(0, len(items), _HELD):
            progress(task, start, len(items))
            some = items[start : start + _HELD]
            yield from zip(some, pool.map(ask, some), strict=True)
