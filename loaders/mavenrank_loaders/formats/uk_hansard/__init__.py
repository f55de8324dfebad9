"""UK Hansard in TheyWorkForYou's XML: one file per day and version, a flat list of headings and speeches."""

import datetime as dt
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.formats.uk_hansard.turns import speeches_by_debate
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Record, Skipped

_ID = re.compile(
    r"uk\.org\.publicwhip/(?P<day>(?P<series>\w+)/.*?(?P<date>\d{4}-\d\d-\d\d))(?P<letter>[a-z]*)\.(?P<place>.+)"
)
_CHAMBERS = {"debate": "Commons", "westminhall": "Commons", "standing": "Commons", "lords": "Lords"}
_PART_OF_BILL = re.compile(r"(New |After |Before )?(Clause|Schedule)\b|Third Reading", re.IGNORECASE)
_WRITTEN = ("wrans", "wms")


@dataclass
class Section:
    opening: Element
    title: str
    turns: list[Element] = field(default_factory=list)


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = markup.parse(source)
    if root.get("latest") == "no":
        yield Skipped("Hansard files that a later version supersedes")
        return
    sections = _sections(root)
    places = [_place(source, section.opening) for section in sections]
    if not sections or (places[0][0]["series"] in _WRITTEN and not options.include_unspoken):
        yield Skipped("TheyWorkForYou files in which nobody speaks, such as written answers")
        return
    debates = speeches_by_debate([(section.title, section.turns) for section in sections], places[0][1])
    for section, (place, date), speeches in zip(sections, places, debates, strict=True):
        day = place["day"].replace("/", "-")
        yield Debate(
            key=f"{day}.{place['place']}",
            title=section.title or f"Sitting of {date}",
            speeches=speeches,
            date=date,
            chamber=_CHAMBERS.get(place["series"]),
            language="en",
            part=day,
            version=f"{place['letter']:0>2}",
        )
    if procedure := len(root.findall("speech[@nospeaker='true']")):
        yield Skipped("Hansard's notes of procedure, which nobody spoke", procedure)


def _sections(root: Element) -> list[Section]:
    """Each heading opens a debate, but for a note such as "[Mr Speaker in the Chair]"."""
    sections: list[Section] = []
    for element in root.iterchildren("speech", "oral-heading", "major-heading", "minor-heading"):
        if element.tag != "speech":
            heading = markup.text_of(element)
            if not (sections and re.fullmatch(r"\[[^\]]*\]", heading)):
                sections.append(Section(element, _context(sections, element, heading) + heading))
        elif element.get("nospeaker") != "true":
            sections = sections or [Section(element, "")]
            sections[-1].turns.append(element)
    return [section for section in sections if section.turns]


def _context(earlier: list[Section], element: Element, heading: str) -> str:
    """What a minor heading belongs to. Old files put unrelated business under one major heading."""
    if element.tag != "minor-heading" or not earlier:
        return ""
    last = earlier[-1]
    if last.opening.tag == "major-heading" and not last.turns:
        return f"{last.title}: "
    if _PART_OF_BILL.match(heading):
        bills = (each for each in reversed(earlier) if not _PART_OF_BILL.match(markup.text_of(each.opening)))
        return f"{next(bills, last).title}: "
    majors = [each for each in earlier if each.opening.tag != "minor-heading"]
    # Question time lasts from its own heading to the first major one with speeches.
    in_questions = takewhile(lambda each: not each.turns, reversed(majors))
    return f"{majors[-1].title}: " if any(each.opening.tag == "oral-heading" for each in in_questions) else ""


def _place(source: Source, element: Element) -> tuple[re.Match[str], dt.date]:
    own_id = element.get("id", "")
    try:
        if place := _ID.fullmatch(own_id):
            return place, dt.date.fromisoformat(place["date"])
    except ValueError:
        pass
    problem = (
        f"the id {own_id[:80]!r} does not give the day, as uk.org.publicwhip/debate/2024-01-31a.1.0 does"
    )
    raise InputError(source.name, problem, "Download the file again.")


FORMAT = Format(
    "uk-hansard",
    "UK Hansard (TheyWorkForYou XML)",
    lambda source: markup.root_name(source) == "publicwhip",
    read,
)
