"""The parts that debates are made of: what one file has of one debate, summarised and fingerprinted.

Fingerprints are stored, so the same speech must give the same one in every release.
"""

import datetime as dt
import json
import struct
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import Any
from zlib import crc32

from mavenrank_loaders.identity.summaries import Appearance, Part, heckler_of
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Debate, Printed, Speech
from mavenrank_loaders.storage import codec

Fingerprint = tuple[int, int, int]
"""A hash of the opening words, a hash of the speaker's name with all the text, and the text's length."""
Retired = dict[str, int]
"""The ids that have left a debate, each with a hash of its speech, which alone may take that id again."""

_LAYOUT = struct.Struct("<qII")
_NO_LETTERS = bytes(code for code in range(128) if not chr(code).isalnum())
_OPENING_BYTES = 160


@dataclass(eq=False, slots=True)
class DebatePart:
    """A part of a debate that is stored, or that a file offers. It has no text."""

    debate: str
    summary: Part
    packed: str
    """The fingerprints of its speeches."""
    exported_from: str | None
    """The id of the debate that its speeches' ids point at, if it comes from an export of ours."""
    sources: frozenset[str] = frozenset()
    content: int = 0
    """Where its speeches are staged, or 0 if they are in the graph."""

    @classmethod
    def of(cls, debate: str, summary: Part, speeches: Sequence[Speech]) -> "DebatePart":
        exported = speeches and all(speech.id and speech.id.count("~") == 1 for speech in speeches)
        origin = (speeches[0].id or "").partition("~")[0] if exported else None
        packed = b64encode(b"".join(_LAYOUT.pack(*fingerprint(speech)) for speech in speeches))
        return cls(debate, summary, packed.decode(), origin)

    @property
    def fingerprints(self) -> list[Fingerprint]:
        return list(_LAYOUT.iter_unpack(b64decode(self.packed)))

    @property
    def openings(self) -> list[int]:
        return [opening for opening, _, _ in self.fingerprints]

    @property
    def heading(self) -> Debate:
        return self.summary.heading

    @property
    def size(self) -> int:
        return self.summary.size

    @property
    def date(self) -> dt.date | None:
        return self.summary.heading.date

    @property
    def is_table(self) -> bool:
        """Whether it comes from a table or a transcript, and not from an official record with ids."""
        return self.summary.heading.key_may_clash

    @property
    def sitting(self) -> str:
        """The name of the official record that it is from, if its format has versions of such."""
        return "" if self.is_table else self.summary.heading.part

    def with_heading(self, **changes: Any) -> "DebatePart":
        return replace(self, summary=replace(self.summary, heading=replace(self.heading, **changes)))

    def is_same(self, other: "DebatePart") -> bool:
        if self.summary.digest != other.summary.digest:
            return False
        # A table's part is named after its file.
        name = other.heading.part if self.is_table else self.heading.part
        return replace(self.heading, part=name) == other.heading

    def rivals(self, other: "DebatePart") -> bool:
        """Tells whether the two claim the same place in one debate."""
        same_place = self.is_table or other.is_table or self.heading.part == other.heading.part
        return same_place and self.debate == other.debate


@dataclass(frozen=True, slots=True)
class Planned:
    """A debate as it will stand after a load. Without parts, it will be gone."""

    id: str
    parts: list[DebatePart]
    stored: list[DebatePart]
    """What it consists of in the graph."""
    attribution: str | None
    """Who its speakers were when it was last written, as stored, or None if it is new."""

    @property
    def changed(self) -> bool:
        return self.parts != self.stored

    @property
    def summaries(self) -> list[Part]:
        return [part.summary for part in self.parts]


def size_of(parts: Iterable[DebatePart]) -> int:
    return sum(part.summary.size for part in parts)


def fingerprint(speech: Speech) -> Fingerprint:
    """Gives what a speech is recognised by, so that a load need not read a corpus's text."""
    text = speech.text
    letters = text[: 2 * _OPENING_BYTES].casefold().encode(errors="replace").translate(None, _NO_LETTERS)
    opening = int.from_bytes(blake2b(letters[:_OPENING_BYTES], digest_size=8).digest(), signed=True)
    name = speech.speaker.name if speech.speaker else ""
    return opening, crc32(f"{name}\n{text}".encode(errors="replace")), len(text)


def stored_parts(row: dict[str, Any]) -> list[DebatePart]:
    """Decodes a stored debate's parts from its `id`, `parts` and `provenance`."""
    found = zip(codec.PARTS.decode(row["parts"]), json.loads(row["provenance"]), strict=True)
    return [
        DebatePart(row["id"], summary, of["speeches"], of.get("exported_from"), frozenset(of["sources"]))
        for summary, of in found
    ]


def provenance(parts: Sequence[DebatePart]) -> dict[str, Any]:
    """Gives the properties of a debate that say where its parts came from."""
    origins = [
        {"sources": sorted(each.sources), "speeches": each.packed}
        | ({"exported_from": each.exported_from} if each.exported_from else {})
        for each in parts
    ]
    sources = sorted({source for each in parts for source in each.sources})
    return {"sources": sources, "provenance": json.dumps(origins, separators=(",", ":"))}


def part_of(debate: Debate) -> tuple[Part, bytes]:
    """Gives a record's summary, and its speeches as JSON."""
    content = codec.SPEECHES.to_bytes(debate.speeches)
    return summary_of(debate, digest(content)), content


def summary_of(debate: Debate, content_digest: str = "") -> Part:
    """Summarises who speaks and heckles in a record, and on which days."""
    counts: Counter[tuple[Printed, dt.date | None]] = Counter()
    for speech in debate.speeches:
        date = speech.date or debate.date
        if speech.speaker:
            counts[speech.speaker, date] += 1
        if speech.interrupts:
            counts[speech.interrupts, date] += 0
    appearances = tuple(Appearance(printed, date, count) for (printed, date), count in counts.items())
    hecklers = dict.fromkeys(
        (printed, speech.date or debate.date)
        for speech in debate.speeches
        for printed in map(heckler_of, speech.heckles)
        if printed
    )
    heckling = tuple(Appearance(*each) for each in hecklers)
    return Part(replace(debate, speeches=()), len(debate.speeches), content_digest, appearances, heckling)


def joined(pieces: list[Debate]) -> Debate:
    """Joins the pieces that a file has of one record, in the order of their positions if all have one."""
    first = pieces[0]
    speeches = [
        speech if speech.date or piece.date == first.date else replace(speech, date=piece.date)
        for piece in pieces
        for speech in piece.speeches
    ]
    if all(speech.position is not None for speech in speeches):
        speeches.sort(key=lambda speech: speech.position or 0)
    return replace(first, speeches=tuple(speeches))
