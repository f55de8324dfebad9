"""Which debate a row belongs to."""

import datetime as dt
import re
from typing import NamedTuple

from mavenrank_loaders.cleaning.addresses import without_addresses
from mavenrank_loaders.tables import Row
from mavenrank_loaders.tables.cells import spelling_of

_CHAMBERS = {"S": "Senate", "H": "House", "House of Representatives": "House"}
_TITLE_WORDS = 10
_REDDIT_KIND = re.compile("^t[13]_")
PLACE_COLUMNS = ("date", "chamber", "period", "year", "debate", "debate_title", "thread")


class Place(NamedTuple):
    key: str
    """Empty where the row names no debate."""
    title: str
    date: dt.date | None
    period: str | None
    chamber: str | None


def place_of(row: Row) -> Place:
    date, chamber = row.date("date"), row.category("chamber")
    period = row.category("period") or (None if date else row.label("year"))
    chamber = _CHAMBERS.get(chamber or "", chamber)
    title, thread = row.category("debate_title"), post_id(row, "thread")
    debate = row.category("debate") or (None if row.table.has("thread") else title)
    if debate:
        key = " ".join(
            filter(None, (str(date or period or ""), chamber and chamber.casefold(), spelling_of(debate)))
        )
    else:
        key = f"thread {thread}" if thread else ""
    return Place(key, title or debate or "", date, period, chamber)


def post_id(row: Row, column: str) -> str | None:
    """Reddit writes an id with a prefix in some columns and without it in others."""
    label = row.label(column)
    return label and _REDDIT_KIND.sub("", label)


def titled(place: Place, text: str) -> Place:
    return place if place.title else place._replace(title=opening_words(text))


def opening_words(text: str) -> str:
    """What a debate without a title is known by."""
    words = text[:400].split()
    opening = " ".join(without_addresses(" ".join(words[: _TITLE_WORDS + 3])).split()[:_TITLE_WORDS])
    return f"{opening} …" if words[_TITLE_WORDS:] else opening
