"""What all readers need to cite a speech."""

import datetime as dt
import re
from collections.abc import Iterable
from dataclasses import replace

from mavenrank_loaders.records import Speech

_WEB_ADDRESS = re.compile(r"https?://[^\s/?#<>\"]+[^\x00-\x1f]*", re.IGNORECASE)
# Not from `calendar`, whose names follow the machine's locale.
MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905


def web_address(text: str | None) -> str | None:
    """Gives a text as an address that is safe to link to, or None unless it begins with http or https."""
    return text.replace(" ", "%20") if text and _WEB_ADDRESS.fullmatch(text) else None


def long_date(date: dt.date) -> str:
    return f"{date.day} {MONTHS[date.month - 1]} {date.year}"


def cited(speeches: Iterable[Speech], citation: str | None, url: str | None = None) -> tuple[Speech, ...]:
    """Gives speeches one citation and address, where the record has nothing finer."""
    return tuple(replace(speech, citation=citation, url=url) for speech in speeches)
