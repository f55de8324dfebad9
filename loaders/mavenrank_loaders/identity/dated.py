"""Attributes that change over time, as a roster's dated rows give them."""

import datetime as dt
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from mavenrank_loaders.customs.attributes import is_usual
from mavenrank_loaders.records import Person, Term


class Stated(NamedTuple):
    """An attribute's value between two days. Both are included, and None is open."""

    start: dt.date | None
    end: dt.date | None
    value: str

    @property
    def is_dated(self) -> bool:
        return bool(self.start or self.end)

    def holds_on(self, day: dt.date | None) -> bool:
        return (self.start or day) <= day <= (self.end or day) if day else not self.is_dated

    def touches(self, first: dt.date, last: dt.date) -> bool:
        return (self.start or first) <= last and (self.end or last) >= first


def span_of(entry: Person) -> tuple[dt.date | None, dt.date | None]:
    """Gives the days for which an entry states its attributes: those of its term, if it has only one."""
    return (entry.terms[0].start, entry.terms[0].end) if len(entry.terms) == 1 else (None, None)


def over_time(name: str, claims: Collection[Stated]) -> list[Stated]:
    """Orders an attribute's values, so that the first to hold on a day stands. The latest comes first.

    Claims that disagree about the same days give nothing.
    """
    value, *others = {claim.value for claim in claims}
    # The dates beside someone's gender or year of birth are those of their service.
    if not others and (is_usual(name, value) or not all(claim.is_dated for claim in claims)):
        return [Stated(None, None, value)]
    rivals = Counter((claim.start, claim.end) for claim in claims)
    return sorted(
        (claim for claim in claims if rivals[claim.start, claim.end] == 1), key=_recency, reverse=True
    )


def seniority(service: Iterable[Term], until: dt.date) -> list[Stated]:
    """Gives the whole years that someone has served, from each day on which one more is complete.

    >>> served = [Term(dt.date(2010, 1, 1), dt.date(2011, 6, 30)), Term(dt.date(2020, 1, 1))]
    >>> [(str(each.start), each.value) for each in seniority(served, dt.date(2021, 1, 1))]
    [('2020-07-03', '2'), ('2011-01-01', '1'), ('2010-01-01', '0')]
    """
    steps: list[Stated] = []
    served, free = 0, 0
    for start, end in sorted((term.start, min(term.end or until, until)) for term in service if term.start):
        days = range(max(start.toordinal(), free), end.toordinal() + 1)
        while (due := int(len(steps) * 365.25) - served) < len(days):
            steps.append(Stated(dt.date.fromordinal(days[due]), None, str(len(steps))))
        served, free = served + len(days), max(free, days.stop)
    return steps[::-1]


def value_on(values: Iterable[Stated], day: dt.date | None) -> str | None:
    return next((each.value for each in values if each.holds_on(day)), None)


def corrects(later: Stated, earlier: Stated, name: str) -> bool:
    """Tells whether a later file's value takes the place of an earlier one, and does not just follow it."""
    is_lasting = not earlier.is_dated and is_usual(name, earlier.value)
    return later.value != earlier.value and (is_lasting or later.holds_on(earlier.start or dt.date.min))


def _recency(claim: Stated) -> tuple[bool, dt.date, int]:
    return claim.is_dated, claim.start or dt.date.min, -(claim.end or dt.date.max).toordinal()
