"""What people call a period, such as "20th Bundestag" for the id 20."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from pydantic import BaseModel, PrivateAttr

SPAN = " to "
_COUNTED_BY_FORMAT = {
    "bundestag": "Bundestag",
    "parlamint": "legislative term",
    **dict.fromkeys(("au-hansard", "ca-hansard"), "Parliament"),
    **dict.fromkeys(("govinfo", "hein-daily", "record-xml", "us-senate"), "Congress"),
}


@dataclass(frozen=True)
class PeriodNames:
    """Names a corpus's periods, and spans such as "105 to 106".

    >>> names = PeriodNames.of_formats(["govinfo", "us-senate"])
    >>> names.name("111 to 112"), names.name("2024"), names.caption("2024"), names.within("103")
    ('111th to 112th Congress', '2024', 'period 2024', 'in the 103rd Congress')
    """

    counted: str | None = None
    """What the periods' numbers count."""

    @classmethod
    def of_formats(cls, formats: Iterable[str | None]) -> Self:
        """Go by the formats that the speeches came in, if they all agree."""
        counted = {_COUNTED_BY_FORMAT.get(each or "") for each in formats}
        return cls(counted.pop() if len(counted) == 1 else None)

    def name(self, period: str) -> str:
        """Give a period's name, or else its id."""
        ends = period.split(SPAN)
        # A record without a term goes by its year.
        if self.counted and all(end.isdecimal() and len(end) < 4 for end in ends):
            return f"{SPAN.join(_ordinal(int(end)) for end in ends)} {self.counted}"
        return period

    def caption(self, period: str) -> str:
        """Name a period so that it can stand alone."""
        return name if (name := self.name(period)) != period else f"period {period}"

    def within(self, period: str) -> str:
        return f"in the {self.caption(period)}"

    def listed(self, periods: Iterable[str]) -> str:
        """List periods for someone who must choose one, and so needs the ids."""
        return ", ".join(
            each if self.name(each) == each else f"{each} ({self.name(each)})" for each in periods
        )


class NamesPeriods(BaseModel):
    """An answer that can name its corpus's periods in captions. Its data keeps their ids."""

    _period_names: PeriodNames = PrivateAttr(PeriodNames())

    @property
    def period_names(self) -> PeriodNames:
        return self._period_names

    def naming_periods(self, names: PeriodNames) -> Self:
        self._period_names = names
        return self


def _ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{ending}"
