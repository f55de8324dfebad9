"""Topics, and who leads each."""

import datetime as dt
from typing import Any

from pydantic import BaseModel, Field

from mavenrank.display import Cells, cells
from mavenrank.questions.answers import Analysed, Page, Ref, Seat
from mavenrank.questions.rankings.scores import (
    Granularity,
    Score,
    command_for,
    computed_scores,
    require_score,
)
from mavenrank.questions.rankings.standings import ranked
from mavenrank.questions.rankings.subjects import SUBJECT_PREFIX, SubjectUse
from mavenrank.questions.rankings.verdict import MOST_NAMED, ScoredGraph, stored_evidence, thin_notes, verdict
from mavenrank.questions.scope import Scope, Topic
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import Message, Note

FEW_DEBATES = "There are too few debates to tell how far the ranks could move."
_ROUGH_DEBATES = 10
_INTERVAL_EXTRAS = {Granularity.SPEECH: "intervals", Granularity.SPEAKER: "speaker-intervals"}


class Standing(BaseModel):
    score: float
    rank: int
    percentile: float = Field(description="The share of the topic's speakers who score no higher.")
    documents: int
    words: int
    party: str | None = None
    office: str | None = Field(default=None, description="Those in which they spoke on it.")


class Interval(BaseModel):
    """How far a rank moves when the debates are drawn again at random."""

    best_rank: int = Field(description="Of the 90% interval.")
    worst_rank: int
    top_five: float = Field(description="The share of draws in which they rank fifth or better.")
    debates: int = Field(description="How many were drawn from. With under ten, `top_five` is rough.")


class Maven(Standing):
    speaker: Ref
    interval: Interval | None = None
    scores: dict[Score, float] = Field(default={}, description="Every score that has been computed.")
    seats: list[Seat] = Field(default=[], description="On the topic's related committees, in this period.")


class OnSubject(Analysed):
    topic: Ref = Field(description="A topic, a subject, or all topics together.")
    period: str
    since: dt.date | None = None
    until: dt.date | None = None

    @property
    def is_of_analysis(self) -> bool:
        return not self.topic.id.startswith(SUBJECT_PREFIX)

    @property
    def caption(self) -> str:
        dates = [f"{word} {day}" for word, day in (("from", self.since), ("until", self.until)) if day]
        return ", ".join([self.topic.name, f"period {self.period}", *dates])


class Ranking(Page[Maven], OnSubject):
    granularity: Granularity
    ranked_by: Score = Field(description="The score that `score`, `rank` and `percentile` are of.")
    thin: bool = Field(description="It rests on too little to name a leader. A note says why.")
    graph: ScoredGraph
    verdict: str = Field(description="Who leads, in a sentence.")
    why_no_intervals: Note | None = None
    subject: SubjectUse | None = None
    colours: dict[str, str] = Field(default={}, exclude=True, description="Of the parties, for figures.")

    def to_rows(self) -> list[Cells]:
        """A row for each speaker, which begins with the columns of the exported rankings."""
        about = {"topic_id": self.topic.id, "topic": self.topic.name, "period": self.period}
        about["granularity"] = str(self.granularity)
        first = about | dict.fromkeys(["speaker_id", "speaker", "party", *Standing.model_fields])
        first |= {"thin": self.thin} | cells(self.graph, "graph")
        last = {"ranked_by": str(self.ranked_by), "since": self.since, "until": self.until}
        return [first | row | last for row in super().to_rows()]


class Leader(BaseModel):
    speaker: Ref
    party: str | None = None
    office: str | None = None
    score: float
    rank: int

    def __str__(self) -> str:
        return self.speaker.name


class TopicSummary(Topic):
    speakers: int = Field(description="In this period.")
    period_documents: int
    thin: bool = Field(description="Its ranking rests on too little to name a leader.")
    leaders: list[Leader] = Field(description="Up to three. Of speakers who tie, all are listed or none.")
    verdict: str = Field(description="Who leads, in a sentence.")


