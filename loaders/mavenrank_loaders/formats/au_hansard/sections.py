"""A day's Parliament, and its debates: those in the markup, and those that only headings show in a scan."""

import datetime as dt
import re
import string
from bisect import bisect
from collections.abc import Iterator
from dataclasses import dataclass, field

from mavenrank_loaders.accounting import HEADINGS, Ledger
from mavenrank_loaders.customs.australian_narration import ON_NOTICE
from mavenrank_loaders.files.markup import Element, text_of
from mavenrank_loaders.formats.au_hansard.people import CHAIR, HONORIFIC

_SECTIONS = ("debate", "subdebate.1", "subdebate.2", "subdebate.3", "subdebate.4", "petition.group")
_NO_SPEECH = ("petition", "debateinfo", "subdebateinfo", "session.header")
_HEADING_WORDS = 20
_ELECTIONS = [
    dt.date.fromisoformat(day)
    for day in """
        1901-03-29 1903-12-16 1906-12-12 1910-04-13 1913-05-31 1914-09-05 1917-05-05 1919-12-13
        1922-12-16 1925-11-14 1928-11-17 1929-10-12 1931-12-19 1934-09-15 1937-10-23 1940-09-21
        1943-08-21 1946-09-28 1949-12-10 1951-04-28 1954-05-29 1955-12-10 1958-11-22 1961-12-09
        1963-11-30 1966-11-26 1969-10-25 1972-12-02 1974-05-18 1975-12-13 1977-12-10 1980-10-18
        1983-03-05 1984-12-01 1987-07-11 1990-03-24 1993-03-13 1996-03-02 1998-10-03 2001-11-10
        2004-10-09 2007-11-24 2010-08-21 2013-09-07 2016-07-02 2019-05-18 2022-05-21 2025-05-03
    """.split()  # noqa: SIM905
]
_TERM = dt.timedelta(days=3 * 365)


@dataclass
class Section:
    title: str
    contents: list[tuple[Element, bool]] = field(default_factory=list)
    """Each element, and whether it was only written."""

    @property
    def questions(self) -> int:
        """How many questions were asked aloud in it."""
        return sum(element.tag == "question" and not written for element, written in self.contents)


def sections_of(day: Element, ledger: Ledger) -> Iterator[Section]:
    for section in day.iter(*_SECTIONS):
        yield Section(_title(section), list(_contents(section)))
    loose = Section("")
    for element, written in (each for chamber in day for each in _contents(chamber) if _is_chamber(chamber)):
        if element.tag == "para" and _is_heading(heading := text_of(element)):
            ledger.set_aside(HEADINGS, heading)
            yield loose
            loose = Section(string.capwords(heading))
        else:
            loose.contents.append((element, written))
    yield loose


def _is_chamber(element: Element) -> bool:
    return element.tag not in (*_SECTIONS, *_NO_SPEECH)


def _contents(section: Element) -> Iterator[tuple[Element, bool]]:
    """A section's own children, and whether each was only written."""
    all_written = any(each.tag == "answers.to.questions" for each in (section, *section.iterancestors()))
    all_written |= section.tag in _SECTIONS and "Answers To Questions Upon Notice" in _title(section)
    on_notice = False
    for child in section:
        if child.tag in ("speech", "question"):
            on_notice = bool(ON_NOTICE.match(text_of(child.find("talk.start/para"))))
        if child.tag == "division":
            # In a scanned volume a division may run on into the next speech.
            yield from ((paragraph, all_written) for paragraph in child.iterfind("para"))
        elif child.tag not in (*_SECTIONS, *_NO_SPEECH) and next(child.iter(*_SECTIONS), None) is None:
            yield child, all_written or on_notice


def _is_heading(text: str) -> bool:
    capitals, small = sum(map(str.isupper, text)), sum(map(str.islower, text))
    is_label = re.match(rf"{HONORIFIC}|Senator", text) or CHAIR.search(text) or text in ("AYES", "NOES")
    return capitals > max(2 * small, 3) and len(text.split()) <= _HEADING_WORDS and not is_label


def _title(section: Element) -> str:
    sections = reversed([section, *section.iterancestors(*_SECTIONS)])
    top, *lower = (text_of(each.find("*[1]/title")) for each in sections)
    return ": ".join(filter(None, [string.capwords(top) if top.isupper() else top, *lower]))


def parliament_on(day: dt.date) -> str | None:
    """The number of the Parliament on a day, by its elections. Recent files' `parliament.no` is wrong."""
    return str(bisect(_ELECTIONS, day)) if _ELECTIONS[0] < day < _ELECTIONS[-1] + _TERM else None
