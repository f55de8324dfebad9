"""Which of a debate's new speeches are its old ones, so that an id never comes to mean another speech."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import TypeVar

from mavenrank_loaders.ids import safe_id
from mavenrank_loaders.records import Speech
from mavenrank_loaders.storage.parts import Retired, fingerprint

_Item = TypeVar("_Item")
Sign = Callable[[Sequence[_Item], int], Hashable]
"""What the item at an index is recognised by."""
_MOVED = 0
"""In place of the hash, for a speech that lives on in another debate."""
_LOOKAHEAD = 20


@dataclass
class Rewrite:
    """A debate that is written again, or that has been there before."""

    id: str
    speeches: Sequence[Speech]
    ids: list[str]
    """At first the ids of a first load, and after `keep_ids` the ones to store."""
    old: dict[str, Speech] = field(default_factory=dict)
    unchanged: dict[int, str] = field(default_factory=dict)
    """The ids of the speeches, by their index, whose part stays as it is."""
    retired: Retired = field(default_factory=dict)
    has_real_ids: bool = False
    """The record's own ids mean the same in every version of it."""


def keep_ids(debates: Sequence[Rewrite]) -> None:
    """Sets the `ids` and `retired` of debates among which speeches may have moved."""
    fixed = {name for debate in debates for name in debate.unchanged.values()}
    old = [(name, speech) for debate in debates for name, speech in debate.old.items() if name not in fixed]
    new = [
        (each, turn) for each in debates for turn in range(len(each.speeches)) if turn not in each.unchanged
    ]
    before, now = [speech for _, speech in old], [debate.speeches[turn] for debate, turn in new]
    pairs = paired(before, now, _SIGNS)
    _pair_reworded(before, now, pairs)
    known = {debate.id: dict(debate.unchanged) for debate in debates}
    for index, (debate, turn) in enumerate(new):
        if index in pairs:
            known[debate.id][turn] = old[pairs[index]][0]
    living = {name for own in known.values() for name in own.values()}
    for debate in debates:
        _name_the_rest(debate, known[debate.id])
        _retire(debate, living)


def paired(old: Sequence[_Item], new: Sequence[_Item], signs: Iterable[Sign[_Item]]) -> dict[int, int]:
    """Maps the index of each new item that is an old one to the index of that. The first sign is surest."""
    pairs: dict[int, int] = {}
    for sign in signs if old and new else ():
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for index in sorted(set(range(len(old))) - set(pairs.values())):
            waiting[sign(old, index)].append(index)
        for index in range(len(new) if waiting else 0):
            if index not in pairs and (mark := sign(new, index)) is not None and waiting.get(mark):
                pairs[index] = waiting[mark].popleft()
    return pairs


def _said(speeches: Sequence[Speech], index: int) -> Hashable:
    if not 0 <= index < len(speeches):
        return None
    return speeches[index].speaker and _name(speeches[index]), speeches[index].text


def _name(speech: Speech) -> str:
    return speech.speaker.name if speech.speaker else ""


def _opening(speeches: Sequence[Speech], index: int) -> Hashable:
    """Gives a speech's opening, and its speaker too unless it is so long that nobody else would say it."""
    opening, _, length = fingerprint(speeches[index])
    return opening if length >= 200 else (opening, _name(speeches[index]))


_SIGNS: list[Sign[Speech]] = [
    lambda speeches, index: (speeches[index].id, _said(speeches, index)) if speeches[index].id else None,
    lambda speeches, index: (_said(speeches, index - 1), _said(speeches, index), _said(speeches, index + 1)),
    lambda speeches, index: (_said(speeches, index - 1), _said(speeches, index)),
    _said,
    _opening,
]


def _pair_reworded(old: Sequence[Speech], new: Sequence[Speech], pairs: dict[int, int]) -> None:
    """Pairs speeches whose words or speaker were corrected, by the record's id or by the turn before."""
    free = set(range(len(old))) - set(pairs.values())
    by_id = {old[index].id: index for index in sorted(free) if old[index].id}
    place = -1
    for index, speech in enumerate(new):
        if free and index not in pairs:
            same_id = by_id.get(speech.id, -1)
            if same_id in free and (_name(old[same_id]) == _name(speech) or _alike(old[same_id], speech)):
                pairs[index] = same_id
            else:
                near = (each for each in range(place + 1, place + _LOOKAHEAD) if each in free)
                pairs.update([(index, each) for each in near if _is_correction(old[each], speech)][:1])
            free.discard(pairs.get(index, -1))
        place = pairs.get(index, place)


def _is_correction(old: Speech, new: Speech) -> bool:
    return old.text == new.text or (_name(old) == _name(new) and _alike(old, new))


def _alike(one: Speech, other: Speech) -> bool:
    words, others = (Counter(re.findall(r"\w+", each.text.casefold())) for each in (one, other))
    return 4 * (words & others).total() >= words.total() + others.total()


def _hash(speech: Speech) -> int:
    opening, whole, _ = fingerprint(speech)
    return opening ^ whole


def _name_the_rest(debate: Rewrite, known: dict[int, str]) -> None:
    returning: dict[int, deque[str]] = defaultdict(deque)
    for name, speech_hash in debate.retired.items():
        returning[speech_hash].append(name)
    taken = {*debate.old, *debate.retired, *known.values()}
    first_choices = set(debate.ids)
    for turn, speech in enumerate(debate.speeches):
        if turn in known:
            debate.ids[turn] = known[turn]
        elif debate.retired and (names := returning.get(_hash(speech))):
            debate.ids[turn] = names.popleft()
        elif debate.ids[turn] in taken:
            others = (f"{debate.ids[turn]}.{number}" for number in count(2))
            debate.ids[turn] = next(
                name for name in others if name not in taken and name not in first_choices
            )
        taken.add(debate.ids[turn])


def _retire(debate: Rewrite, living: set[str]) -> None:
    left = {
        name: _MOVED if name in living else _hash(speech)
        for name, speech in debate.old.items()
        if name in living or not (debate.has_real_ids and name == f"{debate.id}~{safe_id(speech.id or '')}")
    }
    present = set(debate.ids)
    debate.retired = {name: value for name, value in (debate.retired | left).items() if name not in present}
