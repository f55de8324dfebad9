"""Which period a debate falls in."""

import datetime as dt
from collections.abc import Iterable

from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.records import Debate, Period

UNDATED = "all"


class Calendar:
    """Gives each debate its period: the format's own, else the user's, else the year."""

    def __init__(self, periods: Iterable[Period] = ()) -> None:
        self._periods = sorted(set(periods), key=lambda period: (period.start, period.end, period.name))
        self.spans: dict[str, tuple[dt.date, dt.date] | None] = {}
        """The first and last day with speeches of each period in which a debate was noted."""
        for earlier, later in zip(self._periods, self._periods[1:], strict=False):
            # A term often ends on the day that the next begins. That day goes to the next.
            if later.start < earlier.end:
                raise ConflictError(
                    f"The periods {earlier.name!r} and {later.name!r} overlap.",
                    "Correct their dates and load the table of periods again.",
                )

    def period_of(self, debate: Debate) -> str:
        date = debate.date
        own = (
            period.name for period in reversed(self._periods) if date and period.start <= date <= period.end
        )
        return debate.period or next(own, None) or (str(date.year) if date else UNDATED)

    def note(self, debate: Debate) -> None:
        name, date = self.period_of(debate), debate.date
        span = self.spans.setdefault(name, None)
        if date:
            self.spans[name] = (min(span[0], date), max(span[1], date)) if span else (date, date)

    def in_order(self) -> list[str]:
        def place(name: str) -> tuple[dt.date, int, str]:
            span = self.spans[name]
            return span[1] if span else dt.date.min, len(name), name

        return sorted(self.spans, key=place)

    def touching(self, start: dt.date | None, end: dt.date | None) -> list[str]:
        return [
            name
            for name in self.in_order()
            if not (span := self.spans[name])
            or ((start or span[0]) <= span[1] and (end or span[1]) >= span[0])
        ]
