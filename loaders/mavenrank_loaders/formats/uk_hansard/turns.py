"""A day's turns in TheyWorkForYou's XML, with the roles and floors that only the whole day shows."""

import datetime as dt
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from mavenrank_loaders.customs import westminster_chairs as chairs
from mavenrank_loaders.customs import westminster_wording as wording
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.records import Floor, Printed, Role, Speech

_MINISTERIAL = re.compile(
    r"Minister|Secretary|Chancellor|Attorney|Solicitor|Advocate|Paymaster"
    r"|Leader of the House|Lord President|Whip"
)
_LONGEST_RULING = 150
"""In words. Someone who chairs one debate and says more than this in another is a member there."""


@dataclass(frozen=True)
class _Turn:
    id: str | None
    name: str
    person: Printed | None
    office: str
    kind: str
    """Such as "Start Intervention". Since about 2017, every turn but the chair's has one."""
    text: str


def speeches_by_debate(
    debates: Sequence[tuple[str, Sequence[Element]]], date: dt.date
) -> Iterator[tuple[Speech, ...]]:
    """Takes each debate's title and `speech` elements."""
    day = [(title, [_turn(element) for element in elements]) for title, elements in debates]
    everyone = [turn for _, turns in day for turn in turns if turn.person]
    marked = 2 * sum(bool(turn.kind) for turn in everyone) > len(everyone)
    # An office is printed only at a person's first turn.
    presiding = {turn.person for turn in everyone if _shows_chair(turn, date)}
    ministers = {turn.person for title, turns in day for turn in turns if _shows_minister(turn, title)}
    for _, turns in day:
        debaters = {turn.person for turn in turns if len(turn.text.split()) > _LONGEST_RULING}
        debaters -= {turn.person for turn in turns if _shows_chair(turn, date)}
        floors = _floors(turns) if marked else [Floor.UNMARKED] * len(turns)
        speeches = []
        for turn, floor in zip(turns, floors, strict=True):
            may_preside = turn.person in presiding or (turn.person and marked and not turn.kind)
            if chairs.is_title(turn.name) or (may_preside and turn.person not in debaters):
                role, floor = Role.CHAIR, Floor.WITHIN if marked else floor
            else:
                role = Role.MINISTER if turn.person and turn.person in ministers else Role.MEMBER
            label = turn.office or (None if turn.person else turn.name or None)
            speeches.append(Speech(turn.person, turn.text, role, floor, turn.id, label=label))
        yield tuple(speeches)


def _turn(element: Element) -> _Turn:
    name = " ".join(element.get("speakername", "").split())
    # "Hon. Members" has the id "unknown", or none.
    person_id = element.get("person_id") or element.get("speakerid", "")
    known = person_id.startswith("uk.org.publicwhip/")
    is_crowd = not known and re.search(r"\b(?:Members?|Lords?|MSPs)\W*$", name, re.IGNORECASE)
    anonymous = is_crowd or not (known or name) or (not known and chairs.is_title(name))
    # The editors' own words are in italics.
    paragraphs = [markup.text_of(each) for each in element.iterfind("p") if not _is_editorial(each)]
    return _Turn(
        id=element.get("id"),
        name=name,
        person=None if anonymous else Printed(name or person_id, person_id if known else None),
        office=element.get("speakeroffice", ""),
        kind=element.get("type", ""),
        text=wording.spoken(paragraphs),
    )


def _is_editorial(paragraph: Element) -> bool:
    """Italics, but for those that tell `wording` where the speech ends."""
    return "italic" in paragraph.get("class", "") and not wording.ends_speech(markup.text_of(paragraph))


def _shows_chair(turn: _Turn, date: dt.date) -> bool:
    titled = chairs.is_title(turn.name) or chairs.is_title(turn.office)
    return titled or chairs.in_office(turn.name, date) or (not turn.kind and chairs.is_chairing(turn.text))


def _shows_minister(turn: _Turn, title: str) -> bool:
    # Backbenchers answer for the Church Commissioners, the commissions and the select committees.
    answers = turn.kind == "Start Answer" and not re.search("Commission|Committee", title, re.IGNORECASE)
    return answers or (_MINISTERIAL.search(turn.office) is not None and "Shadow" not in turn.office)


def _floors(turns: Sequence[_Turn]) -> list[Floor]:
    """An intervention counts once, at its longest turn: the first may be "Will she give way?" alone."""
    floors = []
    counted: dict[Printed | None, int] = {}
    for index, turn in enumerate(turns):
        if not turn.kind.endswith("Intervention"):
            aside = turn.person is None or not turn.text or turn.kind.endswith(("Other", "PointOfOrder"))
            floors.append(Floor.ASIDE if aside else Floor.TAKES)
            continue
        floors.append(Floor.WITHIN)
        earlier = None if turn.kind.startswith("Start") else counted.get(turn.person)
        if earlier is not None and len(turn.text) <= len(turns[earlier].text):
            floors[index] = Floor.ASIDE
            continue
        if earlier is not None:
            floors[earlier] = Floor.ASIDE
        counted[turn.person] = index
    return floors
