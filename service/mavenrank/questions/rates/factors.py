"""What a rate can be compared by, or controlled for: each as a function of a speaker at one moment."""

import datetime as dt
import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from mavenrank.errors import InvalidRequestError, NotComputedError
from mavenrank.questions.people.attributes import people
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, party_entries, party_key
from mavenrank.questions.scope import Scope
from mavenrank_loaders.records import GOVERNMENT, OPPOSITION, PartyEntry


class Occasion(NamedTuple):
    voice: Voice
    date: dt.date | None
    period: str | None
    topic: str | None


_NO_PARTY = ("independent", "ind", "fraktionslos", "ok", "onafhankelijk", "crossbench", "speaker")
"""Model-labelled. Those who are listed so take no side."""

Factor = Callable[[Occasion], str | None]
_PLAIN: dict[str, Factor] = {
    "party": lambda occasion: occasion.voice.side,
    "role": lambda occasion: occasion.voice.role,
    "period": lambda occasion: occasion.period,
    "topic": lambda occasion: occasion.topic,
}


def factor_name(scope: Scope, wanted: str) -> str:
    return find_group("factor", wanted, [*_PLAIN, "side", *scope.corpus.get("attributes", [])])


def factor(scope: Scope, name: str) -> Factor:
    if name == "topic" and not scope.current:
        raise NotComputedError("The topics need an analysis.", "Run " + scope.action("analyze") + ".")
    return _PLAIN.get(name) or (_sides(scope) if name == "side" else _attribute(scope, name))


def _attribute(scope: Scope, name: str) -> Factor:
    values = {speaker: own[name] for speaker, own in people(scope).attributes.items() if name in own}
    # Single years of birth would make groups of a few speakers each.
    if all(re.fullmatch(r"(1[6-9]|20)\d\d", value) for value in values.values()):
        values = {speaker: f"{year[:3]}0s" for speaker, year in values.items()}
    return lambda occasion: values.get(occasion.voice.speaker)


def _sides(scope: Scope) -> Factor:
    entries = [entry for entry in party_entries(scope) if entry.side]
    if not entries:
        raise InvalidRequestError(
            f"The corpus {scope.name!r} does not say which parties governed.",
            "Load a table with the columns party and side, and optionally start and end.",
        )
    # On the day of a change both entries hold, and the later one stands.
    entries.sort(key=lambda entry: (entry.authority, entry.start or dt.date.min))

    speaking = {party_key(row["party"]) for row in scope.read("debates/parties")}

    @cache
    def sides_on(day: dt.date | None) -> tuple[dict[str, str | None], str | None]:
        """Give the listed parties' sides on a day, and the side of all others."""
        holding = [entry for entry in entries if _holds(entry, day)]
        sides = {party_key(entry.name): entry.side for entry in holding}
        if set(sides.values()) != {GOVERNMENT}:
            return sides, None
        # The members of a misspelt party would count as the opposition.
        for entry in holding:
            if entry.authority and party_key(entry.name) not in speaking:
                raise InvalidRequestError(
                    f"The table of parties has {entry.name!r} in government, but nobody here speaks for it.",
                    "Spell it as the records do, or list the parties of the opposition too.",
                )
        return sides, OPPOSITION

    def side_of(occasion: Occasion) -> str | None:
        party, (sides, others) = occasion.voice.side, sides_on(occasion.date)
        if party in (GOVERNMENT, UNKNOWN):
            return party
        return sides.get(party_key(party), None if party_key(party) in _NO_PARTY else others)

    return side_of


def _holds(entry: PartyEntry, day: dt.date | None) -> bool:
    if day is None:
        return not (entry.start or entry.end)
    return (entry.start or day) <= day <= (entry.end or day)
