"""The Hansard of the Parliament of Australia, in its old form (to 2011) and its new one."""

import datetime as dt
import string
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.customs.australian_narration import ON_NOTICE
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.markup import Element, parse, root_name, text_of
from mavenrank_loaders.formats.au_hansard.parliaments import parliament_on
from mavenrank_loaders.formats.au_hansard.people import Talkers
from mavenrank_loaders.formats.au_hansard.turns import SPEECHES, Turns
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Record, Skipped

_SECTIONS = ("debate", "subdebate.1", "subdebate.2", "subdebate.3", "subdebate.4", "petition.group")
_NO_SPEECH = ("division", "petition", "debateinfo", "subdebateinfo")


def recognises(source: Source) -> bool:
    return b"session.header" in source.head.replace(b"\0", b"") and root_name(source) == "hansard"


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = parse(source)
    day, people = _day(source, root), Talkers(root)
    left_out: Counter[str] = Counter()
    titles: Counter[str] = Counter()
    for section in root.iter(*_SECTIONS):
        turns = Turns(people, left_out)
        for element, written in _contents(section):
            if written and not options.include_unspoken:
                left_out["written questions and answers, which were never spoken"] += element.tag in SPEECHES
            else:
                turns.read(element, written=written)
        if speeches := turns.speeches():
            title = _title(section) or f"{day.chamber}, {day.date}"
            titles[title] += 1
            key = f"{day.key}-{zlib.crc32(title.encode()):08x}-{titles[title]}"
            yield replace(day, key=key, title=title, speeches=speeches)
    yield from (Skipped(reason, count) for reason, count in left_out.items() if count)


def _day(source: Source, root: Element) -> Debate:
    """What the day's debates have in common."""
    remedy = "Download the day's XML again, and keep it as it comes."
    printed = text_of(root.find("session.header/date"))
    try:
        date = dt.date.fromisoformat(printed)
    except ValueError:
        raise InputError(source.name, f"its session.header has no valid date ({printed!r})", remedy) from None
    chamber = text_of(root.find("session.header/chamber"))
    if not chamber:
        raise InputError(source.name, "its session.header names no chamber", remedy)
    chamber = "Senate" if chamber.lower().startswith("sen") else "House"
    proof = text_of(root.find("session.header/proof")).lower() in ("1", "yes", "true")
    key = f"au-{chamber.lower()}-{date}"
    return Debate(
        key=key,
        title="",
        speeches=(),
        date=date,
        period=parliament_on(date),
        chamber=chamber,
        language="en",
        status="uncorrected" if proof else None,
        part=key,
        version="0 proof" if proof else "1 official",
    )


def _contents(section: Element) -> Iterator[tuple[Element, bool]]:
    """A section's own children, and whether each was only written."""
    all_written = next(section.iterancestors("answers.to.questions"), None) is not None
    on_notice = False
    for child in section:
        if child.tag in ("speech", "question"):
            on_notice = bool(ON_NOTICE.match(text_of(child.find("talk.start/para"))))
        if child.tag not in (*_SECTIONS, *_NO_SPEECH):
            yield child, all_written or on_notice


def _title(section: Element) -> str:
    sections = reversed([section, *section.iterancestors(*_SECTIONS)])
    top, *lower = (text_of(each.find("*[1]/title")) for each in sections)
    return ": ".join(filter(None, [string.capwords(top) if top.isupper() else top, *lower]))


FORMAT = Format("au-hansard", "Hansard of the Parliament of Australia (XML)", recognises, read)
