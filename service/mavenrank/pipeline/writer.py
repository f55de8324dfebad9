"""Two ways to store an analysis so that it appears all at once.

A whole one is written out of sight and shown by one small transaction, and then its forerunner is deleted.
Where only some topics change, one transaction replaces those in the current analysis.
"""

from collections import defaultdict
from collections.abc import Iterable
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
# The longest that questions wait for a commit, which takes about a second at the most.
_SWITCHING_SECONDS = 20


@dataclass(frozen=True)
class Writer:
    graph: Graph
    corpus: str
    analysis: str
    ping: Ping
    progress: Progress

    def read(self, name: str) -> list[Row]:
        return self.graph.read(name, **self._scope)

    def write(self, name: str, /, **parameters: object) -> list[Row]:
        self.ping()
        return self.graph.write(name, **self._scope, **parameters)

    def set(self, **properties: object) -> None:
        self.write("analysis/set", properties=properties)

    def store(self, results: ScoredCorpus, description: Row) -> None:
        """Write a whole analysis, where no question sees it yet."""
        self.write("analysis/describe", **description)
        by_topic = defaultdict(list)
        for part, mavens in results.graphs:
            by_topic[part.topic.id].append(steps.document_steps(results, part, mavens))
        speaks_like = (steps.speaks_like_steps(*graph) for graph in results.graphs)
        queues = [self._queue(chain.from_iterable(parts)) for parts in [speaks_like, *by_topic.values()]]
        write_in_parallel(queues, self.ping, "Storing graphs", self.progress)
        maven_of = chain.from_iterable(steps.maven_steps(*graph) for graph in results.graphs)
        write_in_parallel([self._queue(maven_of)], self.ping, "Storing scores", self.progress)

    def revise(self, revision: Iterable[Step]) -> None:
        """Change the current analysis in one transaction. Questions wait while Neo4j commits it."""
        scoped = [(name, self._scope | parameters) for name, parameters in revision]
        self.progress("Storing the topics that changed", 0, None)
        self.ping()
        self.graph.transact(scoped, partial(self.write, "analysis/switching", seconds=_SWITCHING_SECONDS))
        self.write("analysis/switching", seconds=0)

    def copy_scores(self) -> None:
        self.ping()
        self.graph.write_in_batches("analysis/copy_scores", **self._scope)

    def delete(self) -> None:
        """Delete the analysis. Its nodes go last, so whatever a killed run leaves is found again."""
        queues = [
            self._deleting(statement, row["degrees"])
            for degrees, statement in (("speaker", "delete_speaks_like"), ("document", "delete_similar"))
            for row in self.read(f"analysis/{degrees}_degrees")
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
        """Gather small steps into shared transactions, as each commit waits for the disk."""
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
