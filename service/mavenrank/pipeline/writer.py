"""An analysis is written out of sight, shown by one small transaction, and then its forerunner is deleted."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from mavenrank.analysis.batches import batches
from mavenrank.pipeline import steps
from mavenrank.pipeline.compute import ScoredCorpus
from mavenrank.pipeline.parallel_writes import WriteQueue, write_in_parallel
from mavenrank_cypher.graph import Graph, Row, Step
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.progress import Progress

_TRANSACTION_ROWS = 20_000


@dataclass(frozen=True)
class Writer:
    graph: Graph
    corpus: str
    analysis: str
    ping: Ping
    progress: Progress

    def write(self, name: str, /, **parameters: object) -> list[Row]:
        self.ping()
        return self.graph.write(name, **self._scope, **parameters)

    def store(self, results: ScoredCorpus, properties: Row, periods: Sequence[str]) -> None:
        self.write("analysis/create", properties=properties, topics=steps.topic_rows(results, periods))
        by_topic = defaultdict(list)
        for part, mavens in results.graphs:
            by_topic[part.topic.id].append(steps.document_steps(results, part, mavens))
        speaks_like = (steps.speaks_like_steps(*graph) for graph in results.graphs)
        queues = [self._queue(chain.from_iterable(parts)) for parts in [speaks_like, *by_topic.values()]]
        write_in_parallel(queues, self.ping, "Storing graphs", self.progress)
        maven_of = chain.from_iterable(steps.maven_steps(*graph) for graph in results.graphs)
        write_in_parallel([self._queue(maven_of)], self.ping, "Storing scores", self.progress)

    def store_extra(self, name: str, extra_steps: Iterable[Step]) -> None:
        for statement, parameters in extra_steps:
            self.write(statement, **parameters)
        self.write("analysis/add_extra", name=name)

    def copy_scores(self) -> None:
        self.ping()
        self.graph.write_in_batches("analysis/copy_scores", **self._scope)

    def delete(self) -> None:
        """The nodes go last, so whatever a killed run leaves is found again."""
        queues = [
            self._deleting(statement, row["degrees"])
            for degrees, statement in (("speaker", "delete_speaks_like"), ("document", "delete_similar"))
            for row in self.graph.read(f"analysis/{degrees}_degrees", **self._scope)
        ]
        write_in_parallel(queues, self.ping, "Deleting old results", self.progress)
        self.ping()
        self.graph.write_in_batches("analysis/delete_topic_edges", **self._scope)
        self.write("analysis/delete")

    @property
    def _scope(self) -> Row:
        return {"corpus": self.corpus, "analysis": self.analysis}

    def _deleting(self, statement: str, degrees: list[tuple[str, int]]) -> WriteQueue:
        for run in batches([degree for _, degree in degrees], 2 * _TRANSACTION_ROWS):
            ids = [node for node, _ in degrees[run]]
            yield partial(self.graph.write, f"analysis/{statement}", **self._scope, ids=ids)

    def _queue(self, queued: Iterable[Step]) -> WriteQueue:
        """Small steps share a transaction, as each commit waits for the disk."""
        pending: list[Step] = []
        rows = 0
        for name, parameters in queued:
            pending.append((name, self._scope | parameters))
            rows += len(parameters.get("cosines") or parameters["ids"])
            if rows >= _TRANSACTION_ROWS:
                yield partial(self.graph.transact, pending)
                pending, rows = [], 0
        if pending:
            yield partial(self.graph.transact, pending)
