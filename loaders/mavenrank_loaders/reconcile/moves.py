"""The debates among which speeches move, as when a date is corrected. They must be written together."""

import datetime as dt
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mavenrank_loaders.reconcile.speech_ids import Sign, paired
from mavenrank_loaders.storage.parts import DebatePart, Fingerprint, Planned


class _Said(NamedTuple):
    debate: str
    day: dt.date | None
    speech: Fingerprint


_SIGNS: list[Sign[_Said]] = [
    lambda said, at: (said[at].debate, said[at].speech),
    lambda said, at: (said[at].day, said[at].speech),
    lambda said, at: (said[at].debate, said[at].speech[0]),
    lambda said, at: (said[at].day, said[at].speech[0]),
    lambda said, at: said[at].speech,
    lambda said, at: said[at].speech[0],
]


@dataclass
class Moves:
    groups: dict[str, list[Planned]] = field(default_factory=dict)
    """For the id of each such debate, all that it is bound to."""
    heirs: dict[str, str] = field(default_factory=dict)
    """For the id of a debate that ends, that of the new one which takes over its node."""


def moves_among(debates: Sequence[Planned]) -> Moves:
    """Finds the debates that exchange speeches, and which new ones take over the nodes of old ones."""
    changed = {debate.id: debate for debate in debates if debate.changed}
    moves = Moves()
    leaving = [speech for each in changed.values() for speech in _only_in(each.stored, each.parts)]
    if not leaving:
        return moves
    coming = [speech for each in changed.values() for speech in _only_in(each.parts, each.stored)]
    taken = set()
    routes = (
        (leaving[old].debate, coming[new].debate) for new, old in paired(leaving, coming, _SIGNS).items()
    )
    for (old, new), _ in Counter(route for route in routes if route[0] != route[1]).most_common():
        one, other = sorted((moves.groups.setdefault(each, [changed[each]]) for each in (old, new)), key=len)
        if one is not other:
            other += one
            moves.groups.update((debate.id, other) for debate in one)
        if not (changed[old].parts or changed[new].stored or old in moves.heirs or new in taken):
            moves.heirs[old] = new
            taken.add(new)
    return moves


def _only_in(parts: list[DebatePart], others: list[DebatePart]) -> list[_Said]:
    both = set(others)
    return [
        _Said(part.debate, part.date, each)
        for part in parts
        if part not in both
        for each in part.fingerprints
    ]
