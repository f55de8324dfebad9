"""The turns in one intervention. A label in bold type gives a paragraph to somebody else."""

import re
from dataclasses import dataclass, field

from mavenrank_loaders.accounting import LABELS, NOTES, Ledger
from mavenrank_loaders.customs.chairs import voice_of
from mavenrank_loaders.files.markup import Element, text_of, text_without
from mavenrank_loaders.formats.ca_hansard.people import HONORIFIC, Speaker, Speakers
from mavenrank_loaders.records import Floor, Heckle, Role, Speech

_NO_WORDS = frozenset(["Quote", "table", "Timestamp", "FloorLanguage"])
_NOTE = re.compile(r"\([^()]*(?:\([^()]*\)[^()]*)*\)\.?|\[[^\[\]]*\]\.?")
_MOVES = re.compile(r"(?:, )?(?:moved|seconded by|propose|demande (?:à|l)|appuyée? par)\b")
_HE_SAID = re.compile(r"(?:S?[Hh]e said:|—|--)\s*")
_LONGEST_HECKLE = 40
"""In words."""


@dataclass
class _Turn:
    speaker: Speaker
    label: str
    words: list[str] = field(default_factory=list)
    heckles: list[Heckle] = field(default_factory=list)

    def speech(self, floor: Floor, id: str | None) -> Speech:
        who = self.speaker
        return Speech(
            who.person,
            "\n".join(self.words),
            who.role,
            # Someone who only moves a motion makes no document.
            floor if self.words else Floor.ASIDE,
            id,
            label=self.label or None if who.role is Role.CHAIR or who.person is None else None,
            office=who.office,
            heckles=tuple(self.heckles),
        )


def turns_in(heading: Element, floor: Floor, speakers: Speakers, ledger: Ledger) -> list[Speech]:
    """The speeches after `heading`, the label of an intervention or of a written question or answer."""
    affiliation = heading.find("Affiliation")
    label = text_of(heading if affiliation is None else affiliation).rstrip(": ")
    turns = [_Turn(speakers.find(label, None if affiliation is None else affiliation.get("DbId")), label)]
    paragraphs = _paragraphs(heading)
    labels = [_label(paragraph) for paragraph in paragraphs]
    for at, (paragraph, label) in enumerate(zip(paragraphs, labels, strict=True)):
        printed = text_without(paragraph, _NO_WORDS)
        text = ledger.trimmed(LABELS, printed, printed.removeprefix(label).lstrip(": "))
        turn, speaker = turns[-1], speakers.find(label) if label else turns[-1].speaker
        if not _is_same(speaker, turn.speaker) or (label and speaker == Speaker(None)):
            goes_on = at + 1 < len(labels) and not labels[at + 1]
            if _is_heckle(speaker, text, goes_on):
                turn.heckles.append(Heckle(text, speaker.person, offset=len("\n".join(turn.words))))
                ledger.set_aside(NOTES, text)
                continue
            turns.append(turn := _Turn(speaker, label))
        if _NOTE.fullmatch(text) or (not turn.words and _MOVES.match(text)):
            ledger.set_aside(NOTES, text)
        elif text:
            opening = None if turn.words else _HE_SAID.match(text)
            turn.words.append(ledger.trimmed(NOTES, text, text[opening.end() :] if opening else text))
    holder = heading.getparent()
    id = None if holder is None or heading.tag != "PersonSpeaking" else holder.get("id")
    floor = floor if heading.tag == "PersonSpeaking" else Floor.TAKES
    return [turn.speech(floor, f"{id}-{at}" if id and at else id) for at, turn in enumerate(turns)]


def _paragraphs(heading: Element) -> list[Element]:
    paragraphs = []
    for content in heading.itersiblings():
        if content.tag in ("PersonSpeaking", "Questioner", "Responder"):
            break
        found = content.iter("ParaText")
        paragraphs += [each for each in found if next(each.iterancestors(*_NO_WORDS), None) is None]
    return paragraphs


def _label(paragraph: Element) -> str:
    if (paragraph.text or "").strip() or not len(paragraph) or paragraph[0].tag not in ("B", "Affiliation"):
        return ""
    bold = text_of(paragraph[0])
    name = bold.rstrip(": ")
    has_colon = text_of(paragraph)[len(name) :].lstrip().startswith(":")
    return name if has_colon and (HONORIFIC.match(name) or voice_of(name)) else ""


def _is_same(one: Speaker, other: Speaker) -> bool:
    if one.role is Role.CHAIR and other.role is Role.CHAIR:
        return not (one.person and other.person) or one.person.name == other.person.name
    return one == other


def _is_heckle(speaker: Speaker, text: str, goes_on: bool) -> bool:
    """Whether labelled words are a heckle: a crowd's, or a member's few after which a label follows."""
    if speaker.role is Role.CHAIR:
        return False
    return speaker.person is None or (not goes_on and len(text.split()) <= _LONGEST_HECKLE)
