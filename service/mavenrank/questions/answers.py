"""The shapes that many answers share."""

import datetime as dt
from typing import Annotated, Generic, NamedTuple, Self, TypeVar

import neo4j.time
from pydantic import BaseModel, BeforeValidator, Field, PrivateAttr

from mavenrank.display import Tabular
from mavenrank.questions.choices import Choices
from mavenrank.questions.periods import NamesPeriods
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import Note

ItemT = TypeVar("ItemT")


def _native(value: object) -> object:
    return value.to_native() if isinstance(value, neo4j.time.Date | neo4j.time.DateTime) else value


Date = Annotated[dt.date, BeforeValidator(_native)]
Moment = Annotated[dt.datetime, BeforeValidator(_native)]


class Ref(BaseModel):
    id: str
    name: str

    def __str__(self) -> str:
        return self.name


class DebateRef(BaseModel):
    id: str
    title: str
    date: Date | None = None
    status: str | None = Field(default=None, description="A caveat on the transcript, such as `uncorrected`.")


class Cited(BaseModel):
    """Where some words stand in the official record. Either is null where the record does not tell."""

    citation: str | None = Field(default=None, description="In the parliament's own style.")
    url: str | None = Field(default=None, description="Of the official text. Always http or https.")


class Seat(BaseModel):
    committee: Ref
    period: str | None = None
    role: str
    rank: int | None = Field(default=None, description="Within the party.")
    seniority: float | None = Field(default=None, description="Years on the committee.")
    start: Date | None = None
    end: Date | None = None

    def __str__(self) -> str:
        return self.committee.name if self.role == "member" else f"{self.committee.name} ({self.role})"


class Answer(Tabular, NamesPeriods):
    notes: list[Note] = Field(default=[], description="Caveats, to be shown with the answer.")
    _choices: Choices = PrivateAttr(Choices())

    @property
    def asked(self) -> Choices:
        return self._choices

    @property
    def remarks(self) -> list[str]:
        """What stands beneath a figure or a printed table: the caveats, and the choices that made it."""
        return [*self.notes, *self._choices.remarks]

    def asked_with(self, choices: Choices) -> Self:
        answer = self.model_copy()
        answer._choices = choices
        return answer


AnswerT = TypeVar("AnswerT", bound=Answer)


class Basis(NamedTuple):
    """The speeches that an answer rests on: those of which all that is given holds. Ids name things."""

    topic: str | None = None
    period: str | None = None
    since: dt.date | None = None
    until: dt.date | None = None
    occasion: str | None = None
    speaker: str | None = None
    debates: list[str] | None = None

    @classmethod
    def of(cls, holder: object) -> "Basis":
        """Read it from the fields that answers and selections name alike."""
        topic, period, since, until, occasion, debate = (
            getattr(holder, name, None)
            for name in ("topic", "period", "since", "until", "occasion", "debate")
        )
        return cls(
            topic and topic.id, period, since, until, occasion and str(occasion), None, debate and [debate.id]
        )

    def among(self, debates: list[Row]) -> list[Row]:
        """Choose the debates that hold some of these speeches."""
        ids = None if self.debates is None else set(self.debates)
        return [
            each
            for each in debates
            if (ids is None or each["id"] in ids)
            and self.period in (None, each["period"])
            and self.occasion in (None, each["occasion"])
            and self.speaker in (None, *each["speakers"])
            and self.topic in (None, *each["topics"])
            and (not self.since or (each["date"] and each["date"] >= self.since.isoformat()))
            and (not self.until or (each["date"] and each["date"] <= self.until.isoformat()))
        ]


NO_SPEECHES = Basis(debates=[])


class Analysed(Answer):
    """An answer that rests on an analysis."""

    stale: bool = Field(
        default=False, description="The corpus was loaded again after these results were computed."
    )

    @property
    def is_of_analysis(self) -> bool:
        """Whether it is read from the analysis, rather than computed from the speeches as they are now."""
        return True

    @property
    def basis(self) -> Basis:
        return Basis.of(self)


class Page(Answer, Generic[ItemT]):
    items: list[ItemT]
    total: int = Field(description="How many items there are on all pages together.")
    offset: int = 0
