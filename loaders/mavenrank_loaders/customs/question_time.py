"""Divides a question time into a debate for each question, with its answers and follow-ups."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from mavenrank_loaders.records import Debate, Occasion, Role, Speech

DUTCH_QUESTION = re.compile(r"Vragenuur|Mondelinge vra|Vragen (?:van het lid |[A-Z])")
"""The start of the title of a question in the Tweede Kamer, whose records give each an item of its own."""


class Call(NamedTuple):
    """All that the chair says between two other turns."""

    start: int
    """The index of the chair's first turn."""
    text: str
    called: int
    """The index of the turn that follows."""


def calls_in(speeches: Sequence[Speech]) -> Iterator[Call]:
    """Gives each run of the chair's turns after which somebody else speaks."""
    for is_chair, group in groupby(range(len(speeches)), lambda at: speeches[at].role is Role.CHAIR):
        run = list(group)
        if is_chair and run[-1] + 1 < len(speeches):
            yield Call(run[0], "\n".join(speeches[at].text for at in run), run[-1] + 1)


def new_askers(speeches: Sequence[Speech]) -> Iterator[Call]:
    """Gives the call of each member who asks next and is answered. The chair may have said nothing."""
    calls, asker = {call.called: call for call in calls_in(speeches)}, None
    for at, speech in enumerate(speeches):
        if speech.role is Role.MEMBER and speech.speaker not in (asker, None) and _is_answered(speeches, at):
            asker = speech.speaker
            yield calls.get(at, Call(at, "", at))


def _is_answered(speeches: Sequence[Speech], at: int) -> bool:
    """Tells whether the government is the next to speak."""
    others = (each for each in speeches[at:] if each.speaker not in (speeches[at].speaker, None))
    return next((each.role is Role.MINISTER for each in others if each.role is not Role.CHAIR), False)


def asked_by(speech: Speech, words: str = "Question from") -> str:
    """Names a question after whoever asks it, for a record that gives it no subject."""
    return f"{words} {speech.speaker.name}" if speech.speaker else ""


def by_asker(debate: Debate, hour: str, words: str = "Question from") -> Iterator[Debate]:
    """Divides a section in which every member who is called asks a question of their own."""
    questions = {
        call.start: asked_by(debate.speeches[call.called], words) for call in new_askers(debate.speeches)
    }
    return divided(debate, questions if len(questions) > 1 else {}, hour)


def in_hour(debate: Debate, hour: str) -> Debate:
    """Marks a debate as a question of the question time that has this key."""
    return replace(debate, occasion=Occasion.QUESTIONS, hour=hour, whole_sitting=False)


def divided(debate: Debate, questions: Mapping[int, str], hour: str | None = None) -> Iterator[Debate]:
    """Cuts a debate before each turn that opens a question. `questions` has their indexes and subjects.

    The first question also has what precedes it. It keeps the debate's key, and so its address.
    """
    starts = sorted(questions) or [0]
    for number, (start, end) in enumerate(pairwise([0, *starts[1:], len(debate.speeches)]), 1):
        yield replace(
            in_hour(debate, hour or debate.key),
            key=debate.key if number == 1 else f"{debate.key}-q{number:02}",
            title=": ".join(filter(None, [debate.title, questions.get(starts[number - 1])])),
            speeches=debate.speeches[start:end],
        )
