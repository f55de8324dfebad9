"""The debates that a load must write: new ones, corrected ones, and those whose speakers changed."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mavenrank_cypher.graph import Graph, Row
from mavenrank_loaders.identity.attribution import WhoIsWho
from mavenrank_loaders.identity.summaries import Attribution
from mavenrank_loaders.progress import Progress
from mavenrank_loaders.report import Totals
from mavenrank_loaders.store import codec
from mavenrank_loaders.store.overview import Unranked, unranked_in
from mavenrank_loaders.store.rows import debate_row
from mavenrank_loaders.store.staging import Planned, Staging
from mavenrank_loaders.store.structure import structure_of
from mavenrank_loaders.store.writer import Batch, stored_speeches

_SPEECHES_PER_BATCH = 2500
_TOTALLED = ("speeches", "documents", "interruptions", "replies", "heckles")

Due = tuple[Planned, Attribution]


@dataclass(frozen=True)
class Changes:
    graph: Graph
    corpus: str
    staging: Staging
    who_is_who: WhoIsWho

    def any(self) -> bool:
        return any(self._due(self.staging.planned()))

    def batches(self, progress: Progress) -> Iterator[Batch]:
        for group in _grouped(self._due(self._planned("Storing", progress))):
            batch = Batch([], [])
            for (debate, _), row in zip(group, self._rows(group), strict=True):
                (batch.known if debate.attribution else batch.new).append(row)
            yield batch

    def totals_without_writing(self, progress: Progress) -> tuple[Totals, Unranked]:
        unranked: Unranked = Counter()
        totals = Counter({"speakers": len(self.who_is_who.latest)})
        everything = (
            (debate, self.who_is_who.attribution(debate.parts))
            for debate in self._planned("Counting", progress)
        )
        for group in _grouped(everything):
            for row in self._rows(group):
                debate = row["properties"]
                unranked.update(unranked_in(self.corpus, row))
                totals.update({name: debate[name] for name in _TOTALLED})
                totals.update(debates=1, provisional=int(debate["status"] is not None))
        return Totals(**totals), unranked

    def _planned(self, task: str, progress: Progress) -> Iterator[Planned]:
        total = self.staging.planned_count()
        for done, debate in enumerate(self.staging.planned()):
            if done % 100 == 0:
                progress(task, done, total)
            yield debate
        progress(task, total, total)

    def _due(self, debates: Iterable[Planned]) -> Iterator[Due]:
        for debate in debates:
            attribution = self.who_is_who.attribution(debate.parts)
            if debate.changed or debate.attribution != codec.ATTRIBUTION.encode(attribution):
                yield debate, attribution

    def _rows(self, group: list[Due]) -> Iterator[Row]:
        wanted = [debate.id for debate, _ in group if not all(debate.contents)]
        stored = stored_speeches(self.graph, self.corpus, wanted) if wanted else {}
        for debate, attribution in group:
            contents = [
                self.staging.speeches(content) if content else stored[debate.id][part]
                for part, content in zip(debate.parts, debate.contents, strict=True)
            ]
            structure = structure_of(debate.id, debate.parts, contents, attribution)
            yield debate_row(self.corpus, debate.id, debate.parts, attribution, structure)


def _grouped(debates: Iterable[Due]) -> Iterator[list[Due]]:
    group: list[Due] = []
    size = 0
    for due in debates:
        group.append(due)
        size += sum(part.size for part in due[0].parts)
        if size >= _SPEECHES_PER_BATCH:
            yield group
            group, size = [], 0
    if group:
        yield group
