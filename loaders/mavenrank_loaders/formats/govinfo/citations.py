"""A turn's citation, by its pages in the daily edition, and its address on GovInfo."""

import datetime as dt
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate

from mavenrank_loaders.citing import MONTHS
from mavenrank_loaders.formats.govinfo.paragraphs import without_marks
from mavenrank_loaders.formats.govinfo.turns import PageTurn

_PAGE_BREAK = re.compile(r"\[\[Page ([A-Z]\d+)\]\]")
_NO_LETTERS = bytes(code for code in range(256) if not (code < 128 and chr(code).isalnum()))
_OPENING = 40
"""In letters."""


def citations(turns: Sequence[PageTurn], body: str, header: re.Match[str], date: dt.date) -> Iterator[str]:
    month = MONTHS[date.month - 1]
    month = month if len(month) <= 4 else "Sept." if date.month == 9 else f"{month[:3]}."
    for page in _pages(turns, body, header["page"] or ""):
        place = f"{header['volume']} Cong. Rec. {page}".strip()
        yield f"{place} (daily ed. {month} {date.day}, {date.year})"


def address(file_name: str, date: dt.date, page: str | None) -> str:
    """Gives the address of the item, or of the whole day unless the file still has GovInfo's name."""
    item = re.fullmatch(rf"(CREC-{date}-pt\d+-Pg{page}(?:-\d+)?)\.\w+", file_name)
    return f"https://www.govinfo.gov/app/details/CREC-{date}" + (f"/{item[1]}" if item else "")


def _pages(turns: Sequence[PageTurn], body: str, first: str) -> Iterator[str]:
    """Finds each turn's first and last words among the pages. One that is not found has no page."""
    pieces = _PAGE_BREAK.split(body)
    pages, texts = [first, *pieces[1::2]], [_letters(without_marks(each)) for each in pieces[::2]]
    whole, ends, start = b"".join(texts), list(accumulate(map(len, texts))), 0
    for turn in turns:
        opening = _letters(turn.label.text) + _letters(turn.text[: 3 * _OPENING])[:_OPENING]
        if (found := whole.find(opening, start)) < 0:
            yield first if len(pages) == 1 else ""
        else:
            start = found + len(opening)
            text = _letters(turn.text)
            # What is set aside within a turn only moves its end further on.
            end = max(found, whole.find(text[-_OPENING:], found + len(text) - min(len(text), _OPENING)))
            span = (pages[bisect(ends, at)] for at in (found, end + len(text[-_OPENING:]) - 1))
            yield "-".join(dict.fromkeys(span))


def _letters(text: str) -> bytes:
    return text.encode(errors="ignore").translate(None, _NO_LETTERS)
