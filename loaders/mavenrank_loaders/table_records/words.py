"""The words in a cell that its speaker said."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from mavenrank_loaders.cleaning.markup import from_post
from mavenrank_loaders.cleaning.notes import in_brackets, without_inline_notes
from mavenrank_loaders.cleaning.own_words import NOT_OWN, own_words
from mavenrank_loaders.customs.australian_narration import ASIDE, MOTION_TEXT, MOVES, PROCEDURE
from mavenrank_loaders.customs.chairs import name_after, voice_of
from mavenrank_loaders.records import Heckle, Printed
from mavenrank_loaders.spacing import single_spaced
from mavenrank_loaders.tables.cells import key_of

_TITLE = r"(?:Mrs?|Ms|Miss|Dr|Senator)\.?"
_BRACKETS = r"(?: ?\((?:[^()]|\([^()]*\))*\))"
_OFFICE = r"The (?:[A-Z]+ ){0,2}(?:SPEAKER|PRESIDENT|CHAIR(?:MAN)?)"
_NAMED = rf"{_TITLE} (?P<name>(?:van |de )?[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){{0,2}})"
_CROWD = (
    r"(?:(?:An?|Honourable|Opposition|Government|honourable|opposition|government) ){1,2}(?:member|senator)s?"
)
_HANSARD_OPENING = re.compile(rf"(?:{_OFFICE}|{_NAMED})(?P<about>{_BRACKETS}*?) ?\(\d\d:\d\d\):")
_HANSARD_SWITCH = re.compile(
    rf"(?:(?P<office>{_OFFICE})|{_NAMED}|{_CROWD}){_BRACKETS}*(?::\s|(?P<wordless>\s*interjecting[—–-]*))"
    r"|(?P<inserted>The (?:document|speech|statement|report)s? read as follows)"
    r"|(?:Sitting|Proceedings) suspended from \d\d:\d\d to \d\d:\d\d"
)
# These tables join paragraphs with nothing between them.
_PARAGRAPH_BREAK = re.compile(r"""(?<=[a-z\d)"'][.?!:]|d\))(?=[A-Z]|\(\w{1,4}\))|\s*\n\s*""")
_RECORD_LABEL = re.compile(
    rf"{_TITLE} (?P<name>(?:[A-Z]\. )?[A-Z][\w'’ -]{{1,30}}?[A-Z])(?: of [\w ]{{4,20}})?\.\s"
)
_NAME_LABEL = re.compile(rf"(?:{_TITLE} )?(?P<name>[^:\n()]{{2,60}}?){_BRACKETS}*:\s")
# A capital after the label tells another's turn from "Mr. Ray: you are wrong".
_TURN = re.compile(
    rf"\n[ \t]*(?:(?P<title>{_TITLE}) )?(?P<name>[^\W\da-z][^:\n(),;]{{1,50}}+){_BRACKETS}*"
    r": +(?=[^\Wa-z]|[\"“‘'])"
)
_RECORD_TURN = re.compile(
    r"\n[ \t]*(?:(?P<title>Mrs?|Ms|Miss)\. )?"
    rf"(?P<name>(?(title)[A-Z][\w'’-]*[A-Z](?: [A-Z][A-Z'’-]+){{0,2}}|(?:{_OFFICE}|The PRESIDING OFFICER)))"
    r"(?: of [\w ]{4,20}| pro tempore)?(?: \([^()]*\))?\. +(?=[A-Z])"
)
_RUN_ON = re.compile(rf"(?<=[.?!…—)]) (?=(?P<title>{_TITLE} )?(?P<name>[A-Z][A-Z'’ -]{{1,40}}): +[^\Wa-z])")
_OPENS_A_LABEL = re.compile(r"(?:The|Some|Several|An|De|El|La|Le|M\. le|Mme la|Madam Deputy) |Hon")
_NAMED_HECKLE = re.compile(rf"[(\[](?P<title>{_TITLE} )?(?P<name>[^\W\da-z][^][():\n]+): ([^][():\n]+)[)\]]")
_AFTER_CAPITALS = re.compile(r":(?<=[A-Z]{2}:)")
_NOTES = "labels, notes of applause and procedure, and other people's turns inside a table's cell"
# Open Discourse leaves a number where it took a note out.
_MARKS = re.compile(rf"\(\{{\d+\}}\)|{ASIDE.pattern}")
_OPENS_NOTE = re.compile(r"\[|\((?:[^\W\da-z](?!\))|\{)")