class TopicList(Page[TopicSummary], Analysed):
    period: str


def top_mavens(
    scope: Scope,
    topic: str,
    period: str | None = None,
    granularity: Granularity = Granularity.SPEECH,
    limit: int = 20,
    offset: int = 0,
    score: Score = Score.MAVENRANK,
) -> Ranking:
    found, period, score = scope.topic(topic), scope.analysed_period(period), Score(score)
    require_score(scope, score, granularity)
    computed, lack = computed_scores(scope, granularity), _lack_of_intervals(scope, score, granularity)
    row = scope.read(
        "read/mavens",
        topic=scope.topic_key(found),
        committees=[scope.key(committee.id) for committee in found.committees],
        period=period,
        granularity=str(granularity),
        score=score.stored_as,
        scores=[name.stored_as for name in computed],
        intervals=not lack,
        limit=limit,
        offset=offset,
    )[0]
    values, evidence = row.pop("values"), stored_evidence(scope, found, period, granularity)
    places = ranked(values)[offset:] if values else []
    for at, item in enumerate(row["items"]):
        item["scores"] = dict(zip(computed, item["scores"], strict=True))
        if places:
            item |= places[at]
        if not (lack or item["interval"]):
            lack = FEW_DEBATES
    ranking = Ranking(
        topic=found.ref,
        period=period,
        granularity=granularity,
        ranked_by=score,
        thin=evidence.thin,
        graph=ScoredGraph(**evidence._asdict()),
        verdict=verdict(row.pop("first"), row["total"], evidence.thin),
        why_no_intervals=lack,
        notes=thin_notes(found.name, evidence),
        offset=offset,
        **row,
    )
    if not ranking.total:
        others = f" It has speeches in {', '.join(found.periods)}." if found.periods else ""
        ranking.notes.append(f"Nobody spoke on {found.name} in the period {period}.{others}")
    elif len(values) > 1 and values[0] == values[-1]:
        ranking.notes.append(f"All speakers have the same {score} here, so it ranks nobody.")
    ranking.notes += rough_notes(ranking)
    return ranking


def rough_notes(ranking: Ranking) -> list[str]:
    if (debates := ranking.graph.debates) < _ROUGH_DEBATES and any(one.interval for one in ranking.items):
        return [f"The chances of the top five rest on {debates} debates, so they are rough."]
    return []


def _lack_of_intervals(scope: Scope, score: Score, granularity: Granularity) -> str | None:
    if score is not Score.MAVENRANK:
        return "Only the ranks by MavenRank have intervals."
    command = command_for(scope, _INTERVAL_EXTRAS[granularity])
    return "To see how sure each rank is, run " + Message(command) + "." if command else None


def topic_list(scope: Scope, period: str | None = None, limit: int = 1000, offset: int = 0) -> TopicList:
    period, topics = scope.analysed_period(period), scope.topics[offset : offset + limit]
    rows = scope.read(
        "read/topic_leaders",
        topics=[scope.topic_key(topic) for topic in topics],
        period=period,
        most=MOST_NAMED,
    )
    items = [_summary(topic, **row) for topic, row in zip(topics, rows, strict=True)]
    return TopicList(items=items, total=len(scope.topics), offset=offset, period=period)


def _summary(topic: Topic, best: list[Row], first: list[str], thin: bool, **sizes: Any) -> TopicSummary:
    # Whoever ties with the first who is left out must be left out too.
    cut = best[MOST_NAMED]["rank"] if len(best) > MOST_NAMED else None
    nobody_leads = thin or len(first) == sizes["speakers"] > 1
    leaders = [] if nobody_leads else [Leader(**each) for each in best if each["rank"] != cut]
    said = verdict(first, sizes["speakers"], thin)
    return TopicSummary(**dict(topic), **sizes, thin=thin, leaders=leaders, verdict=said)
