"""Scores that are computed at the time of asking: of a subject, or of a topic between two dates."""

import datetime as dt
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from mavenrank import limits
from mavenrank.analysis.graph.evidence import FEWEST_DEBATES, Evidence
from mavenrank.analysis.graph.intervals import intervals, speech_draws
from mavenrank.analysis.graph.mavens import Discussion, Mavens, find_mavens
from mavenrank.analysis.graph.origination import origination
from mavenrank.analysis.graph.windows import course, windows
from mavenrank.analysis.text.terms import count_terms
from mavenrank.analysis.text.weights import inverse_document_frequency
from mavenrank.analysis.text.words import Stemmer
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.counting import refuse_unspaced
from mavenrank.pipeline.parameters import Parameters
from mavenrank.questions.cache import remembered
from mavenrank.questions.rankings.standings import Standings
from mavenrank.questions.rankings.subjects import Subject, material
from mavenrank.questions.rankings.verdict import NO_EVIDENCE
from mavenrank.questions.scope import Scope
from mavenrank.scores.support.job import DocumentInfo, offices
from mavenrank_cypher.graph import Row


@dataclass(frozen=True)
class FreshScores:
    """Gives what an analysis stores on MAVEN_OF, under the same names."""

    documents: list[DocumentInfo]
    speaker: NDArray[np.intp]
    mavens: Mavens
    escape: float

    def evidence(self, granularity: str) -> Evidence:
        return self.mavens.graph(granularity).evidence(int(self._debate.max()) + 1)

    def standings(self, granularity: str, *further: Row) -> Standings:
        by_speaker = defaultdict(list)
        for document in self.documents:
            by_speaker[document.speaker].append(document)
        ids = sorted(by_speaker)
        own, ranking = [by_speaker[id] for id in ids], self.mavens.rankings[granularity]
        columns: Row = {
            "score": ranking.score.tolist(),
            "rank": ranking.rank.tolist(),
            "documents": [len(each) for each in own],
            "words": [sum(one.words for one in each) for each in own],
            "party": [next((one.party for one in reversed(each) if one.party), None) for each in own],
            "office": [offices(one.office for one in each) for each in own],
        }
        columns |= {name: values for each in further for name, values in each.items()}
        return Standings(ids, [each[0].speaker_name for each in own], columns, [[] for _ in ids])

    @cached_property
    def intervals(self) -> Row:
        """Of the `speech` ranks."""
        if (debates := int(self._debate.max()) + 1) < FEWEST_DEBATES:
            return {}
        drawn = speech_draws(self.mavens.documents, self.speaker, self._debate, self.escape)
        found = intervals(self.mavens.rankings["speech"].rank, drawn, debates)
        return {name: values.tolist() for name, values in vars(found).items()}

    def over_time(self) -> tuple[list[tuple[dt.date, dt.date]], Row]:
        """The windows, which span the dates of these documents, and the columns."""
        day = np.array([each.date.toordinal() if each.date else 0 for each in self.documents])
        if not day.any():
            return [], {}
        graph, spans = self.mavens.documents, windows(int(day[day > 0].min()), int(day.max()))
        found = course(graph, self.speaker, day, spans, self.escape)
        columns = {f"window_{name}": values.tolist() for name, values in vars(found).items()}
        columns["origination"] = origination(graph, self.speaker, day, self.escape).tolist()
        return [(dt.date.fromordinal(start), dt.date.fromordinal(end)) for start, end in spans], columns

    @cached_property
    def _debate(self) -> NDArray[np.intp]:
        return _numbered([each.debate for each in self.documents])


@remembered(64)
def fresh_scores(scope: Scope, subject: Subject) -> FreshScores | None:
    """With the documents' own idf, and the analysis's parameters if there is one. None if nobody spoke."""
    if not (documents := material(scope, subject).documents):
        return None
    check_size(documents)
    chosen = _parameters(scope)
    texts = dict(scope.read("analysis/texts", ids=[each.id for each in documents])[0]["found"])
    terms = count_terms(
        ["\n".join(texts[each.id]) for each in documents], Stemmer.of(scope.language, chosen.stemmer)
    )
    refuse_unspaced(terms)
    speaker, text = (
        _numbered([each.speaker for each in documents]),
        _numbered([each.digest for each in documents]),
    )
    discussion = Discussion(terms.matrix, inverse_document_frequency(terms.matrix), speaker, text)
    return FreshScores(
        documents, speaker, find_mavens(discussion, chosen.threshold, chosen.escape), chosen.escape
    )


def fresh_evidence(scores: FreshScores | None, granularity: str = "speech") -> Evidence:
    return scores.evidence(granularity) if scores else NO_EVIDENCE


def check_size(documents: list[DocumentInfo]) -> None:
    if (words := sum(each.words for each in documents)) > limits.RANKED_WORDS:
        raise InvalidRequestError(
            f"These documents have {words:,} words, and a ranking on request takes {limits.RANKED_WORDS:,}.",
            "Choose a rarer word, or dates that are closer together.",
        )


def _parameters(scope: Scope) -> Parameters:
    """Those that the next analysis would take."""
    if not scope.current:
        return Parameters()
    kept = {"escape", "stemmer"} | (set() if scope.current.get("threshold_was_default") else {"threshold"})
    return Parameters(**{name: scope.parameters[name] for name in kept})


def _numbered(labels: list[str]) -> NDArray[np.intp]:
    return np.unique(labels, return_inverse=True)[1]