class Words(NamedTuple):
    text: str
    office: str | None = None
    """What an opening label says of the speaker."""
    left_out: int = 0
    """Stretches that are someone else's."""
    heckles: tuple[Heckle, ...] = ()
    notes: int = 0
    """Of applause and the like."""
    reason: str = _NOTES
    """Why the rest of the cell is no speech."""


class Speakers:
    """Those who speak in a table, by whose names another's turn in a cell is known."""

    def __init__(self, names: Iterable[str]) -> None:
        distinct = set(names)
        self._names = set(map(key_of, distinct))
        self._surnames = {key_of(name.split()[-1]) for name in distinct if name.strip()}

    def include(self, label: re.Match[str]) -> bool:
        name = label["name"]
        return key_of(name) in self._names or (
            bool(label["title"] or name.isupper()) and key_of(name) in self._surnames
        )


def spoken(text: str, name: str, speakers: Speakers, well_spaced: bool = False) -> Words:
    """The words of a cell that the speaker `name` said, without labels, notes and other people's turns.

    Pass `well_spaced` for a cell that is known to have single spaces, which spares a look at each.
    """
    cell = text
    if ":" in text and (opening := _HANSARD_OPENING.match(text)):
        return _hansard(text[opening.end() :], opening)
    label = _RECORD_LABEL.match(text) or (":" in text[:200] and _NAME_LABEL.match(text[:200]))
    if label and _names(label["name"], name):
        text = text[label.end() :]
    if ":" in text and _AFTER_CAPITALS.search(text):
        text = _RUN_ON.sub(lambda gap: "\n" if _parts_turns(gap, speakers) else " ", text)
    may_have_turns = "\n" in text and (":" in text or _RECORD_TURN.search(text))
    text, left_out = _own_turns(text, name, speakers) if may_have_turns else (text, 0)
    words = _without_notes(text, None, left_out, well_spaced and text is cell)
    return _without_named_heckles(words, name, speakers) if ":" in words.text else words


def written(text: str, name: str) -> Words:
    """The words of a forum's post that its writer wrote."""
    return Words(own_words(from_post(text), name), reason=NOT_OWN)


def _without_named_heckles(words: Words, name: str, speakers: Speakers) -> Words:
    """Move "(Bo Rook: Never!)" from the text to the heckles, if Bo Rook is one of the table's speakers."""
    text, heckles = words.text, words.heckles
    named = filter(speakers.include, in_brackets(_NAMED_HECKLE, text))
    for found in reversed([each for each in named if not _names(each["name"], name)]):
        before, after = text[: found.start()].rstrip(), text[found.end() :].lstrip()
        gap = "\n" if "\n" in text[len(before) : len(text) - len(after)] else " "
        shorter = gap.join(filter(None, (before, after)))
        cut, at = len(text) - len(shorter), len(before)
        heckles = (
            *(each for each in heckles if each.offset <= at),
            Heckle(found[3].strip(), Printed(found["name"]), offset=at),
            *(replace(each, offset=max(at, each.offset - cut)) for each in heckles if each.offset > at),
        )
        text = shorter
    return words._replace(text=text, heckles=heckles)


def _parts_turns(gap: re.Match[str], speakers: Speakers) -> bool:
    """Whether a space comes before another speaker's label, and not inside one such as "Mr. ROOK:"."""
    before = gap.string[max(gap.start() - 5, 0) : gap.start()]
    return speakers.include(gap) and not re.search(rf"\b{_TITLE}$", before, re.IGNORECASE)


