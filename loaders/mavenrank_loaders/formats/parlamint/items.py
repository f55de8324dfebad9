"""The agenda items of a division that holds several, as its heads, its notes and its chair show them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby, takewhile
from textwrap import shorten

from mavenrank_loaders.customs import agenda_calls
from mavenrank_loaders.files.markup import Element, local_name, text_of
from mavenrank_loaders.formats.parlamint.turns import Turn
from mavenrank_loaders.records import Role, Speech

_HEADING_NOTES = re.compile(r"head(ing|er)?|title|agenda.*|topic|subject|item", re.IGNORECASE)
_HEADING_WORDS = 25
_TITLE_CHARACTERS = 200


class _Sign(IntEnum):
    """What shows that an item begins. Of several signs between two speeches, the highest names it."""

    CALL = 1
    RESUMPTION = 2
    HEADING = 3


@dataclass(frozen=True, slots=True)
class _Opening:
    sign: _Sign
    turn: int
    title: str = ""
    on_agenda: bool = False


@dataclass
class Item:
    title: str = ""
    """Empty for what precedes the first item."""
    turns: list[int] = field(default_factory=list)


def items_of(
    turns: Sequence[Turn], speeches: Sequence[Speech], language: str, *, by_chair: bool
) -> list[Item]:
    """The items in which somebody but the chair speaks. Without `by_chair`, only the markup counts."""
    openings = {at: _Opening(_Sign.HEADING, at, title) for at, title in _marked_headings(turns)}
    runs = groupby(range(len(speeches)), lambda at: speeches[at].role is Role.CHAIR)
    for run in (list(run) for is_chair, run in runs if is_chair and by_chair):
        signs = [sign for at in run if (sign := _opening(speeches, at, language))]
        marked = openings.keys() & {*run, run[-1] + 1}
        if signs and not marked and run[-1] + 1 < len(speeches):
            best = max(signs, key=lambda opening: (opening.sign, opening.turn))
            openings[best.turn] = best
    items = [Item()]
    current, suspended, debated = items[0], None, False
    for at, speech in enumerate(speeches):
        if opening := openings.get(at):
            if opening.sign is _Sign.RESUMPTION and suspended:
                current = suspended
            else:
                if debated:
                    items.append(current := Item())
                current.title, debated = shorten(opening.title, _TITLE_CHARACTERS, placeholder=" …"), False
                suspended = current if opening.on_agenda else suspended
        current.turns.append(at)
        debated |= speech.role is not Role.CHAIR
    return items


def _marked_headings(turns: Sequence[Turn]) -> Iterator[tuple[int, str]]:
    """Heads and titling notes between two turns. Those before the first name the division."""
    for at, turn in enumerate(turns[1:], 1):
        if title := ": ".join(filter(None, map(text_of, filter(_is_heading, turn.before)))):
            yield at, title


def _is_heading(element: Element) -> bool:
    name = local_name(element)
    return name == "head" or (name == "note" and bool(_HEADING_NOTES.fullmatch(element.get("type", ""))))


def _opening(speeches: Sequence[Speech], at: int, language: str) -> _Opening | None:
    """The sign of a new item in one turn of the chair."""
    lines = speeches[at].text.split("\n")
    following = speeches[at + 1] if at + 1 < len(speeches) else None
    below = following.text.split("\n")[:3] if following and following.role is Role.CHAIR else []
    # Items that are debated together stand one below the other, and the first names the debate.
    for number, line in enumerate(lines[:-1]):
        if agenda_calls.is_item_number(line):
            title = takewhile(lambda each: not agenda_calls.is_item_number(each), lines[number + 1 :])
            return _Opening(_Sign.HEADING, at, agenda_calls.without_sponsors(" ".join(title)), True)
    if any(map(agenda_calls.resumes_agenda, lines)):
        return _Opening(_Sign.RESUMPTION, at)
    # A heading that was left in the text stands at the end of a turn, and the chair goes on below it.
    last = len(lines) - 1 - lines[-1][:1].islower()
    if below and last > 0 and _looks_like_heading(lines[last]):
        subject = next(filter(None, map(agenda_calls.subject_in, [*lines[last + 1 :], *below])), None)
        return _Opening(_Sign.HEADING, at, f"{lines[last]}: {subject}" if subject else lines[last])
    for number in reversed(range(len(lines))):
        if call := agenda_calls.call_in(lines[number], language):
            title_below = lines[number + 1 : number + 2] if call.endswith(":") else []
            return _Opening(_Sign.CALL, at, " ".join([call, *title_below]), True)
    return None


def _looks_like_heading(line: str) -> bool:
    brief = line[:1].isupper() and line[-1].isalnum() and len(line.split()) <= _HEADING_WORDS
    return brief and not agenda_calls.heads_a_vote(line)
