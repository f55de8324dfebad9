"""Which debate a row belongs to."""

import datetime as dt
import re
from typing import NamedTuple

from mavenrank_loaders.cleaning.addresses import without_addresses
from mavenrank_loaders.tables import Row
from mavenrank_loaders.tables.batches import Batch
from mavenrank_loaders.tables.cells import spelling_of

_CHAMBERS = {"S": "Senate", "H": "House", "House of Representatives": "House"}
_TITLE_WORDS = 10
_REDDIT_KIND = re.compile("^t[13]_")


class Place(NamedTuple):
    key: str
    """Empty where the row names no debate."""
    title: str
    date: dt.date | None
    period: str | None
    chamber: str | None


def places_of(batch: Batch) -> list[Place]:
    sittings = batch.each(_sitting, "date", "chamber", "period", "year")
    pairs = list(zip(sittings, batch.each(_debate, "debate", "debate_title", "thread"), strict=True))
    places = {pair: _place(*pair) for pair in set(pairs)}
    return list(map(places.__getitem__, pairs))


def _place(sitting: Place, debate: tuple[str | None, str, str | None]) -> Place:
    spelling, title, thread = debate
    key = f"thread {thread}" if thread else ""
    if spelling is not None:
        key = f"{sitting.key} {spelling}" if sitting.key and spelling else sitting.key or spelling
    return Place(key, title, sitting.date, sitting.period, sitting.chamber)


def _sitting(row: Row) -> Place:
    date, chamber = row.date("date"), row.category("chamber")
    period = row.category("period") or (None if date else row.label("year"))
    chamber = _CHAMBERS.get(chamber or "", chamber)
    key = " ".join(filter(None, (str(date or period or ""), chamber and chamber.casefold())))
    return Place(key, "", date, period, chamber)


def _debate(row: Row) -> tuple[str | None, str, str | None]:
    """What tells the debate from others of its sitting, its title, and the thread."""
    title = row.category("debate_title")
    debate = row.category("debate") or (None if row.table.has("thread") else title)
    return debate and spelling_of(debate), title or debate or "", post_id(row, "thread")


def post_id(row: Row, column: str) -> str | None:
    """The id of a post, without the prefix that Reddit writes in some columns only."""
    label = row.label(column)
    return label and _REDDIT_KIND.sub("", label)


def titled(place: Place, text: str) -> Place:
    return place if place.title else place._replace(title=opening_words(text))


def opening_words(text: str) -> str:
    """The first words of a text, as the title of a debate that has none."""
    words = text[:400].split()
    opening = " ".join(without_addresses(" ".join(words[: _TITLE_WORDS + 3])).split()[:_TITLE_WORDS])
    return f"{opening} …" if words[_TITLE_WORDS:] else opening