def _own_turns(text: str, name: str, speakers: Speakers) -> tuple[str, int]:
    """The text without the turns that are labelled as someone else's, and how many those are."""
    labels = [
        label
        for label in _TURN.finditer(text)
        if speakers.include(label)
        or (label["title"] and label["name"].istitle() and label["name"] != "President")
        or _is_chair_or_crowd(label["name"])
    ]
    labels = sorted([*labels, *_RECORD_TURN.finditer(text)], key=re.Match.start)
    if not labels:
        return text, 0
    own = [_names(label["name"], name) for label in labels]
    kept, start = [], 0
    for at, label in enumerate(labels):
        kept.append(text[start : label.start()])
        end = labels[at + 1].start() if at + 1 < len(labels) else len(text)
        if own[at]:
            start = label.end()
        elif own[at + 1 : at + 2] == [True] or _takes_over(label, speakers):
            start = end
        else:
            # Nothing shows that the turn goes on beyond its line.
            start = label.end() + len(text[label.end() : end].partition("\n")[0])
    return "\n".join([*kept, text[start:]]), own.count(False)


def _is_chair_or_crowd(label: str) -> bool:
    """Whether a label is the chair's or a crowd's. A bare "Señor Presidente:" only addresses the chair."""
    return bool(voice_of(label) and (_OPENS_A_LABEL.match(label) or name_after("with_name", label)))


def _takes_over(label: re.Match[str], speakers: Speakers) -> bool:
    """Whether the words after a label stay its bearer's beyond the end of the line.

    The chair hands the floor back, and "Senator Lee:" is how a speaker quotes from a transcript.
    """
    # Records that name their chair also name the speaker who goes on.
    if name_after("with_name", label["name"]):
        return True
    return speakers.include(label) and label["title"] != "Senator" and not voice_of(label["name"])


@lru_cache(maxsize=10_000)
def _names(label: str, name: str) -> bool:
    parts = set(map(key_of, label.split())) - {""}
    return bool(parts) and parts <= set(map(key_of, name.split()))


def _hansard(text: str, opening: re.Match[str]) -> Words:
    """The speaker's own words in a cell of the Australian Hansard, which holds a whole exchange."""
    own = key_of(opening["name"] or "")
    kept, left_out, start, speaking = [], 0, 0, True
    for switch in _HANSARD_SWITCH.finditer(text):
        if speaking:
            kept.append(text[start : switch.start()])
            if switch["wordless"] and not switch["office"]:
                # In brackets, it is a note like any other.
                kept.append(f"({switch[0][0].upper()}{switch[0][1:].rstrip('—–-')})")
        start = switch.end()
        if switch["inserted"] or switch[0].rstrip().endswith(":"):
            speaking = key_of(switch["name"]) == own if switch["name"] else bool(switch["office"]) and not own
            left_out += not speaking
    if speaking:
        kept.append(text[start:])
    said = "\n".join(paragraph for stretch in kept for paragraph in _before_procedure(stretch))
    return _without_notes(said, opening["about"] if own else "chair", left_out)


def _before_procedure(stretch: str) -> Iterator[str]:
    moved = False
    for paragraph in map(str.strip, _PARAGRAPH_BREAK.split(stretch)):
        if PROCEDURE.match(paragraph.partition(". ")[0]):
            return
        if not (moved and MOTION_TEXT.match(paragraph)):
            moved = bool(MOVES.search(paragraph))
            yield paragraph


def _without_notes(text: str, office: str | None, left_out: int, well_spaced: bool = False) -> Words:
    bracketed = ("(" in text or "[" in text) and in_brackets(_OPENS_NOTE, text)
    text, marks = _MARKS.subn(" ", text) if bracketed and in_brackets(_MARKS, text) else (text, 0)
    if marks or not well_spaced:
        text = "\n".join(filter(None, map(single_spaced, text.splitlines())))
    if not bracketed:
        return Words(text, office, left_out)
    said = without_inline_notes(text)
    return Words(said.text, office, left_out, said.heckles, said.others)
