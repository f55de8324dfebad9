"""Dates as people and spreadsheets write them. Day and month are never guessed."""

import calendar
import datetime as dt
import re
from functools import lru_cache
from typing import Literal

from mavenrank_loaders.errors import InputError

Order = Literal["dmy", "mdy"]

_TIME = r"(?:[T ,]+\d{1,2}[:.]\d\d.*|T\d{4}.*)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})[-/.年] ?(\d{{1,2}})[-/.月] ?(\d{{1,2}})[.日]?{_TIME}")
_COMPACT = re.compile(rf"([12]\d{{3}})(\d\d)(\d\d){_TIME}")
_YEAR_LAST = re.compile(rf"(\d{{1,2}})([-/. ]) ?(\d{{1,2}})\2 ?(\d{{4}}|\d\d){_TIME}")
_NUMBER = re.compile(r"(-?\d+)(?:[.,]\d+)?")
_LANGUAGES = ["en", "nl", "de", "fr", "es", "it", "pt", "da", "sv", "pl", "cs"]
_SPREADSHEET_EPOCH = dt.date(1899, 12, 30)
_UNIX_EPOCH = dt.date(1970, 1, 1)


class AmbiguousDateError(ValueError):
    """Day and month could be either way round."""


def order_shown(label: str) -> Order | None:
    """The only order in which a date such as 31/01/2024 can be read."""
    match = _YEAR_LAST.fullmatch(label)
    if not match or (int(match[1]) > 12) == (int(match[3]) > 12):
        return None
    return "dmy" if int(match[1]) > 12 else "mdy"


def needs_order(label: str) -> bool:
    return _YEAR_LAST.fullmatch(label) is not None


def may_count_from_elsewhere(label: str) -> bool:
    """Whether it is a day of our time as R or Stata count them, and one before 1970 in a spreadsheet."""
    return label.isdecimal() and 10_000 <= int(label) < (_UNIX_EPOCH - _SPREADSHEET_EPOCH).days


def year_or_month(label: str) -> tuple[dt.date, dt.date] | None:
    match = re.fullmatch(r"(\d{4})(?:-(\d\d))?", label)
    if not match:
        return None
    year, first, last = int(match[1]), int(match[2] or 1), int(match[2] or 12)
    return dt.date(year, first, 1), dt.date(year, last, calendar.monthrange(year, last)[1])


@lru_cache(maxsize=50_000)
def date_of(label: str, order: Order | None, years_ahead: int = 0) -> dt.date:
    """The calendar day as written, whatever the time and zone. Raises ValueError.

    A year of two digits is the latest that lies no more than `years_ahead` in the future.

    >>> date_of("9/26/60", "mdy").year, date_of("26 Sep 60", None).year
    (1960, 1960)
    """
    if match := _YEAR_FIRST.fullmatch(label) or _COMPACT.fullmatch(label):
        return dt.date(*map(int, match.groups()))
    match = _YEAR_LAST.fullmatch(label)
    if not match and (number := _NUMBER.fullmatch(label)):
        return _counted(int(number[1]))
    date = _year_last(match, order) if match else _worded(label)
    if str(date.year) not in label and (date - dt.date.today()).days > 1 + 365 * years_ahead:
        return date.replace(year=date.year - 100)
    return date


def iso_date(file: str, printed: str) -> dt.date | None:
    """The day with which a record's timestamp opens, or None if it is empty. Raises InputError."""
    try:
        return dt.date.fromisoformat(printed[:10]) if printed else None
    except ValueError:
        raise InputError(file, f"{printed[:60]!r} is not a date", "Write it as 2024-01-31.") from None


def _year_last(match: re.Match[str], order: Order | None) -> dt.date:
    first, second, year = int(match[1]), int(match[3]), int(match[4])
    # Every locale that writes dates with points puts the day first.
    if order is None and first != second and match[2] != ".":
        if max(first, second) <= 12:
            raise AmbiguousDateError(match[0])
        order = order_shown(match[0])
    if len(match[4]) == 2:
        year = dt.datetime.strptime(match[4], "%y").year
    return dt.date(year, first, second) if order == "mdy" else dt.date(year, second, first)


def _counted(number: int) -> dt.date:
    """The day that a number means: days in spreadsheets, seconds in forums, milliseconds in pandas."""
    if 10_000 <= number < 80_000:
        return _SPREADSHEET_EPOCH + dt.timedelta(days=number)
    if 10**8 <= number < 4 * 10**9:
        return _UNIX_EPOCH + dt.timedelta(seconds=number)
    if 4 * 10**9 <= abs(number) < 4 * 10**12:
        return _UNIX_EPOCH + dt.timedelta(milliseconds=number)
    raise ValueError(number)


def _worded(label: str) -> dt.date:
    import dateparser

    settings = {"STRICT_PARSING": True, "PARSERS": ["absolute-time"]}
    worded = len(label) < 60 and re.search(r"[^\W\d]{3}", label) and re.search(r"\d\d", label)
    moment: dt.datetime | None = (
        dateparser.parse(label, languages=_LANGUAGES, settings=settings) if worded else None
    )
    if moment is None:
        raise ValueError(label)
    return moment.date()
