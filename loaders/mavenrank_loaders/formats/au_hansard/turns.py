"""The turns of one debate. Words belong to the last label before them, whatever element holds them."""

from collections import Counter
from dataclasses import replace

from mavenrank_loaders.customs import australian_narration as narration
from mavenrank_loaders.files.markup import Element, text_of
from mavenrank_loaders.formats.au_hansard.paragraphs import Paragraph, paragraphs
from mavenrank_loaders.formats.au_hansard.people import CHAIR, CHAIR_ID, Talkers, id_in
from mavenrank_loaders.records import Floor, Role, Speech

SPEECHES = ("speech", "question", "answer")
_TURNS = (*SPEECHES, "interjection", "continue")
_WORDLESS = "interjections whose words are not recorded"


class Turns:
    def __init__(self, people: Talkers, left_out: Counter[str]) -> None:
        self._people, self._left_out = people, left_out
        self._turns: list[tuple[Speech, list[str]]] = []
        self._words: list[str] | None = None
        self._chair_has_floor = False
        self._in_motion = False
        self._repeated = False

    def speeches(self) -> tuple[Speech, ...]:
        # A speech of nothing but a motion still takes the floor from the one before.
        kept = [(turn, words) for turn, words in self._turns if words or turn.floor is Floor.TAKES]
        return tuple(replace(turn, text="\n".join(words)) for turn, words in kept)

    def read(self, element: Element, *, written: bool = False) -> None:
        """One child of a debate. What is set off in a written question or answer is its own text."""
        self._walk(element, written)
        if element.tag in _TURNS:
            self._words = None

    def _walk(self, element: Element, written: bool) -> None:
        talker = element.find("talk.start/talker")
        if element.tag not in _TURNS or talker is None:
            for paragraph in paragraphs(element):
                self._add(replace(paragraph, set_off=False) if written else paragraph)
            return
        first = next(paragraphs(element), None)
        names = sorted(talker.iterfind("name"), key=lambda name: name.get("role") != "display")
        id, label = id_in(talker.findtext("name.id", "")), next(filter(None, map(text_of, names)), "")
        if first is None and element.tag not in SPEECHES:
            # In the new form these only repeat the labels in the speech's text.
            self._left_out[_WORDLESS] += element.tag == "interjection" and element.find("talk.text") is None
            return
        # The new form prints the talker's label again, and only that tells whether they are in the chair.
        self._repeated = bool(first and first.label) and element.find("talk.text") is not None
        if first and self._repeated:
            id, label = first.id or id, first.label
        # "Senator Hart interjecting," takes no turn, and the speech goes on.
        if element.tag in SPEECHES or not all(map(_is_wordless, paragraphs(element))):
            self._begin(id, label, element.tag)
        for child in element:
            self._walk(child, written)

    def _begin(self, id: str, label: str, kind: str) -> None:
        chair = bool(CHAIR.search(label)) or id == CHAIR_ID
        speaker = self._people.find(id, label)
        # In scanned volumes, a member's speech may go on inside the chair's.
        takes = kind in SPEECHES or (kind == "continue" and self._chair_has_floor and not chair)
        if takes:
            self._chair_has_floor = chair
        role = Role.CHAIR if chair else Role.MINISTER if self._people.is_minister(speaker) else Role.MEMBER
        shown = (label or None) if chair or speaker is None else None
        self._words, self._in_motion = [], False
        turn = Speech(speaker, "", role, Floor.TAKES if takes else Floor.WITHIN, label=shown)
        self._turns.append((turn, self._words))

    def _add(self, paragraph: Paragraph) -> None:
        text = paragraph.text
        wordless = _is_wordless(paragraph)
        if paragraph.label and not (self._repeated or wordless):
            self._begin(paragraph.id, paragraph.label, "speech" if paragraph.opens_speech else "interjection")
        self._repeated = False
        if wordless:
            self._left_out[_WORDLESS] += 1
        elif paragraph.set_off or (self._in_motion and narration.MOTION_TEXT.match(text)):
            self._left_out["paragraphs of quotations, motions, bills and documents"] += 1
        elif narration.INCORPORATED.match(text) or (narration.PROCEDURE.match(text) and not paragraph.label):
            self._words = None
        elif self._words is not None and not paragraph.italic:
            text = " ".join(narration.ASIDE.sub("", text).split())
            text = text if self._words else narration.OPENING.sub("", text, count=1)
            self._in_motion = bool(narration.MOVES.search(text))
            self._words += [text] * any(map(str.isalnum, text))


def _is_wordless(paragraph: Paragraph) -> bool:
    text = paragraph.text.strip()
    return bool(narration.WORDLESS.fullmatch(text)) and (
        not paragraph.label or text.startswith("interjecting")
    )
