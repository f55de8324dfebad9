"""A row of either file. The codes are those of the data's codebook."""

import datetime as dt
import re
from dataclasses import dataclass

from mavenrank_loaders.tables import Layout, Row

LAYOUT = Layout(
    "a Stewart and Woon roster",
    {
        "congress": "",
        "id": "identification number, icpsr",
        "name": "",
        "office": "",
        "state name": "state",
        "district": "cd",
        "party": "",
        "party code": "",
        "committee code": "",
        "committee name": "",
        "maj/min": "party status",
        "rank within party": "rank within party status",
        "date of appointment": "date of assignment",
        "date of termination": "",
        "senior party member": "",
        "committee seniority": "",
        "committee status at end of this congress": "",
        "status of member in next congress": "",
        "notes": "",
    },
    required=("congress", "id", "name", "senior party member or status of member in next congress"),
    dates=("date of appointment", "date of termination"),
)

_PARTIES = {"D": "Democrat", "R": "Republican", "I": "Independent"}
_PARTY_CODES = {"100": "D", "200": "R", "328": "I"}
_LEFT_THE_CHAMBER = range(5, 10)
_DEPARTURE = re.compile(r"\b(?:died|resigned|left office)\b\D*(?:(\d\d?)/(\d\d?)/(\d+)|(\d{4}))", re.I)


@dataclass(frozen=True, slots=True)
class Entry:
    row: Row
    congress: int
    id: str
    name: str
    state: str | None
    parties: tuple[str, ...]
    """By the letter and by the code, either of which may be mistyped."""
    appointed: dt.date | None
    terminated: dt.date | None
    left: tuple[dt.date, dt.date] | None
    """For someone who left the chamber during the Congress, the earliest and latest day that it can be."""


def congress_days(congress: int) -> tuple[dt.date, dt.date]:
    year = 1787 + 2 * congress
    return dt.date(year, 1, 3), dt.date(year + 2, 1, 3)


def entry_of(row: Row) -> Entry | None:
    """What a row states, or None if it names no member."""
    number, name = row.integer("id"), row.label("name")
    if number is None or name is None:
        return None
    congress = row.integer("congress") or 0
    if not 0 < congress < 200:
        raise row.wrong("congress", "the number of a Congress")
    stated = [(row.label(column) or "").upper() for column in ("party", "party code")]
    letters = [_PARTY_CODES.get(each, each) for each in stated]
    # An independent has the code of the party that they caucus with.
    parties = tuple(_PARTIES[each] for each in (["I"] if "I" in letters else letters) if each in _PARTIES)
    state = (row.label("state name") or "").upper()
    appointed, terminated = (
        None if row.text(column).casefold() == "unknown" else row.date(column) for column in LAYOUT.dates
    )
    left = _left(row, congress, terminated)
    postal = state if state.isalpha() else None
    return Entry(row, congress, str(number), name, postal, parties, appointed, terminated, left)


def _left(row: Row, congress: int, terminated: dt.date | None) -> tuple[dt.date, dt.date] | None:
    if row.table.has("senior party member"):
        departed = row.integer("committee status at end of this congress") in _LEFT_THE_CHAMBER
        return (terminated, terminated) if departed and terminated else None
    if note := _DEPARTURE.search(row.text("notes")):
        try:
            if note[4]:
                return dt.date(int(note[4]), 1, 1), dt.date(int(note[4]), 12, 31)
            year = int(note[3]) if len(note[3]) == 4 else dt.datetime.strptime(note[3], "%y").year
            return (dt.date(year, int(note[1]), int(note[2])),) * 2
        except ValueError:
            return congress_days(congress)
    return congress_days(congress) if row.integer("status of member in next congress") == 0 else None
