"""What each turn, and the words just before it, suggest about the floor."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from mavenrank_loaders.customs.floor_phrases import Customs
from mavenrank_loaders.floor.turns import FloorTurn
from mavenrank_loaders.records import Role
from mavenrank_loaders.spacing import word_count

_EDGE = 160
"""Cues stand in so many characters at a turn's start or end."""
BRIEF = 25
"""Words in a turn that only asks for leave, or gives it."""


@dataclass(frozen=True, slots=True)
class Evidence:
    index: int
    """Of the turn."""
    speaker: str
    words: int
    after_chair: bool
    handed_over: bool
    """The floor was passed on just before, or this turn passes it on, which only its holder can."""
    let_in: bool
    opens: bool
    asks: bool


def evidence_of(turns: Sequence[FloorTurn], customs: Customs) -> list[Evidence]:
    """Gathers the evidence on each turn in which somebody other than the chair adds to the debate."""
    found: list[Evidence] = []
    chair = ""
    for index, turn in enumerate(turns):
        text = turn.speech.text
        start, end = text[:_EDGE].lower(), text[-_EDGE:].lower()
        if turn.speech.role is Role.CHAIR:
            chair = f"{chair} {end}"[-_EDGE:].strip()
        elif turn.speaker and text.strip() and not re.match(customs.aside, start):
            # Where the chair calls everyone, only the chair's words count.
            passing = admitting = chair
            if not customs.chair_calls_interrupters:
                last, before_last = _lead_in(turns, found[-1]) if found else ("", "")
                passing, admitting = f"{last} {chair} {start}. {end}", f"{before_last} {last} {chair} {start}"
            found.append(
                Evidence(
                    index,
                    turn.speaker,
                    words=word_count(text),
                    after_chair=bool(chair),
                    handed_over=re.search(customs.hands_over, passing) is not None,
                    let_in=re.search(customs.lets_in, admitting) is not None,
                    opens=re.match(customs.opens, start) is not None,
                    asks="?" in text[-2 * _EDGE :],
                )
            )
            chair = ""
    return found


def _lead_in(turns: Sequence[FloorTurn], last: Evidence) -> tuple[str, str]:
    """The end of the last turn and, where that is a mere "Yes", of the request that it answers."""
    request = turns[last.index - 1].speech.text if last.index and last.words < BRIEF else ""
    return turns[last.index].speech.text[-_EDGE:].lower(), request[-_EDGE:].lower()
