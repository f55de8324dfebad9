"""Whose words each paragraph of a page is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from mavenrank_loaders.accounting import LABELS, NOTES, Ledger
from mavenrank_loaders.formats.govinfo.labels import ADDRESS, Label, split_label
from mavenrank_loaders.formats.govinfo.narration import FIRST_PERSON, is_narration, without_asides
from mavenrank_loaders.formats.govinfo.paragraphs import BULLET, RULE, paragraphs
from mavenrank_loaders.records import Role

_UNLABELLED = "paragraphs of the Record that no speaker's label claims, such as a clerk's readings"
_GIVES_THE_FLOOR = re.compile(r"\b(?:yield|recognize)\b")
_CHAIR_RESUMES = re.compile(r"The Chair |The (?:Senator|gentle\w+) from |Without objection|The question is ")


@dataclass(slots=True)
class PageTurn:
    label: Label
    spoken: bool
    has_leave: bool
    """The reporters note before it that the member was given permission to speak."""
    paragraphs: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        text = "\n".join(filter(None, self.paragraphs))
        return re.sub(r"\\(\d+/\d+)\\", r" \1", text).replace("``", '"').replace("''", '"')


def turns(body: str, ledger: Ledger) -> Iterator[PageTurn]:
    for item in _items(body, ledger):
        yield from (turn for turn in _turns(item, ledger) if turn.text)


def _items(body: str, ledger: Ledger) -> Iterator[list[str]]:
    item: list[str] = []
    for paragraph in paragraphs(body, ledger):
        if paragraph == RULE:
            yield item
            item = []
        else:
            item.append(paragraph)
    yield item


def _turns(item: list[str], ledger: Ledger) -> list[PageTurn]:
    found: list[PageTurn] = []
    speaking = document_follows = False
    unspoken_until = -1
    labelled = [split_label(paragraph.strip(f"{BULLET} ")) for paragraph in item]
    sure = {label.speaker.name for label, _ in labelled if label and label.speaker and not label.doubtful}
    for index, (paragraph, (label, words)) in enumerate(zip(item, labelled, strict=True)):
        if label and speaking and _is_a_mention(label, found[-1], sure):
            label, words = None, paragraph.strip(f"{BULLET} ")
        if label:
            ledger.set_aside(LABELS, label.text)
            if paragraph.startswith(BULLET):
                unspoken_until = _closing_bullet(item, index)
            has_leave = index > 0 and "was given permission" in item[index - 1]
            found.append(PageTurn(label, index > unspoken_until, has_leave))
            speaking = True
        elif is_narration(words):
            speaking, document_follows = False, words.endswith(":")
        elif found and not speaking:
            speaking = _resumes(found[-1], words, document_follows)
        if speaking:
            found[-1].paragraphs.append(ledger.trimmed(NOTES, words, without_asides(words)))
            speaking = found[-1].spoken or not paragraph.endswith(BULLET)
        else:
            ledger.set_aside(NOTES if is_narration(words) else _UNLABELLED, words)
    return found


def _is_a_mention(label: Label, running: PageTurn, sure: set[str]) -> bool:
    """Whether a member merely opens a paragraph with a name: "Mrs. Plover. That is what we called her".

    A label that is not in capitals counts where its bearer has a proper one too, or has been given the floor.
    """
    if not (label.doubtful and label.speaker) or running.label.role is Role.CHAIR:
        return False
    return label.speaker.name not in sure and not _GIVES_THE_FLOOR.search(running.paragraphs[-1])


def _closing_bullet(item: list[str], start: int) -> int:
    """The paragraph whose bullet ends an unspoken statement or exchange, or `start` if none does."""
    for index in range(start, len(item)):
        if index > start and item[index].startswith(BULLET) and split_label(item[index][1:].strip())[0]:
            break
        if item[index].endswith(BULLET):
            return index
    return start


def _resumes(turn: PageTurn, paragraph: str, document_follows: bool) -> bool:
    """Whether a paragraph after narration plainly goes on with the turn, although it has no label."""
    if turn.label.role is Role.CHAIR:
        return bool(_CHAIR_RESUMES.match(paragraph))
    return bool(re.match(ADDRESS, paragraph) or (not document_follows and FIRST_PERSON.search(paragraph)))
