"""Some speakers across some topics: the first paper's Figure 2."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from mavenrank.display import Cells, cells
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Analysed, Page, Ref
from mavenrank.questions.rankings.scores import Granularity, Score, require_score
from mavenrank.questions.rankings.standings import ranked, standings
from mavenrank.questions.rankings.verdict import stored_evidence, thin_notes
from mavenrank.questions.scope import Scope

MOST_SPEAKERS = 8
MOST_TOPICS = 50
_DEFAULT_TOPICS = 4


class SpeakerPercentiles(BaseModel):
    speaker: Ref
    percentiles: list[float | None] = Field(
        description="From 0 to 1 for each topic. Null where they did not speak."
    )


class Percentiles(Page[SpeakerPercentiles], Analysed):
    topics: list[Ref]
    period: str
    granularity: Granularity
    ranked_by: Score

    def to_rows(self) -> list[Cells]:
        return [
            cells(item.speaker, "speaker") | cells(topic, "topic") | {"percentile": share}
            for item in self.items
            for topic, share in zip(self.topics, item.percentiles, strict=True)
        ]


def percentiles(
    scope: Scope,
    speakers: Sequence[str],
    topics: Sequence[str] = (),
    period: str | None = None,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
) -> Percentiles:
    """Compare speakers across topics: by default the four of substance on which they stand highest."""
    if not 0 < len(speakers) <= MOST_SPEAKERS or len(topics) > MOST_TOPICS:
        raise InvalidRequestError(
            f"A figure cannot have {len(speakers)} speakers and {len(topics)} topics.",
            f"Name from 1 to {MOST_SPEAKERS} speakers, and up to {MOST_TOPICS} topics.",
        )
    require_score(scope, score, granularity)
    period, people = scope.analysed_period(period), {who.id: who for who in map(scope.speaker, speakers)}
    named = list({topic.id: topic for topic in map(scope.topic, topics)}.values())
    chosen = named or [topic for topic in scope.topics if not topic.procedural] or scope.topics
    columns = []
    for topic, everyone in zip(
        chosen, standings(scope, chosen, period, [score.stored_as], granularity), strict=True
    ):
        places = zip(everyone.ids, ranked(everyone.columns[score.stored_as]), strict=True)
        columns.append((topic.ref, {id: own["percentile"] for id, own in places if id in people}))
    if not named:
        columns = sorted(columns, key=lambda column: -sum(column[1].values()))[:_DEFAULT_TOPICS]
    return Percentiles(
        items=[
            SpeakerPercentiles(speaker=who, percentiles=[shares.get(who.id) for _, shares in columns])
            for who in people.values()
        ],
        total=len(people),
        topics=[topic for topic, _ in columns],
        period=period,
        granularity=granularity,
        ranked_by=score,
        notes=[
            note
            for topic, _ in columns
            for note in thin_notes(topic.name, stored_evidence(scope, topic, period, granularity))
        ],
    )
