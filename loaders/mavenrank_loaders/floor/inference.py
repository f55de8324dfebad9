"""The floor of each turn, where a format marks none."""

from collections.abc import Sequence
from itertools import groupby

from mavenrank_loaders.customs.floor_phrases import customs_of
from mavenrank_loaders.floor.evidence import BRIEF, Evidence, evidence_of
from mavenrank_loaders.floor.holders import likeliest_holders
from mavenrank_loaders.floor.turns import FloorTurn
from mavenrank_loaders.records import Floor

_SPEECH = 200
_DOMINANCE = 2.5
"""A speech has a turn of that many words, and so many times the words of its interruptions."""
_ROUND = 3
"""So many people in a row are a round of the room."""
_REACH = 20
"""How many turns of an exchange are weighed on either side."""


def infer(turns: Sequence[FloorTurn], language: str) -> list[Floor]:
    """Infers the floor of turns that follow one another with nothing left out."""
    if len({turn.debater for turn in turns} - {None}) < 2:
        return [Floor.TAKES] * len(turns)
    customs = customs_of(language)
    evidence = evidence_of(turns, customs)
    holders = likeliest_holders(evidence, customs)
    if _is_procedure(evidence, holders):
        return [Floor.TAKES] * len(turns)
    floors = [Floor.ASIDE] * len(turns)
    for at, (turn, holder) in enumerate(zip(evidence, holders, strict=True)):
        if turn.speaker == holder:
            floors[turn.index] = Floor.TAKES
        elif customs.chair_calls_interrupters:
            floors[turn.index] = Floor.WITHIN
        elif turn.handed_over or not (turn.let_in or _breaks_into_speech(evidence, holders, at)):
            floors[turn.index] = Floor.TAKES
        elif not _is_granted_request(evidence[at : at + 3], holder):
            floors[turn.index] = Floor.WITHIN
    return floors


def _is_procedure(turns: Sequence[Evidence], holders: Sequence[str]) -> bool:
    """Whether the chair mostly goes round the room, so that many speak in a row and get no answer."""
    pairs = groupby(zip(turns, holders, strict=True), lambda pair: pair[0].speaker != pair[1])
    runs = [[turn.speaker for turn, _ in run] for within, run in pairs if within]
    return 2 * sum(len(run) for run in runs if len(set(run)) >= _ROUND) > sum(map(len, runs))


def _breaks_into_speech(turns: Sequence[Evidence], holders: Sequence[str], at: int) -> bool:
    """Whether the holder goes on afterwards, and dominates the exchange. At question time, nobody does."""
    holder = holders[at]
    before = _exchange(turns, holders, holder, range(at - 1, -1, -1))
    after = _exchange(turns, holders, holder, range(at + 1, len(turns)))
    exchange = [*before, turns[at], *after]
    # The caps keep one long statement from outweighing all the questions after it.
    own = [min(turn.words, 3 * _SPEECH) for turn in exchange if turn.speaker == holder]
    others = [min(turn.words, _SPEECH) for turn in exchange if turn.speaker != holder]
    return bool(after) and max(own) >= _SPEECH and sum(own) >= _DOMINANCE * sum(others)


def _exchange(turns: Sequence[Evidence], holders: Sequence[str], holder: str, way: range) -> list[Evidence]:
    """The turns in one direction, for as long as the holder keeps coming back to the floor."""
    exchange: list[Evidence] = []
    waiting: list[Evidence] = []
    for at in way[:_REACH]:
        waiting.append(turns[at])
        if turns[at].speaker == holders[at] == holder:
            exchange += waiting
            waiting = []
        elif len(waiting) > 1 and sum(turn.words for turn in waiting) > _SPEECH:
            break
    return exchange


def _is_granted_request(turns: Sequence[Evidence], holder: str) -> bool:
    """Whether a turn only asks "Will she give way?" and gets a "Yes", so that the next one interrupts."""
    if [turn.speaker for turn in turns] != [turns[0].speaker, holder, turns[0].speaker]:
        return False
    return turns[0].let_in and turns[0].words < BRIEF and turns[1].words < 2 * BRIEF
