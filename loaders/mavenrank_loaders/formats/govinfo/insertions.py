"""Statements that members of the House handed in afterwards.

The printed Record sets them in another typeface, which GovInfo's text has lost. But nobody speaks in the
House without being given the floor, and whoever has it shows so. The phrases are model-labelled.
"""

import re
from collections.abc import Iterator, Sequence

from mavenrank_loaders.formats.govinfo.labels import ADDRESS
from mavenrank_loaders.formats.govinfo.turns import PageTurn
from mavenrank_loaders.records import Role

_SHORTEST = 600
"""In characters. A shorter turn may be called out without the floor."""
_ON_THE_FLOOR = re.compile(
    r"\b(?:yield|reclaim|reserv\w+ (?:the|my|a) (?:balance|right|point)|unanimous consent|I move\b"
    r"|(?:my|the|such|remaining) time(?: in opposition| as| remain|[,.])|point of order"
    r"|parliamentary inquiry|strike the (?:last word|requisite)"
    r"|I (?:offer|call up|have|demand|ask for) (?:an? |the )?(?:\w+ )?"
    r"(?:amendment|motion|resolution|bill|vote))",
    re.IGNORECASE,
)
_CLAIMS_TIME = re.compile(r".{0,200}\bI thank (?:the|my)\b|.{0,25} I rise in .{0,60} amendment\.\n")
_TIME_IS_ALLOTTED = re.compile(r"\bI yield (?:\d|myself|back|such)|\breserve the balance\b|\bminute vote\b")
_GIVES_THE_FLOOR = re.compile(
    r"\brecognize(?! that)|\byield(?:ing)? (?!back|myself)|\bgentle\w+ (?:may|will)\b"
    r"|\b(?:minutes?|seconds) to the\b",
    re.IGNORECASE,
)
_CALLS_TIME = re.compile(r"The time of the gentle|The gentle[\w ]+'s time has")
_NEARBY = 4
"""Turns. Someone who speaks again within these takes part in an exchange."""


def are_inserted(turns: Sequence[PageTurn]) -> Iterator[bool]:
    """Whether each turn is a whole statement by a member who was given none of the allotted time."""
    spoken: list[PageTurn] = []
    for at, turn in enumerate(turns):
        others = [*spoken[-_NEARBY:], *turns[at + 1 : at + 1 + _NEARBY]]
        inserted = (
            _is_statement(turn)
            and any(_TIME_IS_ALLOTTED.search(each.text) for each in spoken[-_NEARBY:])
            and not _was_given_the_floor(turn, spoken[-_NEARBY:])
            and all(each.label.speaker != turn.label.speaker for each in others)
            and not any(map(_calls_time, turns[at + 1 : at + 2]))
        )
        yield inserted
        if not inserted:
            spoken.append(turn)


def _is_statement(turn: PageTurn) -> bool:
    text = turn.text
    is_address = turn.label.role is Role.MEMBER and len(text) >= _SHORTEST and re.match(ADDRESS, text)
    return bool(is_address) and not (_ON_THE_FLOOR.search(text) or _CLAIMS_TIME.match(text))


def _was_given_the_floor(turn: PageTurn, before: Sequence[PageTurn]) -> bool:
    """Whether a member got the floor by name, or in the last words of the member or chair before them."""
    surname = turn.label.speaker and turn.label.speaker.surname
    by_name = rf"\b(?:yield|recognize)\w* (?!back|myself)[^\n]{{0,150}}\(\w+\. {re.escape(surname or '')}\b"
    if turn.has_leave or any(re.search(by_name, each.text, re.IGNORECASE) for each in before):
        return True
    last_member = max((at for at, each in enumerate(before) if each.label.role is not Role.CHAIR), default=0)
    return any(_GIVES_THE_FLOOR.search(each.text.rpartition("\n")[2]) for each in before[last_member:])


def _calls_time(turn: PageTurn) -> bool:
    return turn.label.role is Role.CHAIR and bool(_CALLS_TIME.match(turn.text))
