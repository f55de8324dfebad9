"""Which of the user's aliases fit a printed name."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable

from mavenrank_loaders.customs.chairs import CHAIR, NOBODY, NOT_THE_CHAIR, is_numbered, plain_words
from mavenrank_loaders.customs.names import accents_differ, parse_name
from mavenrank_loaders.identity.people import covers
from mavenrank_loaders.records import Alias, Printed

_Index = dict[str, list[Alias]]


class Aliases:
    def __init__(self, aliases: Iterable[Alias]) -> None:
        self._of_speakers: _Index = defaultdict(list)
        self._of_roles: _Index = defaultdict(list)
        for alias in aliases:
            index = self._of_roles if alias.speaker in (CHAIR, NOT_THE_CHAIR) else self._of_speakers
            index[parse_name(alias.printed).spelling].append(alias)
        named = [alias for group in self._of_speakers.values() for alias in group if alias.speaker != NOBODY]
        self.speakers = sorted({alias.speaker for alias in named})
        """The ids and names of those who are meant."""
        self.to_themselves = [
            each for each in named if plain_words(each.printed) == plain_words(each.speaker)
        ]
        self.has_roles = bool(self._of_roles)
        chairs = (alias for group in self._of_roles.values() for alias in group if alias.speaker == CHAIR)
        self.chair_titles = tuple(sorted({plain_words(each.printed) for each in chairs if not _bounds(each)}))

    def speakers_for(self, printed: Printed, date: dt.date | None) -> list[str]:
        """Gives whom a printed name means on that day: several speakers, where the aliases disagree."""
        return _meanings(self._of_speakers, printed, date)

    def roles_for(self, printed: Printed, date: dt.date | None) -> list[str]:
        return _meanings(self._of_roles, printed, date)


def is_same_name(alias: Alias, printed: Printed) -> bool:
    ours, theirs = parse_name(alias.printed), parse_name(printed.name)
    return ours.spelling == theirs.spelling and _fits(alias, printed, None)


def _meanings(index: _Index, printed: Printed, date: dt.date | None) -> list[str]:
    """Finds whom the aliases mean. An id outranks a name, and a limited row one without that limit."""
    if not index:
        return []
    label = printed.name.partition(" (")[0]
    titled = printed.title and f"{printed.title} {printed.name}"
    for text in filter(None, (printed.id, titled, printed.name, is_numbered(label) and label)):
        name = parse_name(text)
        fitting = [
            alias
            for alias in index.get(name.spelling, ())
            if _fits(alias, printed, date) and not accents_differ(name, parse_name(alias.printed))
        ]
        if narrowest := [one for one in fitting if not any(_bounds(one) < _bounds(each) for each in fitting)]:
            return sorted({alias.speaker for alias in narrowest})
    return []


def _fits(alias: Alias, printed: Printed, date: dt.date | None) -> bool:
    bounds = ((alias.party, printed.party), (alias.seat, printed.seat))
    return covers(alias.start, alias.end, date) and all(
        not wanted or wanted.casefold() == (actual or "").casefold() for wanted, actual in bounds
    )


def _bounds(alias: Alias) -> set[str]:
    limits = {"party": alias.party, "seat": alias.seat, "dates": alias.start or alias.end}
    return {kind for kind, limit in limits.items() if limit}
