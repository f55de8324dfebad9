"""The heckles among the notes inside a turn."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from mavenrank_loaders.cleaning.heckles import Note, read_note
from mavenrank_loaders.cleaning.notes import PLACE, Lifted, lifted
from mavenrank_loaders.files.markup import Element, local_name, text_of
from mavenrank_loaders.formats.parlamint.values import pointers
from mavenrank_loaders.formats.parlamint.words import spoken
from mavenrank_loaders.records import Printed

BETWEEN_TURNS = "heckles between two speeches, which have no target"
_HECKLE_TYPES = frozenset({"interruption", "unauthorized_interruption", "shouting", "exclamat"})
_NO_EVENTS = frozenset({"time", "speaker", "title", "head"})
_EVENTS = frozenset({"note", "vocal", "kinesic", "incident"})


def said_in(
    pieces: Iterable[Element], language: str | None, person: Callable[[str], Printed | None]
) -> Lifted:
    """A turn's words and heckles. `person` looks up the id in a note's `who`."""
    notes: list[Note] = []

    def place(element: Element) -> str:
        if local_name(element) not in _EVENTS or element.get("type") in _NO_EVENTS:
            return " "
        notes.append(_note(element, language, person))
        return f" {PLACE} "

    lines = (spoken(piece, place) if local_name(piece) == "u" else place(piece).strip() for piece in pieces)
    return lifted("\n".join(filter(None, lines)), notes)


def marked_among(elements: Iterable[Element]) -> int:
    return sum(element.get("type") in _HECKLE_TYPES for element in elements)


def _note(element: Element, language: str | None, person: Callable[[str], Printed | None]) -> Note:
    if local_name(element) not in ("note", "vocal"):
        return Note(others=1)
    # A note that is described in several languages has the record's own first.
    text = text_of(element.find("{*}desc")) or text_of(element)
    note = read_note(text, language, element.get("type") in _HECKLE_TYPES)
    who = pointers(element, "who")
    if len(who) == len(note.heckles) == 1 and (speaker := person(who[0])):
        return replace(note, heckles=(replace(note.heckles[0], speaker=speaker, party=None),))
    return note
