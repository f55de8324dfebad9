"""The debates among which speeches move, as when a date is corrected. They must be written together."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from mavenrank_loaders.storage.parts import DebatePart, Fingerprint, Planned

_Loose = list[tuple[DebatePart, Fingerprint]]
_SIGNS: list[Callable[[DebatePart, Fingerprint], Hashable]] = [
    lambda part, speech: (part.debate, speech),
    lambda part, speech: (part.date, speech),
    lambda part, speech: (part.debate, speech[0]),
    lambda part, speech: (part.date, speech[0]),
    lambda part, speech: speech,
    lambda part, speech: speech[0],
]


@dataclass
class Moves:
    groups: dict[str, list[Planned]] = field(default_factory=dict)
    """For the id of each such debate, all that it is bound to."""
    heirs: dict[str, str] = field(default_factory=dict)
    """For the id of a debate that ends, that of the new one which takes over its node."""


def moves_among(debates: Sequence[Planned]) -> Moves:
    changed = {debate.id: debate for debate in debates if debate.changed}
    moves = Moves()
    leaving = [speech for each in changed.values() for speech in _only_in(each.stored, each.parts)]
    if not leaving:
        return moves
    coming = [speech for each in changed.values() for speech in _only_in(each.parts, each.stored)]
    taken = set()
    for (old, new), _ in _routes(leaving, coming).most_common():
        one, other = sorted((moves.groups.setdefault(each, [changed[each]]) for each in (old, new)), key=len)
        if one is not other:
            other += one
            moves.groups.update((debate.id, other) for debate in one)
        if not (changed[old].parts or changed[new].stored or old in moves.heirs or new in taken):
            moves.heirs[old] = new
            taken.add(new)
    return moves


def _only_in(parts: list[DebatePart], others: list[DebatePart]) -> _Loose:
    both = set(others)
    return [(part, speech) for part in parts if part not in both for speech in part.fingerprints]


def _routes(leaving: _Loose, coming: _Loose) -> Counter[tuple[str, str]]:
    """How many speeches go from one debate to another."""
    routes: Counter[tuple[str, str]] = Counter()
    for sign in _SIGNS:
        waiting: dict[Hashable, deque[tuple[DebatePart, Fingerprint]]] = defaultdict(deque)
        for speech in leaving:
            waiting[sign(*speech)].append(speech)
        unmatched = []
        for speech in coming:
            if not (found := waiting.get(sign(*speech))):
                unmatched.append(speech)
            elif (old := found.popleft()[0].debate) != speech[0].debate:
                routes[old, speech[0].debate] += 1
        leaving, coming = [speech for found in waiting.values() for speech in found], unmatched
    return routes
