"""TEI's ways to write ids, pointers, dates and translations."""

import calendar
import datetime as dt
import re
from collections.abc import Iterable
from dataclasses import dataclass

from mavenrank_loaders.files.markup import Element

ID = "{http://www.w3.org/XML/1998/namespace}id"
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"
_DATE = re.compile(r"\s*(\d{4})(?:-(\d\d)(?:-(\d\d))?)?(?!\d)")


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of days. Both ends are included, and None is open."""

    start: dt.date | None
    end: dt.date | None

    @classmethod
    def of(cls, element: Element) -> "Span":
        when = element.get("when", "")
        return cls(_day(element.get("from", when), last=False), _day(element.get("to", when), last=True))

    def holds(self, day: dt.date | None) -> bool:
        if day is None:
            return self.start is None and self.end is None
        return (self.start or day) <= day <= (self.end or day)


def pointers(element: Element, attribute: str) -> list[str]:
    return [pointer.rpartition("#")[2] for pointer in element.get(attribute, "").split()]


def language_of(element: Element) -> str:
    holders = (element, *element.iterancestors())
    return next((language for holder in holders if (language := holder.get(_LANGUAGE))), "")


def in_own_language(translations: Iterable[Element]) -> list[Element]:
    """Keeps the elements in the language of their file, or all if there are none."""
    elements = list(translations)
    own = [e for e in elements if language_of(e) == language_of(e.getroottree().getroot())]
    return own or elements


def _day(value: str, *, last: bool) -> dt.date | None:
    """Reads a date, in which a year or a month stands for its first or last day."""
    if not (match := _DATE.match(value)):
        return None
    year, month = int(match[1]), int(match[2] or (12 if last else 1))
    try:
        return dt.date(year, month, int(match[3] or (calendar.monthrange(year, month)[1] if last else 1)))
    except ValueError:
        return None
