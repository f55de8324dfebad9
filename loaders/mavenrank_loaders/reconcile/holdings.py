"""The parts of debates that a corpus holds, each with the sources that gave it."""

import datetime as dt
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from mavenrank_cypher.graph import Row
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.reconcile import fingerprints
from mavenrank_loaders.reconcile.fingerprints import Fingerprint
from mavenrank_loaders.records import Speech
from mavenrank_loaders.write import codec

_COMMON = 20
"""Words that open more parts than this are a formula, and no sign that two parts are the same."""


@dataclass(eq=False, slots=True)
class Holding:
    """A part that is stored, or that a file offers."""

    debate: str
    part: Part
    packed: str
    exported_from: str | None
    """The id of the debate that its speeches' ids point at, if it comes from an export of ours."""
    sources: set[str] = field(default_factory=set)
    content: int = 0
    """Where its speeches are staged, or 0 if they are in the graph."""

    @classmethod
    def of(cls, debate: str, part: Part, speeches: Sequence[Speech]) -> "Holding":
        exported = speeches and all(speech.id and speech.id.count("~") == 1 for speech in speeches)
        origin = (speeches[0].id or "").partition("~")[0] if exported else None
        return cls(debate, part, fingerprints.packed(speeches), origin)

    @property
    def fingerprints(self) -> list[Fingerprint]:
        return fingerprints.unpacked(self.packed)

    @property
    def openings(self) -> list[int]:
        return [opening for opening, _, _ in self.fingerprints]

    @property
    def date(self) -> dt.date | None:
        return self.part.heading.date

    @property
    def is_table(self) -> bool:
        return self.part.heading.key_may_clash

    def is_same(self, other: "Holding") -> bool:
        if self.part.digest != other.part.digest:
            return False
        # A table's part is named after its file.
        name = other.part.name if self.is_table else self.part.name
        return replace(self.part.heading, part=name) == other.part.heading

    def rivals(self, other: "Holding") -> bool:
        """Whether the two claim the same place in one debate."""
        same_place = self.is_table or other.is_table or self.part.name == other.part.name
        return same_place and self.debate == other.debate


def stored_holdings(row: Row) -> list[Holding]:
    """From a debate's `id`, `parts` and `provenance`."""
    parts = codec.PARTS.decode(row["parts"])
    origins = json.loads(row["provenance"]) if row["provenance"] else [{}] * len(parts)
    return [
        Holding(row["id"], part, of.get("speeches", ""), of.get("exported_from"), {*of.get("sources", [])})
        for part, of in zip(parts, origins, strict=True)
    ]


def provenance(holdings: Sequence[Holding]) -> Row:
    """The properties of a debate that say where its parts came from."""
    parts = [
        {"sources": sorted(each.sources), "speeches": each.packed}
        | ({"exported_from": each.exported_from} if each.exported_from else {})
        for each in holdings
    ]
    sources = sorted({source for each in holdings for source in each.sources})
    return {"sources": sources, "provenance": json.dumps(parts, separators=(",", ":"))}


class Holdings:
    """All that a corpus holds, as a plan changes it. A dict without values stands for an ordered set."""

    def __init__(self, inherited: Iterable[str]) -> None:
        self.debates: dict[str, dict[Holding, None]] = defaultdict(dict)
        self._by_source: dict[str, dict[Holding, None]] = defaultdict(dict)
        self._by_day: dict[dt.date | None, dict[Holding, None]] = defaultdict(dict)
        self._inherited = set(inherited)
        self._loose, self._firm = _Index(), _Index()

    def add(self, holding: Holding) -> None:
        self.debates[holding.debate][holding] = self._by_day[holding.date][holding] = None
        for source in holding.sources:
            self._by_source[source][holding] = None
        is_loose = holding.is_table or not self._inherited.isdisjoint(holding.sources)
        (self._loose if is_loose else self._firm).pending.append(holding)

    def remove(self, holding: Holding) -> None:
        del self.debates[holding.debate][holding], self._by_day[holding.date][holding]
        for source in holding.sources:
            del self._by_source[source][holding]

    def share(self, holding: Holding, source: str) -> None:
        holding.sources.add(source)
        self._by_source[source][holding] = None

    def release(self, holding: Holding, source: str) -> None:
        """The part goes when its last source does."""
        holding.sources.discard(source)
        self._by_source[source].pop(holding, None)
        if not holding.sources:
            self.remove(holding)

    def of(self, source: str) -> list[Holding]:
        return list(self._by_source.get(source, ()))

    def within(self, debate: str) -> Iterable[Holding]:
        return self.debates.get(debate, ())

    def on(self, day: dt.date | None) -> list[Holding]:
        return list(self._by_day.get(day, ())) if day else []

    def alike(self, offer: Holding) -> Iterator[list[Holding]]:
        """For each speech, the parts in which one opens with the same words.

        Two records that both have real ids are told apart by those alone.
        """
        indexes = [each for each in (self._loose, self._firm)[: 1 + offer.is_table] if each.is_filled()]
        for opening in offer.openings if indexes else ():
            found = (holding for index in indexes for holding in index.find(opening, offer.date))
            yield [holding for holding in dict.fromkeys(found) if holding in self.debates[holding.debate]]


class _Index:
    """Parts by the openings of their speeches. It is filled only when it is first asked."""

    def __init__(self) -> None:
        self.pending: list[Holding] = []
        self._any_day: dict[int, list[Holding]] = {}
        self._overflow: dict[tuple[int, dt.date | None], list[Holding]] = {}

    def is_filled(self) -> bool:
        while self.pending:
            holding = self.pending.pop()
            for opening in set(holding.openings):
                found = self._any_day.setdefault(opening, [])
                if len(found) == _COMMON:
                    found = self._overflow.setdefault((opening, holding.date), [])
                if len(found) < _COMMON:
                    found.append(holding)
        return bool(self._any_day)

    def find(self, opening: int, date: dt.date | None) -> list[Holding]:
        found = self._any_day.get(opening, [])
        if len(found) < _COMMON:
            return found
        return [each for each in found if each.date == date] + self._overflow.get((opening, date), [])
