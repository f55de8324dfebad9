"""What the records and rosters say of each speaker, such as their gender, and what of it is public."""

import datetime as dt
from typing import NamedTuple

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Answer
from mavenrank.questions.cache import remembered
from mavenrank.questions.scope import Scope
from mavenrank_loaders.stored import ATTRIBUTE_PREFIX, DATES_SUFFIX, Stated, codec, unreviewed_notes, value_on


class People(NamedTuple):
    """What is known of each speaker, by their id."""

    names: dict[str, str]
    attributes: dict[str, dict[str, str]]
    """One that has dates has the value on the day of their last speech."""
    dated: dict[str, dict[str, list[Stated]]]
    """The values over time, by the attribute's name and then the speaker. Most corpora have none."""

    def value(self, speaker: str, name: str, day: dt.date | None) -> str | None:
        """Give a speaker's attribute as it was on a day."""
        if values := self.dated.get(name, {}).get(speaker):
            return value_on(values, day)
        return self.attributes.get(speaker, {}).get(name)

    def attributes_on(self, speaker: str, day: dt.date | None) -> dict[str, str]:
        names = sorted({*self.attributes.get(speaker, {}), *self.dated})
        return {name: value for name in names if (value := self.value(speaker, name, day))}

    def values(self, name: str) -> set[str]:
        """Give every value that an attribute has had."""
        latest = {own[name] for own in self.attributes.values() if name in own}
        return latest | {each.value for own in self.dated.get(name, {}).values() for each in own}


@remembered(8)
def people(scope: Scope) -> People:
    known = scope.corpus.get("attributes", [])
    properties = [ATTRIBUTE_PREFIX + name + suffix for name in known for suffix in ("", DATES_SUFFIX)]
    found = People({}, {}, {})
    for id, own_name, *values in scope.read("debates/people", properties=properties)[0]["people"]:
        found.names[id] = own_name
        found.attributes[id] = {
            name: str(value) for name, value in zip(known, values[::2], strict=True) if value
        }
        for name, dates in zip(known, values[1::2], strict=True):
            if dates:
                found.dated.setdefault(name, {})[id] = codec.VALUES.decode(dates)
    return found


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
