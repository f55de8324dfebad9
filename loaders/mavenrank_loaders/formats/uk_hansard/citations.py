"""A turn's citation, by its column, and its page on TheyWorkForYou."""

import datetime as dt
import re
from dataclasses import replace

from mavenrank_loaders.citing import long_date
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.records import Speech

_RECORDS = {
    "Commons": "HC Deb",
    "Lords": "HL Deb",
    "Scottish Parliament": "Scottish Parliament, Official Report,",
    "Northern Ireland Assembly": "Northern Ireland Assembly, Official Report,",
    "Senedd": "Senedd, Record of Proceedings,",
}
_PAGES = {"debate": "debates", "lords": "lords", "westminhall": "whall", "ni": "ni", "spor": "sp"}
_OWN_COLUMNS = {"westminhall": "WH", "wms": "WS", "wrans": "W"}
"""These series count their columns apart from the chamber's."""
_COLUMN = re.compile(r"[A-Z]*[1-9]\d*[A-Z]*")
_ID = re.compile(r"uk\.org\.publicwhip/\w+/(\d{4}-\d\d-\d\d[\w.]+)")


def with_citation(speech: Speech, turn: Element, series: str, chamber: str | None, date: dt.date) -> Speech:
    # A public bill committee has a record of its own, which the file does not name.
    if chamber is None or series == "standing":
        return speech
    citation = f"{_RECORDS[chamber]} {long_date(date)}"
    if _COLUMN.fullmatch(column := turn.get("colnum", "")):
        mark = _OWN_COLUMNS.get(series, "") if column.isdecimal() else ""
        citation += f", col {mark}{column}" if chamber == "Lords" else f", col {column}{mark}"
    own = _ID.fullmatch(speech.id or "") if series in _PAGES else None
    url = f"https://www.theyworkforyou.com/{_PAGES[series]}/?id={own[1]}" if own else None
    return replace(speech, citation=citation, url=url)
