"""Who presided at Westminster. ParlaMint-GB marks nobody in release 2, and misses deputies in later ones."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import replace

from mavenrank_loaders.cleaning.heckles import read_note
from mavenrank_loaders.customs import westminster_wording as wording
from mavenrank_loaders.customs.westminster_chairs import in_office, is_chairing
from mavenrank_loaders.formats.parlamint.values import Span
from mavenrank_loaders.records import Heckle

_LORD_SPEAKERS = {
    "FrancesDSouza": Span(dt.date(2011, 9, 1), dt.date(2016, 8, 31)),
    "PeterFowler": Span(dt.date(2016, 9, 1), dt.date(2021, 4, 30)),
    "JohnMcFall": Span(dt.date(2021, 5, 1), None),
}

_NOTE = re.compile(r"\[[^][]*\]")


def presides(id: str, day: dt.date | None, text: str) -> bool:
    if id in _LORD_SPEAKERS:
        return _LORD_SPEAKERS[id].holds(day)
    name = " ".join(re.findall(r"[A-Z][a-z]+", id.replace("Rosalie", "Rosie")))
    return is_chairing(text) or (day is not None and in_office(name, day))


def heckles_in(text: str, marked: Sequence[Heckle]) -> tuple[Heckle, ...]:
    """Those in the markup and those in the text, placed in what `wording.spoken` leaves of the text."""
    inline = (each for note in _NOTE.finditer(text) for each in read_note(note[0], "en").at(note.start()))
    return tuple(
        replace(heckle, offset=len(wording.spoken(text[: heckle.offset].split("\n"))))
        for heckle in sorted([*marked, *inline], key=lambda heckle: heckle.offset)
    )
