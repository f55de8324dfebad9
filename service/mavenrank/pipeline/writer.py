"""Two ways to store an analysis so that it appears all at once.

A whole one is written out of sight and shown by one small transaction, and then its forerunner is deleted.
Where only some topics change, one transaction replaces those in the current analysis.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby, starmap

from mavenrank.analysis.batches import batches
from mavenrank.analysis.graph.mavens import Mavens
from mavenrank.pipeline import steps
from mavenrank.pipeline.compute import ScoredCorpus
from mavenrank.pipeline.parallel_writes import WriteQueue, write_in_parallel
from mavenrank.scores.support.job import Graphs, TopicPeriod
from mavenrank_cypher.graph import Graph, Row, Step
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.progress import Progress

_TRANSACTION_ROWS = 20_000
# The longest that questions wait for a commit, which takes a few seconds at the most.
_SWITCHING_SECONDS = 30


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
        topics = [list(graphs) for _, graphs in groupby(results.graphs, lambda graph: graph[0].topic.id)]
        # ABOUT comes first, as it is by those edges that the others are found again, to be deleted.
        about = [self._queue(partial(steps.about_steps, results), graphs) for graphs in topics]
        write_in_parallel(about, self.ping, "Storing topics", self.progress)
        # Topics share their speakers, but no document.
        queues = [self._queue(steps.speaker_steps, results.graphs)]
        queues += [self._queue(steps.similarity_steps, graphs) for graphs in topics]
        write_in_parallel(queues, self.ping, "Storing scores", self.progress)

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

    def _queue(self, steps_of: Callable[[TopicPeriod, Mavens], Iterable[Step]], graphs: Graphs) -> WriteQueue:
        """Gather small steps into shared transactions, as each commit waits for the disk."""
        pending: list[Step] = []
        rows = 0
        for name, parameters in chain.from_iterable(starmap(steps_of, graphs)):
            pending.append((name, self._scope | parameters))
            rows += len(parameters.get("cosines") or parameters["ids"])
            if rows >= _TRANSACTION_ROWS:
                yield partial(self.graph.transact, pending)
                pending, rows = [], 0
        if pending:
            yield partial(self.graph.transact, pending)
