"""Topics, and who leads each."""

import datetime as dt
from itertools import groupby
from operator import itemgetter
from typing import Any

from pydantic import BaseModel, Field

from mavenrank.display import Cells, cells
from mavenrank.questions.answers import NO_SPEECHES, Analysed, Basis, Page, Ref, Seat
from mavenrank.questions.rankings.first_place import (
    INTERVAL_EXTRAS,
    MOST_NAMED,
    ContendersField,
    LeaderField,
    Runner,
    VerdictField,
    first_place,
    place_cells,
    stored_runners,
)
from mavenrank.questions.rankings.listing import Listing
from mavenrank.questions.rankings.scores import (
    Granularity,
    Score,
    command_for,
    computed_scores,
    require_score,
)
from mavenrank.questions.rankings.standings import ranked
from mavenrank.questions.rankings.subjects import SUBJECT_PREFIX, SubjectUse
from mavenrank.questions.rankings.verdict import ScoredGraph, stored_evidence, thin_notes
from mavenrank.questions.scope import Scope, Topic
from mavenrank.questions.selection import OCCASION_CAPTIONS
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import Message, Note
from mavenrank_loaders.records import Occasion

FEW_DEBATES = "There are too few debates to tell how far the ranks could move."
_ROUGH_DEBATES = 10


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
    question_share: float | None = Field(
        default=None,
        description="How much of a MavenRank at speech granularity comes from question time.",
    )
    interval: Interval | None = None
    scores: dict[Score, float] = Field(default={}, description="Every score that has been computed.")
    seats: list[Seat] = Field(default=[], description="On the topic's related committees, in this period.")


class OnSubject(Analysed):
    topic: Ref = Field(description="A topic, a subject, or all topics together.")
    period: str
    since: dt.date | None = None
    until: dt.date | None = None
    occasion: Occasion | None = None
    office: str | None = Field(default=None, description="If given, only its holders are listed.")
    party: str | None = Field(default=None, description="If given, only its speakers are listed.")

    @property
    def is_of_analysis(self) -> bool:
        return not self.topic.id.startswith(SUBJECT_PREFIX)

    @property
    def caption(self) -> str:
        dates = [f"{word} {day}" for word, day in (("from", self.since), ("until", self.until)) if day]
        occasion = [OCCASION_CAPTIONS[self.occasion]] if self.occasion else []
        listed = [f"speakers {listing}"] if (listing := Listing(self.office, self.party)) else []
        return ", ".join(
            [self.topic.name, self.period_names.caption(self.period), *dates, *occasion, *listed]
        )

    @property
    def basis(self) -> Basis:
        # A subject's notes come with its `material`, which knows its debates.
        return Basis.of(self) if self.is_of_analysis else NO_SPEECHES


class Ranking(Page[Maven], OnSubject):
    granularity: Granularity
    ranked_by: Score = Field(description="The score that `score`, `rank` and `percentile` are of.")
    thin: bool = Field(description="It rests on too little to name a leader. A note says why.")
    graph: ScoredGraph
    leader: LeaderField
    contenders: ContendersField
    verdict: VerdictField
    why_no_intervals: Note | None = None
    subject: SubjectUse | None = None
    colours: dict[str, str] = Field(default={}, exclude=True, description="Of the parties, for figures.")

    def to_rows(self) -> list[Cells]:
        """A row for each speaker, which begins with the columns of the exported rankings."""
        about = {"topic_id": self.topic.id, "topic": self.topic.name, "period": self.period}
        about["granularity"] = str(self.granularity)
        first = about | dict.fromkeys(["speaker_id", "speaker", "party", *Standing.model_fields])
        first |= {"thin": self.thin} | cells(self.graph, "graph") | {"question_share": None}
        last = {"ranked_by": str(self.ranked_by), "since": self.since, "until": self.until}
        last["occasion"] = self.occasion and self.occasion.value
        last |= {"listed_office": self.office, "listed_party": self.party, "verdict": self.verdict}
        contenders = {each.id for each in self.contenders}
        return [
            first | row | place_cells(row["speaker_id"], self.leader, contenders) | last
            for row in super().to_rows()
        ]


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
    leaders: list[Leader] = Field(
        description="The three highest scores, which may lie too close to name a `leader`. "
        "Of speakers who tie, all are listed or none."
    )
    leader: LeaderField
    contenders: ContendersField
    verdict: VerdictField


