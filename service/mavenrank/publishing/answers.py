"""Which answers a site stores. A list is stored whole, and the browser turns its pages."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from typing import Any, TypeVar

from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.publishing.shelves import Key
from mavenrank.publishing.titles import EmbeddedPage
from mavenrank.questions.corpora import CorpusSummary
from mavenrank.questions.debates.debates import DebateSummary
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.debates.whole import whole_debates
from mavenrank.questions.people.speakers import Profile
from mavenrank.questions.rankings.documents import DocumentAnswer
from mavenrank.questions.scope import Scope, with_caveats
from mavenrank.questions.selection import Order, Selection, debate_ids
from mavenrank.render.score_tables import ranking_table
from mavenrank.render.tables import TableFormat, render
from mavenrank_loaders.progress import Progress

Stored = Iterator[tuple[Key, object]]
Item = TypeVar("Item")
Result = TypeVar("Result")
_ASKERS, _BATCH = 3, 25
_EXPLAINED = 15
"""The places that a ranking shows at first."""
_MOST_ARROWS = 1500
"""The explorer draws no more."""


@dataclass
class SiteAnswers:
    """`corpus` is a `Corpus`. What has been stored so far tells whom and what the site makes public."""

    corpus: Any
    scope: Scope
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
        ask = partial(whole_debates, self.scope)
        for transcript, kinds in _side_by_side(ask, self.debates, "Storing the debates", progress):
            debate, turns = transcript.debate, transcript.items
            voices = [*turns, *(heckle for turn in turns for heckle in turn.heckles)]
            self.speakers.update(voice.speaker.id for voice in voices if voice.speaker)
            yield ("debate", debate.id), with_caveats(transcript, self.scope)
            for kind, (graph, exchanges) in kinds.items():
                self.pages.append(EmbeddedPage.of_graph(kind, debate))
                yield ("arrows", debate.id, kind, "speaker", ""), with_caveats(graph, self.scope)
                yield ("exchanges", debate.id, kind), with_caveats(exchanges, self.scope)

    def _debate_lists(self) -> Stored:
        empty, chosen = self.corpus.debates(limit=1), {debate.id: debate for debate in self.debates}
        for order in Order:
            items = [
                chosen[id] for id in debate_ids(self.scope, Selection(), None, None, order) if id in chosen
            ]
            yield ("debates", str(order)), empty.model_copy(update={"items": items, "total": len(items)})

    def _whole_graphs(self) -> Stored:
        kinds = [str(kind) for kind in Kind if getattr(self.summary, kind)]
        for kind, by in product(kinds, ("speaker", "party", *self.summary.attributes)):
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

        def profiles(some: Sequence[str]) -> list[Profile]:
            return [*map(self.corpus.profile, some)]

        for profile in _side_by_side(profiles, sorted(self.speakers), "Storing the speakers", progress):
            shown = [standing for standing in profile.topics if standing.topic.id in self.topics]
            if len(shown) < len(profile.topics):
                profile.notes.append("This site has only some of the topics on which they spoke.")
            yield ("speaker", profile.speaker.id), profile.model_copy(update={"topics": shown})


def _side_by_side(
    ask: Callable[[Sequence[Item]], list[Result]], items: Sequence[Item], task: str, progress: Progress
) -> Iterator[Result]:
    """Ask about the items in batches, a few ahead, so that Python and Neo4j need not wait for each other."""
    with ThreadPoolExecutor(_ASKERS) as pool:
        batches = (pool.submit(ask, items[start : start + _BATCH]) for start in range(0, len(items), _BATCH))
        ahead = deque(islice(batches, _ASKERS))
        for start in range(0, len(items), _BATCH):
            progress(task, start, len(items))
            yield from ahead.popleft().result()
            ahead += islice(batches, 1)
