"""What the records and rosters say of each speaker, such as their gender, and what of it is public."""

from typing import NamedTuple

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Answer
from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope
from mavenrank_loaders.stored import ATTRIBUTE_PREFIX, unreviewed_notes


class People(NamedTuple):
    """What is known of each speaker, by their id."""

    names: dict[str, str]
    attributes: dict[str, dict[str, str]]


@remembered(8)
def people(scope: Scope) -> People:
    known = scope.corpus.get("attributes", [])
    rows = scope.read("debates/people", properties=[ATTRIBUTE_PREFIX + name for name in known])[0]["people"]
    attributes = {
        id: {name: str(value) for name, value in zip(known, values, strict=True) if value}
        for id, _, *values in rows
    }
    return People({id: name for id, name, *_ in rows}, attributes)


class PublicAttribute(BaseModel):
    name: str
    unreviewed: bool = Field(description="An earlier release stored it unasked.")


class PublicAttributes(Answer):
    items: list[PublicAttribute]
    withdrawn: list[str]


def public_attributes(scope: Scope) -> PublicAttributes:
    unreviewed = scope.corpus.get("unreviewed_attributes", [])
    names = sorted({*scope.corpus.get("attributes", []), *unreviewed})
    return PublicAttributes(
        items=[PublicAttribute(name=name, unreviewed=name in unreviewed) for name in names],
        withdrawn=scope.corpus.get("withdrawn_attributes", []),
        notes=unreviewed_notes(scope.name, scope.corpus),
    )
