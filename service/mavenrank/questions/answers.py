"""The shapes that many answers share."""

import datetime as dt
from typing import Annotated, Generic, TypeVar

import neo4j.time
from pydantic import BaseModel, BeforeValidator, Field

from mavenrank.display import Tabular
from mavenrank.questions.periods import NamesPeriods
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


AnswerT = TypeVar("AnswerT", bound=Answer)


class Analysed(Answer):
    """An answer that rests on an analysis."""

    stale: bool = Field(
        default=False, description="The corpus was loaded again after these results were computed."
    )

    @property
    def is_of_analysis(self) -> bool:
        """Whether it is read from the analysis, rather than computed from the speeches as they are now."""
        return True


class Page(Answer, Generic[ItemT]):
    items: list[ItemT]
    total: int = Field(description="How many items there are on all pages together.")
    offset: int = 0
