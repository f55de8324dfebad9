"""Which answers a site stores. A list is stored whole, and the browser turns its pages."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple, TypeVar

from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.publishing.comparisons import contrasts, emphases
from mavenrank.publishing.phrases import phrase_lists
from mavenrank.publishing.shelves import Key
from mavenrank.publishing.titles import EmbeddedPage
from mavenrank.questions.corpora import CorpusSummary
from mavenrank.questions.debates.debates import DebateSummary
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.debates.whole import whole_debates
from mavenrank.questions.people.speakers import profile
from mavenrank.questions.rankings.documents import CentralDocuments, DocumentAnswer
from mavenrank.questions.rankings.explanation import explain
from mavenrank.questions.rankings.mavens import Ranking
from mavenrank.questions.scope import Scope, with_caveats
from mavenrank.questions.selection import Order, Selection, debate_ids
from mavenrank.render.score_tables import ranking_table
from mavenrank.render.tables import TableFormat, render
from mavenrank_loaders.progress import Progress

Stored = Iterator[tuple[Key, object]]
Item = TypeVar("Item")
Result = TypeVar("Result")
_ASKERS = 3
_DEBATES_AT_ONCE = 10
_EXPLAINED = 15
"""The places that a ranking shows at first."""
_MOST_SENTENCES = 3000
_MOST_ARROWS = 1500
"""The explorer draws no more."""


class _Subject(NamedTuple):
    """The answers about one topic or subject in one period."""

    ranking: Ranking
    documents: CentralDocuments
    others: dict[Key, object]


@dataclass
class SiteAnswers:
    """Asks a `Corpus` for all that a site stores, and notes whom and what the site makes public."""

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
    sentences: set[tuple[str, str]] = field(default_factory=set)

    @property
    def periods(self) -> list[str]:
        """The periods that have rankings."""
        return self.summary.periods if self.summary.analysis else []

    def all(self, progress: Progress) -> Stored:
        for period in self.periods:
            yield from self._rankings(period, progress)
        yield from contrasts(self.corpus, self.topics, self.subjects, self.is_whole, progress)
        yield from emphases(self.corpus, self.summary, self.topics, self.is_whole)
        yield from self._trends()
        yield from phrase_lists(self.corpus) if self.is_whole else ()
        yield from self._debates(progress)
        yield from self._debate_lists()
        yield from self._whole_graphs() if self.is_whole else ()
        yield from self._people(progress)

    def _rankings(self, period: str, progress: Progress) -> Stored:
        listed = self.corpus.topics(period=period, limit=None)
        items = [topic for topic in listed.items if topic.id in self.topics]
        yield ("topics", period), listed.model_copy(update={"items": items, "total": len(items)})
        subjects: dict[str, dict[str, Any]] = {f"topic:{id}": {"topic": id} for id in self.topics}
        subjects |= {f"about:{words}": {"about": [words]} for words in self.subjects}

        def ask(name: str) -> _Subject:
            return self._subject(name, period, subjects[name])

        for name, found in _side_by_side(ask, list(subjects), f"Storing the rankings of {period}", progress):
            yield from self._ranking(name, subjects[name], found.ranking)
            yield from self._documents(name, subjects[name], found.documents)
            yield from found.others.items()
        with suppress(InvalidRequestError):
            if self.is_whole:
                yield from self._ranking(
                    "overall", {}, self.corpus.top(overall=True, period=period, limit=None)
                )

    def _subject(self, name: str, period: str, options: dict[str, Any]) -> _Subject:
        corpus, asked = self.corpus, options | {"period": period}
        ranking = corpus.top(**asked, limit=None)
        others: dict[Key, object] = {}
        with suppress(NotComputedError):
            others["timeline", name, period] = corpus.timeline(**asked, limit=None)
        if "topic" in options:
            thinned = {"granularity": "speaker", "top_nodes": 40, "top_edges": 100}
            others["network", name, period] = corpus.network(**asked, **thinned)
            with suppress(NotComputedError):
                for who in (maven.speaker.id for maven in ranking.items[:_EXPLAINED]):
                    explained = explain(self.scope, options["topic"], who, period, limit=1)
                    others["explanation", name, period, who] = with_caveats(explained, self.scope)
        return _Subject(ranking, corpus.documents(**asked, limit=None), others)

    def _ranking(self, name: str, options: dict[str, Any], ranking: Ranking) -> Stored:
        self.speakers.update(maven.speaker.id for maven in ranking.items)
        if ranking.total:
            self.pages += EmbeddedPage.of_ranking(ranking, options)
        yield ("mavens", name, ranking.period), ranking
        yield ("table", name, ranking.period), render(ranking_table(ranking), TableFormat.CSV).decode()

    def _documents(self, name: str, options: dict[str, Any], central: CentralDocuments) -> Stored:
        listed = []
        for each in central.items:
            # A document's own page has all its speeches and its topic's score. A subject's list may not.
            own = (
                DocumentAnswer(**dict(each), notes=central.notes, stale=central.stale)
                if "topic" in options
                else self.corpus.document(each.id)
            )
            differing = {name for name, value in each if value != getattr(own, name)}
            listed.append((each.id, each.speaker.id, each.model_dump(mode="json", include=differing)))
            if each.id not in self.documents:
                self.documents.add(each.id)
                yield ("document", each.id), own
        yield (
            ("documents", name, central.period),
            central.model_dump(mode="json", exclude={"items"}) | {"items": listed},
        )

    def _trends(self) -> Stored:
        for words in self.subjects:
            trend, said = self.corpus.trend(words), self.corpus.sentences(words, limit=_MOST_SENTENCES)
            quoted = [trend.first, trend.take_off, *(group.first for group in trend.groups)]
            yield ("trend", words), trend
            # Of a part of the sentences, a point would open fewer than it counts.
            if said.total <= _MOST_SENTENCES:
                quoted += said.items
                yield ("sentences", words), said
            self.speakers.update(use.speaker.id for use in quoted if use)
            self.sentences.update((use.speech, use.sentence) for use in quoted if use)
            self.pages += [EmbeddedPage.of_trend(words)] if trend.first else []

    def _debates(self, progress: Progress) -> Stored:
        starts = range(0, len(self.debates), _DEBATES_AT_ONCE)
        batches = [self.debates[start : start + _DEBATES_AT_ONCE] for start in starts]
        for _, found in _side_by_side(
            partial(whole_debates, self.scope), batches, "Storing the debates", progress
        ):
            for transcript, kinds in found:
                debate, turns = transcript.debate, transcript.items
                voices = [turn.speaker for turn in turns] + [
                    each.speaker for turn in turns for each in turn.heckles
                ]
                self.speakers.update(who.id for who in voices if who)
                yield ("debate", debate.id), with_caveats(transcript, self.scope)
                for kind, (graph, exchanges) in kinds.items():
                    self.pages.append(EmbeddedPage.of_graph(kind, debate))
                    yield ("arrows", debate.id, kind, "speaker", ""), with_caveats(graph, self.scope)
                    yield ("exchanges", debate.id, kind), with_caveats(exchanges, self.scope)

    def _debate_lists(self) -> Stored:
        listed, chosen = self.corpus.debates(limit=1), {debate.id: debate for debate in self.debates}
        for order in Order:
            ids = debate_ids(self.scope, Selection(), None, None, order)
            items = [chosen[id] for id in ids if id in chosen]
            yield ("debates", order), listed.model_copy(update={"items": items, "total": len(items)})

    def _whole_graphs(self) -> Stored:
        kinds = [kind for kind in Kind if getattr(self.summary, kind)]
        groupings = ("speaker", "party", *self.summary.attributes)
        self.pages += (EmbeddedPage.of_graph(kind, by=by) for kind, by in product(kinds, groupings))
        # In this order, the graphs of one period follow each other and share their sums.
        for kind, period, by in product(kinds, ("", *self.summary.periods), groupings):
            graph = self.corpus.interruptions(kind=kind, by=by, period=period or None, limit=_MOST_ARROWS)
            if graph.total > _MOST_ARROWS:
                graph.notes.append(f"This site has the first {_MOST_ARROWS:,} of {graph.total:,} pairs.")
            yield ("arrows", "", kind, by, period), graph

    def _people(self, progress: Progress) -> Stored:
        everyone = self.corpus.speakers(limit=None)
        items = [speaker for speaker in everyone.items if speaker.id in self.speakers]
        yield ("speakers",), everyone.model_copy(update={"items": items, "total": len(items)})
        ask = partial(profile, self.scope)
        for id, found in _side_by_side(ask, sorted(self.speakers), "Storing the speakers", progress):
            page = with_caveats(found, self.scope)
            page.topics = [standing for standing in found.topics if standing.topic.id in self.topics]
            if len(page.topics) < len(found.topics):
                page.notes.append("This site has only some of the topics on which they spoke.")
            yield ("speaker", id), page


def _side_by_side(
    ask: Callable[[Item], Result], items: Sequence[Item], task: str, progress: Progress
) -> Iterator[tuple[Item, Result]]:
    """Give each item with its answer, asking a few ahead so that Python and Neo4j work at the same time."""
    with ThreadPoolExecutor(_ASKERS) as pool:
        asked = (pool.submit(ask, item) for item in items)
        ahead = deque(islice(asked, _ASKERS))
        for done, item in enumerate(items):
            progress(task, done, len(items))
            ahead += islice(asked, 1)
            yield item, ahead.popleft().result()
