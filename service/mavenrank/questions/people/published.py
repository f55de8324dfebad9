"""What a corpus publishes of its speakers."""

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Answer
from mavenrank.questions.scope import Scope
from mavenrank_loaders.stored import unreviewed_notes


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
