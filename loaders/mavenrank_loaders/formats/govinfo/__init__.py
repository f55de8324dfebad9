"""The daily Congressional Record as GovInfo publishes it: one page of preformatted text per record."""

import datetime as dt
import html
import re
from collections.abc import Iterator

from mavenrank_loaders.accounting import UNSPOKEN
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup, text
from mavenrank_loaders.files.bodies import lines_of
from mavenrank_loaders.formats.govinfo import mods
from mavenrank_loaders.formats.govinfo.citations import address, citations
from mavenrank_loaders.formats.govinfo.insertions import are_inserted
from mavenrank_loaders.formats.govinfo.paragraphs import BULLET, without_marks
from mavenrank_loaders.formats.govinfo.turns import turns
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Record, Role, Skipped, Speech

_OPENING = re.compile(r"(?:\A\W{0,3}|<pre>\s*)\[Congressional Record Volume \d", re.IGNORECASE)
_HEADER = re.compile(
    r"\[Congressional Record Volume (?P<volume>\d{3}), Number [^(\n]*\(\w+, (?P<date>\w+ \d+, \d{4})\)\]\s*"
    r"\[(?P<section>[^\]\n]*)\]\s*(?:\[Pages? ?(?P<page>\w*)[^\]\n]*\]\s*)?From the Congressional Record.*"
    r"(?:\s*\[Congressional Record: .*\s*From the Congressional Record.*)?"
)
_TAG = re.compile(
    r"</?(?:a|html|head|title|body|pre|inf|sup|[a-z]-arrow)\b[^<>]*>|[\x00-\x08\x0b-\x1f]", re.I
)
_EXTENSIONS = "Extensions of Remarks"
_CHAMBERS = {"Senate": "Senate", "House": "House", _EXTENSIONS: "House"}
_NO_PROCEEDINGS = "pages of the Record that hold no proceedings, such as the Daily Digest"
_KEY_WORDS = 100


def _recognises(source: Source) -> bool:
    opening = source.head[:2000].decode("ascii", "ignore")
    return bool(_OPENING.search(opening)) or mods.is_index(source)


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    if mods.is_index(source):
        markup.parse(source)
        return
    header, body = _page(source)
    chamber = _CHAMBERS.get(header["section"])
    options.ledger.expect(source.name, lines_of(body, header.string.count("\n", 0, header.end()) + 1))
    if chamber is None:
        options.ledger.set_aside(_NO_PROCEEDINGS, body)
        yield Skipped(_NO_PROCEEDINGS)
        return
    date = _date(header["date"], source)
    indexes = mods.indexes_near(source, options)
    speeches = []
    found = list(turns(body, options.ledger))
    places, url = citations(found, body, header, date), address(source.path.name, date, header["page"])
    for turn, is_inserted, citation in zip(found, are_inserted(found), places, strict=True):
        spoken = turn.spoken and header["section"] != _EXTENSIONS and not (is_inserted and chamber == "House")
        if not (spoken or options.include_unspoken):
            options.ledger.set_aside(UNSPOKEN, turn.text)
            yield Skipped("statements that were inserted in the Record and never spoken")
            continue
        label = turn.label
        listed = mods.member(indexes, date, chamber, label.who) if label.role is Role.MEMBER else None
        floor = Floor.UNMARKED if spoken else Floor.TAKES
        who = listed or label.speaker
        speeches.append(
            Speech(who, turn.text, label.role, floor, label=label.text, citation=citation, url=url)
        )
    if speeches:
        yield Debate(
            key=_key(date, header["page"] or header["section"], body),
            title=_title(body) or f"{header['section']}, page {header['page'] or 'unknown'}",
            speeches=tuple(speeches),
            date=date,
            # One volume per session, so that the first days of January go to the right Congress.
            period=str((int(header["volume"]) + 67) // 2),
            chamber=chamber,
            language="en",
        )


def _page(source: Source) -> tuple[re.Match[str], str]:
    markup_text = "".join(text.lines_of(source)).replace("\r\n", "\n").replace("\r", "\n")
    if "<pre>" in markup_text and "</pre>" not in markup_text:
        raise InputError(source.name, "the page is cut short", "Download it again.")
    page = html.unescape(_TAG.sub("", markup_text)).replace("<bullet>", BULLET).expandtabs()
    header = _HEADER.search(page)
    if header is None:
        raise InputError(source.name, "its heading lacks the volume, date or section", "Download it again.")
    return header, page[header.end() :]


def _date(printed: str, source: Source) -> dt.date:
    try:
        return dt.datetime.strptime(printed, "%B %d, %Y").date()
    except ValueError:
        raise InputError(source.name, f'"{printed}" in its heading is not a date') from None


def _key(date: dt.date, page: str, body: str) -> str:
    """A key from a page's date, number and opening words, since it does not state GovInfo's id."""
    opening = " ".join(body.split()[:_KEY_WORDS])
    return f"CREC-{date}-{page}-{digest(opening, 8)}"


def _title(body: str) -> str:
    """The first block of lines, unless the record opens with a paragraph."""
    block = re.split(r"\n\s*\n", without_marks(body).lstrip("\n").rstrip(), maxsplit=2)
    first = next(filter(str.strip, block), "")
    title = " ".join(first.split())
    is_paragraph = re.match(rf"(?: {{1,3}}|{BULLET} ?)\S*[a-z]", first) and re.search(
        r"[a-z]{3} [a-z]", title
    )
    return "" if is_paragraph else title.strip("_ ")


FORMAT = Format("govinfo", "The Congressional Record, from GovInfo", _recognises, _read)
