"""Correcting the topics, and checking them against a reader."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from mavenrank.corpus.asking import Connection
from mavenrank.corpus.options import File
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.parameters import TopicChange
from mavenrank.pipeline.report import AnalysisReport
from mavenrank.pipeline.state import parameters_for
from mavenrank.questions.rankings.topic_check import TopicCheck, TopicSample, topic_check, topic_sample
from mavenrank.questions.scope import Scope, Topic
from mavenrank.render.saving import replacing
from mavenrank.render.tables import write_csv
from mavenrank_cypher.wording import option
from mavenrank_loaders.progress import Progress, silent


class CurationMethods(Connection):
    def topics_rename(self, topic: str | int, name: str) -> Topic:
        """Give a topic your own name, which it keeps in later analyses."""
        from mavenrank.corpus.topic_edits import rename_topic

        return rename_topic(self._reader, str(topic), str(name))

    def topics_mark(self, topic: str | int, *, procedural: bool = True) -> Topic:
        """Mark a topic as procedural, or as a subject. The mark holds in later analyses."""
        from mavenrank.corpus.topic_edits import mark_topic

        return mark_topic(self._reader, str(topic), bool(procedural))

    def topics_merge(self, *topics: str | int, progress: Progress = silent) -> AnalysisReport:
        """Merge topics into the first, and score them again. They stay merged in later analyses."""
        ids = tuple(dict.fromkeys(self._ask(Scope.topic, str(topic)).id for topic in topics))
        if len(ids) < 2:
            raise InvalidRequestError(
                "Merging takes two or more different topics.", "Name the one that stays, then the others."
            )
        return self._change_topics(TopicChange(refit=False, merge=ids), progress)

    def topics_reset(self, *, progress: Progress = silent) -> AnalysisReport:
        """Forget your names, marks and merges, and fit the topics anew."""
        self._ask(lambda scope: scope.analysis)
        return self._change_topics(TopicChange(reset=True), progress)

    def topics_check(
        self, labelled: File | None = None, *, output: File | None = None, per_topic: int = 10, seed: int = 0
    ) -> TopicSample | TopicCheck:
        """Draw a sample of documents to label blind, or compare a labelled one with the analysis."""
        if labelled is not None:
            if output is not None:
                raise InvalidRequestError(
                    option("output") + " is for a new sample, and a labelled one was given.",
                    "Leave one of them out.",
                )
            return self._ask(topic_check, Path(labelled).expanduser())
        if not isinstance(per_topic, int) or per_topic < 1:
            raise InvalidRequestError(option("per_topic") + f" cannot be {per_topic!r}.", "Give 1 or more.")
        sample = self._ask(topic_sample, per_topic, seed)
        if output is not None:
            _write_sample(sample, Path(output).expanduser())
        return sample

    def _change_topics(self, change: TopicChange, progress: Progress) -> AnalysisReport:
        from mavenrank.pipeline.analyze import analyze

        parameters = replace(parameters_for(self._graph, self.name), change=change)
        report = analyze(self._graph, self.name, parameters, progress=progress, home=self._settings.home)
        self._heed(report.notes)
        return report


def _write_sample(sample: TopicSample, path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise InvalidRequestError(f"A sample is written as CSV, and {path} is none.", "End its name in .csv.")
    if path.exists():
        raise InvalidRequestError(f"{path} exists, and may hold your labels.", "Name a new file.")
    rows = (
        [*((item.id, item.topic, item.debate, item.text) if item else [""] * 4), choice or ""]
        for item, choice in zip_longest(sample.items, sample.choices)
    )
    with replacing(path) as file:
        write_csv(file, ["id", "topic", "debate", "text", "choices"], rows)
