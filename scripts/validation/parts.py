"""Ranks some of a corpus's documents in memory, with the topics that they have in the whole."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from mavenrank.pipeline.compute import ScoredCorpus, compute
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.stored_source import StoredSource
from mavenrank.pipeline.topics.refresh import Earlier
from mavenrank.pipeline.workers import open_workers
from mavenrank.questions.scope import Scope
from mavenrank.scores import recognition
from mavenrank.scores.support.job import DocumentInfo, Job
from mavenrank_loaders.progress import silent
from mavenrank_loaders.storage.queries import stored_colleagues

Rankings = dict[tuple[str, str], dict[str, float]]
"""Each speaker's value, by topic and property of MAVEN_OF."""
_PAPERS_THRESHOLD = 0.25


class Parts(StoredSource):
    """A stored corpus, of which an analysis sees only the documents that were last asked for."""

    def __init__(self, scope: Scope, period: str) -> None:
        super().__init__(scope.graph, scope.name, topics_hold=True, home=scope.home)
        self.period, self.whole = period, super().documents()
        self._chosen = self.whole
        self._colleagues = partial(stored_colleagues, scope.graph, scope.name)

    def documents(self) -> list[DocumentInfo]:
        return self._chosen

    def earlier_topics(self, documents: Sequence[DocumentInfo]) -> Earlier | None:
        if not (earlier := super().earlier_topics(self.whole)):
            return None
        place = {document.id: row for row, document in enumerate(self.whole)}
        rows = [place[document.id] for document in documents]
        topics = earlier.topics
        topics = replace(topics, winner=topics.winner[rows], probability=topics.probability[rows])
        return earlier._replace(topics=topics)

    def rankings(self, documents: list[DocumentInfo]) -> Rankings:
        """Rank the period's speakers by the counts, by MavenRank and by prominence."""
        self._chosen = documents
        with open_workers() as workers:
            results = compute(self, Parameters(), workers)
            results = replace(
                results, graphs=[each for each in results.graphs if each[0].period == self.period]
            )
            scored = results.documents, results.terms, results.graphs
            job = Job(*scored, Parameters.escape, results.words, self._colleagues, workers.map, silent)
            found = self._of_every_analysis(results)
            for _, step in recognition.compute(job):
                if (step.get("topic"), "score") in found:
                    values = step["values"].items()
                    found[step["topic"], "prominence"] = {id: own["prominence"] for id, own in values}
        return found

    def papers_rankings(self, documents: list[DocumentInfo]) -> Rankings:
        """Rank the period's speakers by MavenRank at the paper's threshold."""
        self._chosen = documents
        with open_workers() as workers:
            found = self._of_every_analysis(compute(self, Parameters(threshold=_PAPERS_THRESHOLD), workers))
        return {(topic, "paper"): values for (topic, name), values in found.items() if name == "score"}

    def _of_every_analysis(self, results: ScoredCorpus) -> Rankings:
        return {
            (part.topic.id, name): dict(zip(part.speakers, values.tolist(), strict=True))
            for part, mavens in results.graphs
            if part.period == self.period
            for name, values in {
                "documents": part.documents,
                "words": part.words,
                "score": mavens.rankings["speech"].score,
            }.items()
        }
