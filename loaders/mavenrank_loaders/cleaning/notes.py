"""Taking a record's notes out of a speech, and keeping where each heckle fell."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from mavenrank_loaders.cleaning.heckles import Note, read_note
from mavenrank_loaders.customs import westminster
from mavenrank_loaders.customs.heckle_forms import FORMS
from mavenrank_loaders.records import Heckle

PLACE = "\2"
"""Stands in for a note, with a space on either side, while a reader cleans the text around it."""

_PLACES = re.compile(rf"((?:\s*{PLACE})+\s*)")
_BRACKETED = re.compile(r"\((?:[^()\n]|\([^()\n]*\))+\)|\[(?:[^][\n]|\[[^][\n]*\])+\]")
_IN_SQUARE_BRACKETS = re.compile(r"\[[^][]*\]")


class Lifted(NamedTuple):
    text: str
    heckles: tuple[Heckle, ...] = ()
    others: int = 0
    """How many notes of applause and the like were taken out."""


def in_brackets(pattern: re.Pattern[str], text: str) -> list[re.Match[str]]:
    """The matches of a pattern that opens with a round or square bracket, ten times as fast as `finditer`."""
    matches = []
    for bracket in "([":
        at = -1
        while (at := text.find(bracket, at + 1)) >= 0:
            if match := pattern.match(text, at):
                matches.append(match)
    outermost: list[re.Match[str]] = []
    for match in sorted(matches, key=re.Match.start):
        if not outermost or outermost[-1].end() <= match.start():
            outermost.append(match)
    return outermost


def lifted(text: str, notes: Sequence[Note]) -> Lifted:
    """The text without its PLACEs, which stand for these notes in order."""
    if PLACE not in text:
        return Lifted(text)
    first, *rest = _PLACES.split(text)
    pieces, length, waiting = [first], len(first), iter(notes)
    heckles: list[Heckle] = []
    for gap, piece in zip(rest[::2], rest[1::2], strict=True):
        for _ in range(gap.count(PLACE)):
            heckles += next(waiting, Note()).at(length)
        spaced = gap[0].isspace() and gap[-1].isspace()
        space = "" if not (length and piece) else "\n" if "\n" in gap else " " * spaced
        pieces += [space, piece]
        length += len(space) + len(piece)
    return Lifted("".join(pieces), tuple(heckles), sum(note.others for note in notes))


def without_inline_notes(text: str, language: str | None = None) -> Lifted:
    """Take the notes in brackets out of plain text. A speaker's own brackets stay.

    >>> said = without_inline_notes("Wir bauen (im Mai). (Beifall – Zuruf von der AfD: Nie!) Doch.")
    >>> said.text, [(each.party, each.text, each.offset) for each in said.heckles], said.others
    ('Wir bauen (im Mai). Doch.', [('AfD', 'Nie!', 19)], 1)
    """
    if "(" not in text and "[" not in text:
        return Lifted(text)
    text = text.replace(PLACE, "")
    notes: list[Note] = []
    kept, start = [], 0
    for found in in_brackets(_BRACKETED, text):
        may_be_note = found[0][1].isupper() and _may_be_note().search(found[0])
        if may_be_note and (note := read_note(found[0], language if language in FORMS else None)).is_known:
            notes.append(note)
            kept.append(text[start : found.start()])
            start = found.end()
    return lifted(f" {PLACE} ".join([*kept, text[start:]]), notes)


@cache
def _may_be_note() -> re.Pattern[str]:
    """A quick pattern for the cues of notes, which spares most brackets the parser."""
    cues = "|".join(f"{forms.call}|{forms.event}" for forms in FORMS.values())
    return re.compile(rf":|(?<!\w)(?:{cues})(?!\w)")


def heckles_in(text: str, marked: Sequence[Heckle] = ()) -> tuple[Heckle, ...]:
    """The `marked` heckles and those in Hansard's square brackets, placed in what was spoken."""
    inline = (
        each
        for note in _IN_SQUARE_BRACKETS.finditer(text)
        for each in read_note(note[0], "en").at(note.start())
    )
    return tuple(
        replace(heckle, offset=len(westminster.spoken(text[: heckle.offset].split("\n"))))
        for heckle in sorted([*marked, *inline], key=lambda heckle: heckle.offset)
    )
