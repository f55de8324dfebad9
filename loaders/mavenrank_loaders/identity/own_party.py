"""The party of someone who speaks for the government, which many records do not print."""

import datetime as dt
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable

from mavenrank_loaders.records import GOVERNMENT, Role


class PartiesOverTime:
    """The parties for which each person spoke or heckled, given as their id, the day and the party."""

    def __init__(self, seen: Iterable[tuple[str, dt.date | None, str | None]]) -> None:
        days: dict[str, set[tuple[dt.date, str]]] = defaultdict(set)
        for person, day, party in seen:
            if person and party and party != GOVERNMENT:
                days[person].add((day or dt.date.min, party))
        self._days = {person: sorted(own) for person, own in days.items()}

    def nearest(self, person: str, date: dt.date | None) -> str | None:
        """Gives a person's party on the nearest day that tells it. Of two as near, the earlier counts."""
        days, day = self._days.get(person, []), date or dt.date.min
        place = bisect_left(days, (day, ""))
        around = days[max(place - 1, 0) : place + 1]
        return min(around, key=lambda each: abs(each[0] - day))[1] if around else None


def own_party(stated: str | None, nearest: str | None, role: str) -> str | None:
    """Gives the party of a speech or heckle, from the one stated for that day and that of the nearest day.

    Only a minister takes the party of another day, because a member without one may have left theirs.
    """
    if role != Role.MINISTER or stated not in (None, GOVERNMENT):
        return stated
    return nearest or GOVERNMENT
