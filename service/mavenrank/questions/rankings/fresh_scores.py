"""Scores that are computed at the time of asking: of a subject, or of a topic between two dates."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property

from mavenrank import limits
from mavenrank.analysis.graph.evidence import FEWEST_DEBATES, Evidence
from mavenrank.analysis.graph.intervals import intervals, speech_draws
from mavenrank.analysis.graph.lead import Earnings
from mavenrank.analysis.graph.mavens import Mavens, find_mavens
from mavenrank.analysis.graph.windows import over_time, windows
from mavenrank.analysis.text.terms import refuse_unspaced
from mavenrank.analysis.text.words import Stemmer
from mavenrank.analysis.topics.records import ChosenTopic
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.state import kept_choices
from mavenrank.questions.cache import remembered
from mavenrank.questions.rankings.first_place import earnings
from mavenrank.questions.rankings.standings import Standings
from mavenrank.questions.rankings.subjects import Subject, material
from mavenrank.questions.rankings.verdict import NO_EVIDENCE
from mavenrank.questions.scope import Scope
from mavenrank.questions.words.queries import corpus_words
from mavenrank.scores.support.job import DocumentInfo, TopicPeriod
from mavenrank.words.counting import term_counts
from mavenrank_cypher.graph import Row


@dataclass(frozen=True)
class FreshScores:
    """The figures that an analysis stores on MAVEN_OF, under the same names."""

    part: TopicPeriod
    mavens: Mavens
    escape: float

    def evidence(self, granularity: str) -> Evidence:
        return self.part.evidence(self.mavens, granularity)

    def standings(self, granularity: str, further: Row | None = None) -> Standings:
        columns = self.part.standings(self.mavens, granularity) | (further or {})
        return Standings(columns.pop("id"), columns.pop("name"), columns, [[] for _ in self.part.speakers])

    def earnings(self) -> dict[str, Earnings]:
        scored = zip(self.part.said, self.mavens.documents.scores.tolist(), strict=True)
        return earnings((each.speaker, each.counted_debate, score) for each, score in scored)

    @cached_property
    def intervals(self) -> Row:
        """The intervals of the `speech` ranks, as columns."""
        if (debates := int(self.part.debates.max()) + 1) < FEWEST_DEBATES:
            return {}
        drawn = speech_draws(self.mavens.documents, self.part.speaker, self.part.debates, self.escape)
        found = intervals(self.mavens.rankings["speech"].rank, drawn, debates)
        return {name: values.tolist() for name, values in vars(found).items()}

    def over_time(self) -> tuple[list[tuple[dt.date, dt.date]], Row]:
        """The windows, which span the dates of these documents, and the columns."""
        day = self.part.days
        if not day.any():
            return [], {}
        spans = windows(int(day[day > 0].min()), int(day.max()))
        found = over_time(self.mavens.documents, self.part.speaker, day, spans, self.escape)
        dates = [(dt.date.fromordinal(start), dt.date.fromordinal(end)) for start, end in spans]
        return dates, {name: values.tolist() for name, values in found.items()}


@remembered(64)
def fresh_scores(scope: Scope, subject: Subject) -> FreshScores | None:
    """Score a subject's documents as one graph with its own idf. None if nobody spoke."""
    found = material(scope, subject)
    if not (documents := found.documents):
        return None
    check_size(documents)
    chosen = Parameters(**kept_choices(scope.current)) if scope.current else Parameters()
    stored = corpus_words(scope)
    if found.speeches:
        words = stored.words.gathered(found.speeches)
    else:
        words = stored.of_documents(scope.graph, scope.name, [each.id for each in documents])
    terms = term_counts(words.stemmed_by(Stemmer.of(scope.language, chosen.stemmer)))
    refuse_unspaced(terms)
    (part,) = TopicPeriod.all_of(ChosenTopic("", ""), {"": list(range(len(documents)))}, documents, terms)
    return FreshScores(
        part, find_mavens(part.discussion(terms), chosen.threshold, chosen.escape), chosen.escape
    )


def fresh_evidence(scores: FreshScores | None, granularity: str = "speech") -> Evidence:
    return scores.evidence(granularity) if scores else NO_EVIDENCE


def check_size(documents: list[DocumentInfo]) -> None:
    if (words := sum(each.words for each in documents)) > limits.RANKED_WORDS:
        raise InvalidRequestError(
            f"These documents have {words:,} words, and a ranking on request takes {limits.RANKED_WORDS:,}.",
            "Choose a rarer word, or dates that are closer together.",
        )
