"""Divides a question time into a debate for each question, with its answers and follow-ups."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from mavenrank_loaders.records import Debate, Occasion, Role, Speech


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