class TopicList(Page[TopicSummary], Analysed):
    period: str
    why_no_intervals: Note | None = None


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
    computed, lack = computed_scores(scope, granularity), lack_of_intervals(scope, score, granularity)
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
        **first_place(topic_runners(scope, found, period, granularity, score), evidence.thin),
        why_no_intervals=lack,
        notes=thin_notes(found.name, evidence),
        offset=offset,
        **row,
    )
    if not ranking.total:
        others = f" It has speeches in {scope.period_names.listed(found.periods)}." if found.periods else ""
        ranking.notes.append(f"Nobody spoke on {found.name} {scope.period_names.within(period)}.{others}")
    elif len(values) > 1 and values[0] == values[-1]:
        ranking.notes.append(f"All speakers have the same {score} here, so it ranks nobody.")
    ranking.notes += rough_notes(ranking)
    return ranking


def topic_runners(
    scope: Scope, topic: Ref, period: str, granularity: Granularity, score: Score
) -> list[Runner]:
    """Give a topic's speakers with the evidence for their places, which only MavenRank has."""
    (runners,) = stored_runners(scope, (scope.topic_key(topic),), period, Granularity(granularity))
    return runners if score is Score.MAVENRANK else [Runner(each.id, each.name) for each in runners]


def place_columns(scope: Scope, topic: Ref, rows: list[Row]) -> list[Row]:
    """Add to the rows of a topic's exported rankings whether each speaker leads, or is a contender."""
    marked = []
    for (period, granularity), group in groupby(rows, itemgetter("period", "granularity")):
        ranking = list(group)
        runners = topic_runners(scope, topic, period, granularity, Score.MAVENRANK)
        found = first_place(runners, ranking[0]["thin"])
        contenders = {each.id for each in found["contenders"]}
        marked += [row | place_cells(row["speaker_id"], found["leader"], contenders) for row in ranking]
    return marked


def rough_notes(ranking: Ranking) -> list[str]:
    if (debates := ranking.graph.debates) < _ROUGH_DEBATES and any(one.interval for one in ranking.items):
        return [f"The chances of the top five rest on {debates} debates, so they are rough."]
    return []


def lack_of_intervals(scope: Scope, score: Score, granularity: Granularity) -> str | None:
    if score is not Score.MAVENRANK:
        return "Only the ranks by MavenRank have intervals."
    command = command_for(scope, INTERVAL_EXTRAS[granularity])
    return "To see who leads and how sure each rank is, run " + Message(command) + "." if command else None


def topic_list(scope: Scope, period: str | None = None, limit: int = 1000, offset: int = 0) -> TopicList:
    period, topics = scope.analysed_period(period), scope.topics[offset : offset + limit]
    keys = tuple(scope.topic_key(topic) for topic in topics)
    rows = scope.read("read/topic_leaders", topics=list(keys), period=period, most=MOST_NAMED)
    runners = stored_runners(scope, keys, period, Granularity.SPEECH)
    items = [_summary(topic, own, **row) for topic, own, row in zip(topics, runners, rows, strict=True)]
    lack = lack_of_intervals(scope, Score.MAVENRANK, Granularity.SPEECH)
    return TopicList(
        items=items, total=len(scope.topics), offset=offset, period=period, why_no_intervals=lack
    )


def _summary(topic: Topic, runners: list[Runner], best: list[Row], thin: bool, **sizes: Any) -> TopicSummary:
    # Whoever ties with the first who is left out must be left out too.
    cut = best[MOST_NAMED]["rank"] if len(best) > MOST_NAMED else None
    highest = [] if thin else [Leader(**each) for each in best if each["rank"] != cut]
    return TopicSummary(**dict(topic), **sizes, thin=thin, leaders=highest, **first_place(runners, thin))
