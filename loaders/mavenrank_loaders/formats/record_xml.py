"""The record XML of the US Congressional Speech corpus, after Figure 1 of Fader et al. (2007)."""

import datetime as dt
import re
from collections.abc import Iterator
from itertools import groupby

from mavenrank_loaders.accounting import NOTES
from mavenrank_loaders.customs.us_congress import congress_on
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files import markup
from mavenrank_loaders.files.bodies import XmlBody
from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Debate, Printed, Record, Speech

_RECORD_ID = re.compile(r"\d+\.[a-z]+\.\d{8}\.\d+")
_BODY = XmlBody(
    {NOTES: ["NONSPEECH", "nonspeech"]},
    paragraphs=("SPEECH", "speech"),
    metadata=("HEADER", "header", "SPEAKER", "speaker", "PAGEREF", "pageref"),
)


def _recognises(source: Source) -> bool:
    return (markup.root_name(source) or "").lower() == "record" and bool(
        re.search(rb"<(?:graf|chamber)\b", source.head.replace(b"\0", b""), re.IGNORECASE)
    )


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    root = markup.parse(source)
    options.ledger.expect(source.name, _BODY.passages([root]))
    date = _date(_field(root, "date"), source)
    chamber = _field(root, "chamber").title() or None
    title = _field(root, "title")
    speeches = tuple(_speeches(root))
    if not speeches:
        return
    # Only the file's name holds the record's number, and one title may recur within a day.
    named = _RECORD_ID.match(source.path.name.lower())
    key = named[0] if named else f"record-{date}-{_content_digest(chamber, title, speeches)}"
    yield Debate(
        key,
        title or f"Record of {date}",
        speeches,
        date,
        congress_on(date),
        chamber,
        language="en",
    )


def _content_digest(chamber: str | None, title: str, speeches: tuple[Speech, ...]) -> str:
    """A digest of a record's content. Stored debates have it in their ids, so its wording is fixed."""
    turns = []
    for speech in speeches:
        speaker = speech.speaker and (
            f"Printed(name={speech.speaker.name!r}, id={speech.speaker.id!r}, surname=None, given=None, "
            "party=None, seat=None, attributes=(), sole_id=True)"
        )
        turns.append(
            f"Speech(speaker={speaker}, text={speech.text!r}, role=<Role.MEMBER: 'member'>, "
            "floor=<Floor.UNMARKED: 'unmarked'>, id=None, date=None, position=None, "
            f"label={speech.label!r}, topic=None, interrupts=None, reply_to=None)"
        )
    return digest(f"({chamber!r}, {title!r}, ({', '.join(turns)}{',' if len(turns) == 1 else ''}))", 12)


def _speeches(root: Element) -> Iterator[Speech]:
    """Yield one speech for each run of paragraphs by one speaker."""
    spoken = [
        (_field(graf, "speaker"), text)
        for graf in _all(root, "graf")
        if (text := markup.paragraphs(_all(graf, "speech")))
    ]
    for speaker, paragraphs in groupby(spoken, key=lambda paragraph: paragraph[0]):
        text = "\n".join(text for _, text in paragraphs)
        if speaker.isdecimal():
            number = speaker.lstrip("0") or "0"
            yield Speech(Printed(f"ICPSR {number}", id=number), text)
        else:
            yield Speech(None, text, label=speaker or None)


def _all(parent: Element, name: str) -> list[Element]:
    return [element for element in parent.iter() if markup.local_name(element).lower() == name]


def _field(parent: Element, name: str) -> str:
    return markup.text_of(next(iter(_all(parent, name)), None))


def _date(printed: str, source: Source) -> dt.date:
    try:
        return dt.date.fromisoformat(printed)
    except ValueError:
        problem = f'"{printed}" is not a date' if printed else "it has no <DATE>"
        raise InputError(source.name, problem, "Write the date as in 19970714.") from None


FORMAT = Format("record-xml", "The record XML of the US Congressional Speech corpus", _recognises, _read)
