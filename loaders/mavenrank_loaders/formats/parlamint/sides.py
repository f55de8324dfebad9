"""Which parties a corpus lists as the coalition and as the opposition, and when."""

from collections.abc import Iterator, Mapping, Sequence

from mavenrank_loaders.files.markup import Element
from mavenrank_loaders.formats.parlamint.values import Span, pointers
from mavenrank_loaders.records import GOVERNMENT, OPPOSITION, PartyEntry

_SIDES = {"coalition": GOVERNMENT, "opposition": OPPOSITION}


def sides(headers: Sequence[Element], party_names: Mapping[str, str]) -> Iterator[PartyEntry]:
    """Yields each party's side, and gives it also to the parliamentary group that represents the party."""
    relations = [relation for header in headers for relation in header.iter("{*}relation")]
    groups = [
        (party, group, Span.of(relation))
        for relation in relations
        if relation.get("name") == "representing"
        for party in pointers(relation, "passive")
        for group in pointers(relation, "active")
    ]
    for relation in relations:
        if side := _SIDES.get(relation.get("name", "")):
            span, named = Span.of(relation), pointers(relation, "mutual") + pointers(relation, "active")
            named += [group for party, group, when in groups if party in named and _overlap(span, when)]
            for name in filter(None, map(party_names.get, named)):
                yield PartyEntry(name, side, span.start, span.end, authority=0)


def _overlap(one: Span, other: Span) -> bool:
    return not any(a.end and b.start and a.end < b.start for a, b in ((one, other), (other, one)))
