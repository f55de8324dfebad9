"""Floor speeches of the US Senate, one file per senator and Congress, in `<DOC>` blocks that are not XML."""

import datetime as dt
import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from mavenrank_loaders.accounting import LABELS, NOTES, Ledger, Passage
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.text import lines_of
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Printed, Record, Speech

_OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*<DOC>\s*<DOCNO>\s*\d+-[a-z]")
_BLOCK = re.compile(r"\s*<DOC>\s*<DOCNO>\s*(.*?)\s*</DOCNO>\s*<TEXT>")
_DOCNO = re.compile(r"(\d{1,3})-([a-z]+)\d?-([a-z]{2})-(\d{1,6})-(\d{8})")
_LABEL = re.compile(
    r"\s*((?:Mrs?|Ms|Miss)\.? (?:([A-Z])\. )?([A-Z][\w'-]+)(?: of \w+(?: \w+){0,2})?)\.[.,-]*(?=\s|[A-Z]|$)"
)
_ENTITY = re.compile(r"&(?:#\d+|amp|lt|gt);")
_STAGE_DIRECTION = re.compile(r"[\[(](?:Applause|Laughter)[^\])]{0,40}[\])]")
_CLERKS_NOTE = ("There being no objection, the Senate,", "There being no objection, the Presiding Officer")
_BLANKS = [*map(chr, set(range(32)) - {10}), "\N{NO-BREAK SPACE}"]


@dataclass
class _Run:
    """One senator's speeches in one record: their counter runs from 1."""

    congress: str
    senator: str
    date: dt.date
    speeches: list[Speech] = field(default_factory=list)


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    runs: list[_Run] = []
    blocks = list(_blocks(source))
    options.ledger.expect(source.name, (Passage(text, line, "<TEXT>") for _, text, line in blocks))
    for docno, text, _ in blocks:
        parts = _DOCNO.fullmatch(docno)
        try:
            date = dt.date.fromisoformat(parts[5] if parts else "")
        except ValueError:
            parts = None
        if not parts:
            raise InputError(source.name, f"the DOCNO {docno[:60]!r} is not like 105-kohl-wi-1-19970714")
        congress, surname, state, counter, _ = parts.groups()
        senator = f"{surname}-{state}"
        if counter == "1" or not runs or (runs[-1].senator, runs[-1].date) != (senator, date):
            runs.append(_Run(congress, senator, date))
        runs[-1].speeches.append(_speech(text, surname, state, options.ledger))
    seen: Counter[tuple[str, dt.date]] = Counter()
    for run in runs:
        seen[run.senator, run.date] += 1
        number = seen[run.senator, run.date]
        speaker = run.speeches[0].speaker
        yield Debate(
            key=f"{run.congress}-{run.senator}-{run.date:%Y%m%d}-{number}",
            title=f"Senate floor, {run.date}: {speaker and speaker.name} {number}",
            speeches=tuple(run.speeches),
            date=run.date,
            period=run.congress,
            chamber="Senate",
            language="en",
        )


def _blocks(source: Source) -> Iterator[tuple[str, str, int]]:
    text = "\n".join(line.rstrip("\r\n") for line in lines_of(source))
    for blank in _BLANKS:
        text = text.replace(blank, " ")
    *blocks, rest = text.split("</DOC>")
    line = 1
    for block in blocks:
        opening = _BLOCK.match(block)
        body, closed, _ = block[opening.end() if opening else 0 :].rpartition("</TEXT>")
        if not opening or not closed or "<DOCNO>" in body:
            raise InputError(source.name, "a <DOC> lacks its <DOCNO>, <TEXT> or end", line=line)
        yield opening[1], body, line
        line += block.count("\n")
    if rest.strip():
        raise InputError(source.name, "the file ends inside a <DOC>", "Download it again.", line=line)


def _speech(text: str, surname: str, state: str, ledger: Ledger) -> Speech:
    label = _LABEL.match(text)
    initial = None
    if label and re.sub("[^a-z]", "", label[3].lower()) == surname:
        first, _, rest = text.lstrip().partition("\n")
        first = ledger.trimmed(LABELS, first, first[len(label[0].lstrip()) :])
        initial, surname, text = label[2], label[3], f"{first}\n{rest}"
    else:
        label = None
    surname = re.sub("^Mc(.)", lambda match: "Mc" + match[1].upper(), surname.title())
    printed = text
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    if "Applause" in text or "Laughter" in text:
        text = _STAGE_DIRECTION.sub("", text)
    if "There being" in text:
        text = "\n".join(line for line in text.split("\n") if not line.lstrip().startswith(_CLERKS_NOTE))
    paragraphs = map(str.strip, ledger.trimmed(NOTES, printed, text).split("\n"))
    return Speech(
        Printed(f"{initial}. {surname}" if initial else surname, None, surname, initial, seat=state.upper()),
        "\n".join(filter(None, paragraphs)),
        floor=Floor.TAKES,
        label=label[1] if label else None,
    )


FORMAT = Format(
    "us-senate",
    "US Senate floor speeches, one file of <DOC> blocks per senator",
    lambda source: bool(_OPENING.match(source.head)),
    read,
    self_contained=True,
)
