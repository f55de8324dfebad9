"""A document's utterances, as turns in their sections."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from mavenrank_loaders.files.markup import Element, local_name, text_of
from mavenrank_loaders.formats.parlamint.values import pointers

_DEGREES = re.compile(r"(?:\s*\b(?:M+ag|D+r|Ing|Prof|Dipl|Kfm|Kffr|iur|rer|nat|phil)\.a?-?|\s*\(FH\))+\s*$")


@dataclass
class Turn:
    """One utterance, or several that the markup chains into one speech."""

    division: Element
    before: list[Element]
    """The heads, notes and gaps since the last utterance."""
    pieces: list[Element] = field(default_factory=list)
    """Its utterances, and whatever stands between them."""

    @property
    def utterance(self) -> Element:
        return self.pieces[0]

    @property
    def note(self) -> str:
        """The label that the record prints before it."""
        notes = [each for each in (*self.before, *islice(self.utterance, 1)) if _is_speaker_note(each)]
        return text_of(notes[-1]).rstrip(": ") if notes else ""


def turns_of(document: Element, *, chained: bool = False) -> list[Turn]:
    """Gives a document's turns. With `chained`, one person's utterances in a row are always one turn."""
    turns: list[Turn] = []
    before: list[Element] = []
    for text in document.iterfind("{*}text"):
        _part_at_labels(text)
        for division, element in _placed(text, text):
            if local_name(element) != "u":
                before.append(element)
                continue
            if turns and turns[-1].division is division and _continues(turns[-1], before, element, chained):
                turns[-1].pieces += [*before, element]
            else:
                turns.append(Turn(division, before, [element]))
            turns += (Turn(division, [], [inner]) for inner in element.iterdescendants("{*}u"))
            before = []
    return turns


def beside_name(note: str, names: list[str]) -> list[str]:
    """What a note prints before a person's name, without their degrees, and what it prints after it."""
    found = [match for name in names if (match := re.search(rf"\b{re.escape(name)}\b", note, re.IGNORECASE))]
    if not found:
        return [note]
    start, end = min(match.start() for match in found), max(match.end() for match in found)
    return [_DEGREES.sub("", note[:start]).strip(" ,-–("), note[end:].strip(" ,.-–()")]


def is_titling_note(element: Element) -> bool:
    """Whether a note is a division's heading, as in release 2 of the Dutch corpus."""
    return local_name(element) == "note" and element.get("type") in (None, "head", "title")


def _part_at_labels(text: Element) -> None:
    """Splits each utterance at a speaker's note, after which `who` no longer says whose the words are."""
    for note in reversed(list(filter(_is_speaker_note, text.iter("{*}note", "{*}speaker")))):
        utterance = note.getparent()
        if utterance is None or local_name(utterance) != "u":
            continue
        before, after = list(note.itersiblings(preceding=True)), list(note.itersiblings())
        if _has_words(utterance.text, before) and _has_words(note.tail, after):
            rest = utterance.makeelement(utterance.tag)
            rest.extend([note, *after])
            utterance.addnext(rest)


def _has_words(opening: str | None, elements: list[Element]) -> bool:
    loose = "".join([opening or "", *(each.tail or "" for each in elements)])
    return bool(loose.strip()) or any(local_name(each) in ("seg", "p", "s") for each in elements)


def _placed(holder: Element, division: Element) -> Iterator[tuple[Element, Element]]:
    for child in holder:
        name = local_name(child)
        if name == "div":
            yield from _placed(child, division if _wraps_one_turn(child) else child)
        elif name != "u" and len(child) and child.find(".//{*}u") is not None:
            yield from _placed(child, division)
        else:
            yield division, child


def _wraps_one_turn(division: Element) -> bool:
    """Whether a `div` only wraps one turn, as in some corpora, and so is no debate of its own."""
    kind = division.get("type", "")
    if kind in ("sp", "speech", "turn"):
        return True
    titled = any(local_name(child) == "head" or is_titling_note(child) for child in islice(division, 2))
    speakers = {utterance.get("who") for utterance in division.iter("{*}u")}
    return len(speakers) == 1 and not (titled or kind.endswith("Section"))


def _continues(turn: Turn, between: list[Element], utterance: Element, chained: bool) -> bool:
    chained &= utterance.get("who", "unknown") != "unknown"
    chained |= bool(pointers(utterance, "prev") or pointers(turn.pieces[-1], "next"))
    cut = any(_is_speaker_note(each) or local_name(each) in ("gap", "head") for each in between)
    return chained and utterance.get("who") == turn.utterance.get("who") and not cut


def _is_speaker_note(element: Element) -> bool:
    name = local_name(element)
    return name == "speaker" or (name == "note" and element.get("type") == "speaker")
