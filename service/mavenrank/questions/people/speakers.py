"""Speakers: who there is, how each stands across topics, and who speaks alike."""

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Analysed, Date, Page, Ref, Seat
from mavenrank.questions.rankings.mavens import Standing
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.scope import Scope
from mavenrank_cypher.graph import Row
from mavenrank_loaders.store.speakers import ATTRIBUTE_PREFIX


class Speaker(Ref):
    party: str | None = Field(default=None, description="At their latest speech.")
    seat: str | None = None
    speeches: int
    attributes: dict[str, str]


class TopicStanding(Standing):
    topic: Ref
    period: str
    procedural: bool
    thin: bool = Field(description="The ranking rests on too little to name a leader.")
    tied: int = Field(description="How many others have the same rank.")

    @property
    def caveat(self) -> str:
        return "; ".join(["too thin to rank"] * self.thin + [f"tied with {self.tied:,}"] * bool(self.tied))


class OfficeHeld(BaseModel):
    office: str = Field(description="As the record prints it.")
    first: Date | None = Field(description="The day of their first speech in it.")
    last: Date | None
    speeches: int


class Profile(Analysed):
    rows_in = "topics"
    speaker: Speaker
    seats: list[Seat]
    offices: list[OfficeHeld]
    topics: list[TopicStanding] = Field(
        description="Best percentile first, thin ones last. Empty before an analysis."
    )


class AlikeSpeaker(BaseModel):
    speaker: Ref
    topic: Ref
    period: str
    cosine: float


class AlikeSpeakers(Page[AlikeSpeaker], Analysed):
    speaker: Ref


def speaker_list(scope: Scope, name: str = "", limit: int = 50, offset: int = 0) -> Page[Speaker]:
    """Those who spoke, most speeches first. `name` is any part of one."""
    row = scope.read("read/speakers", name=name, limit=limit, offset=offset)[0]
    return Page[Speaker](items=[_speaker(item) for item in row["items"]], total=row["total"], offset=offset)


def profile(
    scope: Scope, speaker: str, period: str | None = None, granularity: Granularity = Granularity.SPEECH
) -> Profile:
    """Across all periods, unless one is named."""
    rows = scope.read(
        "read/profile",
        speaker=scope.key(scope.speaker(speaker).id),
        period=period and scope.period(period),
        granularity=str(granularity),
    )
    return Profile(
        speaker=_speaker(rows[0]["speaker"]),
        seats=rows[0]["seats"],
        offices=rows[0]["offices"],
        topics=rows[0]["topics"],
    )


def alike_speakers(
    scope: Scope,
    speaker: str,
    topic: str | None = None,
    period: str | None = None,
    limit: int = 20,
    offset: int = 0,
) -> AlikeSpeakers:
    """The neighbours of a speaker's speaker documents, closest first."""
    who, topics = scope.speaker(speaker), {each.id: each.ref for each in scope.topics}
    row = scope.read(
        "read/alike_speakers",
        speaker=scope.key(who.id),
        topics=[scope.topic(topic).id]
        if topic
        else [each.id for each in scope.topics if not each.procedural],
        period=period and scope.analysed_period(period),
        limit=limit,
        offset=offset,
    )[0]
    items = [AlikeSpeaker(**item | {"topic": topics[item["topic"]]}) for item in row["items"]]
    return AlikeSpeakers(speaker=who, items=items, total=row["total"], offset=offset)


def _speaker(properties: Row) -> Speaker:
    attributes = {
        name.removeprefix(ATTRIBUTE_PREFIX): str(value)
        for name, value in sorted(properties.items())
        if name.startswith(ATTRIBUTE_PREFIX)
    }
    return Speaker.model_validate({**properties, "attributes": attributes})
