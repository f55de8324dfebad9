"""Whether two random halves of the debates have the same leaders."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from statistics import fmean

import numpy as np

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

TOP = 10
SEED = 2007
Rankings = dict[tuple[str, str], dict[str, float]]
"""Each speaker's value, by topic and property of MAVEN_OF."""


class _Half(StoredSource):
    """The documents of some debates, with the topics that they have in the whole."""

    debates: frozenset[str] = frozenset()

    def documents(self) -> list[DocumentInfo]:
        return [document for document in self.whole if document.debate in self.debates]

    @property
    def whole(self) -> list[DocumentInfo]:
        return super().documents()

    def earlier_topics(self, documents: Sequence[DocumentInfo]) -> Earlier | None:
        if not (earlier := super().earlier_topics(self.whole)):
            return None
        place = {document.id: row for row, document in enumerate(self.whole)}
        rows = [place[document.id] for document in documents]
        topics = earlier.topics
        topics = replace(topics, winner=topics.winner[rows], probability=topics.probability[rows])
        return earlier._replace(topics=topics)


def overlaps(scope: Scope, period: str) -> dict[str, float]:
    """By property, how many of a topic's top ten the halves share: the mean over topics of substance."""
    half = _Half(scope.graph, scope.name, topics_hold=True, home=scope.home)
    debates = sorted({document.debate for document in half.whole if document.period == period})
    shuffled = np.random.default_rng(SEED).permutation(debates).tolist()
    one, other = (_rankings(scope, half, shuffled[at::2]) for at in (0, 1))
    shared = defaultdict(list)
    for topic, name in one.keys() & other.keys():
        first, second = _top(one[topic, name]), _top(other[topic, name])
        if len(first) >= TOP and len(second) >= TOP:
            shared[name].append(sum(chance * second.get(who, 0) for who, chance in first.items()))
    return {name: fmean(counts) for name, counts in shared.items()}


def _top(values: dict[str, float]) -> dict[str, float]:
    """Each speaker's chance of the top ten if ties are broken at random, which counts have many of."""
    last = sorted(values.values(), reverse=True)[:TOP][-1]
    above, tied = sum(each > last for each in values.values()), sum(each == last for each in values.values())
    return {who: 1 if each > last else (TOP - above) / tied for who, each in values.items() if each >= last}


def _rankings(scope: Scope, half: _Half, debates: list[str]) -> Rankings:
    half.debates = frozenset(debates)
    with open_workers() as workers:
        results = compute(half, Parameters(), workers)
        reading = results.words, partial(stored_colleagues, scope.graph, scope.name)
        scored = results.documents, results.terms, results.graphs
        found = _of_every_analysis(results)
        for _, step in recognition.compute(Job(*scored, Parameters.escape, *reading, workers.map, silent)):
            if (step.get("topic"), "score") in found:
                found[step["topic"], "prominence"] = {
                    id: own["prominence"] for id, own in step["values"].items()
                }
    return found


def _of_every_analysis(results: ScoredCorpus) -> Rankings:
    return {
        (part.topic.id, name): dict(zip(part.speakers, values.tolist(), strict=True))
        for part, mavens in results.graphs
        if not part.topic.procedural
        for name, values in {
            "documents": part.documents,
            "words": part.words,
            "score": mavens.rankings["speech"].score,
        }.items()
    }
