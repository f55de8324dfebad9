"""What a debate's node keeps for later loads, so that they need neither its text nor its file."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mavenrank_loaders.identity.directory import Identified
from mavenrank_loaders.records import Debate, Heckle, Printed, Role


@dataclass(frozen=True, slots=True)
class Appearance:
    """A speaker as printed in a part, on one day."""

    printed: Printed
    date: dt.date | None = None
    speeches: int = 0


@dataclass(frozen=True, slots=True)
class Part:
    """All that is needed of a record to compare versions and to work out who is who, without its text."""

    heading: Debate
    size: int
    digest: str
    appearances: tuple[Appearance, ...] = ()
    hecklers: tuple[Appearance, ...] = ()
    """A party that heckles has no name."""

    @property
    def name(self) -> str:
        return self.heading.part


@dataclass(frozen=True, slots=True)
class Attribution:
    """All that a debate's links depend on besides its own content. When it changes they are rebuilt."""

    period: str
    language: str | None
    people: tuple[Identified | None, ...]
    """One for each appearance in its parts."""
    chair_titles: tuple[str, ...] = ()
    """The labels and offices that the user's aliases give to the chair."""
    hecklers: tuple[Identified, ...] = ()
    """One for each heckler in its parts."""


def heckler_of(heckle: Heckle) -> Printed | None:
    """Gives the name by which a heckler is looked up. A title tells a minister from a namesake."""
    if heckle.speaker and heckle.role is Role.MINISTER:
        return replace(heckle.speaker, title=Role.MINISTER.value)
    return heckle.speaker or (Printed("", party=heckle.party) if heckle.party else None)


def heading_of(parts: Sequence[Part]) -> Debate:
    """Gives a debate's heading: the first part's title and date, with the caveats of every part."""
    if len(parts) == 1:
        return parts[0].heading
    caveats = {each for part in parts for each in (part.heading.status or "").split(", ") if each}
    return replace(parts[0].heading, status=", ".join(sorted(caveats)) or None)
