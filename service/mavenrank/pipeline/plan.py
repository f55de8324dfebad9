"""What is asked of an analysis, beside what is stored."""

import json
from dataclasses import astuple, dataclass, replace
from importlib.metadata import version
from pathlib import Path
from typing import Self

from mavenrank.analysis.text.words import Stemmer
from mavenrank.pipeline.compute import ScoredCorpus
from mavenrank.pipeline.parameters import Parameters, TopicChange
from mavenrank.pipeline.topics.choose import fingerprint
from mavenrank.pipeline.topics.history import History
from mavenrank.pipeline.topics.scheme import SHIPPED
from mavenrank_cypher.graph import Row
from mavenrank_cypher.schema import VERSION
from mavenrank_cypher.wording import option
from mavenrank_loaders.ids import digest


@dataclass(frozen=True)
class Plan:
    """Its ids follow from all that the results depend on, so a rerun gives the same graph."""

    state: Row
    parameters: Parameters
    topics_file: Path | None
    basis: str
    """Stands for the data and the choices that topics depend on, beside the earlier topics."""
    topics_id: str
    analysis: str

    @classmethod
    def of(cls, state: Row, parameters: Parameters) -> Self:
        spec, content = parameters.topics, fingerprint(parameters.topics)
        file = None if spec == content or spec in SHIPPED else Path(spec).resolve()
        stemmer = Stemmer.of(state["language"] or "", parameters.stemmer)
        basis = _id(version("mavenrank"), state["revision"], stemmer.name, content)
        topics_id = _topics_id(basis, state["current"], parameters.change)
        analysis = _id(VERSION, topics_id, str(file or spec), parameters.threshold, parameters.escape)
        return cls(state, parameters, file, basis, topics_id, analysis)

    @property
    def current(self) -> Row:
        return self.state["current"] or {}

    @property
    def is_new(self) -> bool:
        return self.current.get("id") != self.analysis

    @property
    def extras(self) -> list[str]:
        """Those that are still to be computed."""
        stored = [] if self.is_new else self.current["extras"]
        return [name for name in self.parameters.extras if name not in stored]

    @property
    def notes(self) -> list[str]:
        if self.current.get("threshold_was_default") and self.parameters.threshold == "auto":
            return [
                "The threshold is now fitted to each graph, so scores differ from the last analysis's, "
                "which used 0.25. To keep that, analyse with " + option("threshold", 0.25) + "."
            ]
        return []

    def properties(self, results: ScoredCorpus) -> Row:
        """Of the Analysis node. `parameters` is published, so it does not tell a file's folder."""
        topics = Path(self.parameters.topics).name
        chosen = {
            "threshold": self.parameters.threshold,
            "escape": self.parameters.escape,
            "stemmer": self.parameters.stemmer,
            "language": self.state["language"],
        }
        return {
            "parameters": json.dumps({"topics": topics, **chosen, "topic_model": results.topics.parameters}),
            **chosen,
            "topic_choice": topics,
            "mavenrank_version": version("mavenrank"),
            "revision": self.state["revision"],
            "topics_file": self.topics_file and str(self.topics_file),
            "topics_id": self.topics_id,
            "topic_history": replace(results.history, basis=self.basis).to_json(),
            "topics": len(results.topics.topics),
            "documents": len(results.documents),
            "graphs": len(results.graphs),
            "similarities": sum(mavens.documents.pairs.nnz for _, mavens in results.graphs),
            "copies": sum(len(mavens.documents.copies()) for _, mavens in results.graphs),
        }


def _topics_id(basis: str, current: Row | None, change: TopicChange) -> str:
    if not current:
        return basis
    history = History.of(current)
    if history.basis != basis or change.merge or change.reset or (change.refit and history.refreshed):
        return _id(basis, current["topics_id"], *astuple(change))
    return str(current["topics_id"])


def _id(*choices: object) -> str:
    return digest(json.dumps(choices), 12)
