"""The heckles that Westminster's Hansard notes in square brackets."""

import re
from collections.abc import Sequence
from dataclasses import replace

from mavenrank_loaders.cleaning.heckles import read_note
from mavenrank_loaders.customs import westminster_wording as wording
from mavenrank_loaders.records import Heckle

_NOTE = re.compile(r"\[[^][]*\]")


def heckles_in(text: str, marked: Sequence[Heckle] = ()) -> tuple[Heckle, ...]:
    """The `marked` heckles and those in Hansard's square brackets, placed in what was spoken."""
    inline = (each for note in _NOTE.finditer(text) for each in read_note(note[0], "en").at(note.start()))
    return tuple(
        replace(heckle, offset=len(wording.spoken(text[: heckle.offset].split("\n"))))
        for heckle in sorted([*marked, *inline], key=lambda heckle: heckle.offset)
    )
