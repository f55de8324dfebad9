"""Deciding what each debate will consist of, from what is stored and what was read."""

import datetime as dt
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from mavenrank_cypher.graph import Row
from mavenrank_loaders.errors import ConflictError
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.report import LISTED, DebateChange
from mavenrank_loaders.store import codec, parts
from mavenrank_loaders.store.parts import OnConflict
from mavenrank_loaders.store.staging import Candidates, Offer, Planned, Staging

Ask = Callable[[ConflictError], OnConflict]
"""Settles the first clash of a load, and with it all the others. It may raise the error instead."""


def refuse(conflict: ConflictError) -> OnConflict:
    raise conflict


@dataclass
class TableFile:
    name: str
    dates: set[dt.date | None] = field(default_factory=set)


@dataclass
class LoadPlan:
    ask: Ask
    latest: dict[str, str]
    tables: dict[str, TableFile]
    counts: Counter[str] = field(default_factory=Counter)
    replaced: list[DebateChange] = field(default_factory=list)
    withdrawn: list[str] = field(default_factory=list)
    _answer: OnConflict | None = None

    def make(self, staging: Staging, stored: Iterable[Row]) -> None:
        staging.add_stored(self._noting_versions(stored))
        missed: list[Candidates] = []
        recognised: set[str] = set()
        for candidates in staging.candidates():
            names = {part.name for part in candidates.stored}
            recognised |= names.intersection(self.tables, (offer.part.name for offer in candidates.offers))
            if not candidates.offers and any(map(self._is_missed, candidates.stored)):
                missed.append(candidates)
            else:
                self._settle(staging, candidates, self._standing(candidates))
        # A table that shares no debate with its earlier self is other data under an old name.
        for candidates in missed:
            gone = [part for part in candidates.stored if part.name in recognised and self._is_missed(part)]
            if gone and not self._answer:
                self._answer = self.ask(_loss(self.tables[gone[0].name].name, gone[0]))
            kept = [part for part in candidates.stored if part not in gone or self._answer == "add"]
            self._settle(staging, candidates, kept)

    def _is_missed(self, part: Part) -> bool:
        """Whether its table was read again, and still covers its day."""
        return part.name in self.tables and part.heading.date in self.tables[part.name].dates

    def _settle(self, staging: Staging, candidates: Candidates, standing: list[Part]) -> None:
        self._record(candidates, standing)
        if standing:
            staged = {offer.part: offer.content for offer in candidates.offers}
            contents = [staged.get(part, 0) for part in standing]
            changed = standing != candidates.stored
            staging.add_planned(Planned(candidates.id, standing, contents, candidates.attribution, changed))

    def _noting_versions(self, stored: Iterable[Row]) -> Iterator[Row]:
        for row in stored:
            if '"version"' in row["parts"]:
                for part in codec.PARTS.decode(row["parts"]):
                    if part.name:
                        self.latest[part.name] = max(part.heading.version, self.latest.get(part.name, ""))
            yield row

    def _standing(self, candidates: Candidates) -> list[Part]:
        standing = candidates.stored
        for offer in _best_versions(candidates.offers):
            if not self._answer and parts.clashes(offer.part, standing):
                self._answer = self.ask(_conflict(offer))
            standing = parts.with_part(standing, offer.part, self._answer)
        return parts.current(standing, self.latest)

    def _record(self, candidates: Candidates, standing: list[Part]) -> None:
        change = _change(candidates, standing, self.latest)
        if change:
            self.counts[change] += 1
        if change == "withdrawn":
            self.withdrawn.append(candidates.id)
        if change in ("replaced", "extended", "withdrawn") and len(self.replaced) < LISTED:
            title = candidates.stored[0].heading.title
            self.replaced.append(DebateChange(id=candidates.id, title=title, change=change))


def _best_versions(offers: list[Offer]) -> Iterable[Offer]:
    if len(offers) < 2:
        return offers
    best = {
        offer.part.name: offer for offer in sorted(offers, key=lambda offer: parts.precedence(offer.part))
    }
    return sorted(best.values(), key=lambda offer: offer.file)


def _change(candidates: Candidates, standing: list[Part], latest: Mapping[str, str]) -> str | None:
    if standing == candidates.stored:
        if not candidates.offers:
            return None
        return "unchanged" if parts.current((offer.part for offer in candidates.offers), latest) else "kept"
    if not standing:
        return "withdrawn"
    if not candidates.stored:
        return "added"
    return "extended" if all(part in standing for part in candidates.stored) else "replaced"


def _conflict(offer: Offer) -> ConflictError:
    heading = offer.part.heading
    when = f" of {heading.date}" if heading.date else ""
    return ConflictError(
        f"{offer.file}: the debate {heading.title[:80]!r}{when} also comes from another file, "
        "with other content.",
        "Use `on_conflict='replace'` if this file corrects it, or `on_conflict='add'` if it continues it.",
    )


def _loss(file: str, part: Part) -> ConflictError:
    return ConflictError(
        f"{file}: its debate {part.heading.title[:80]!r} is gone or reworded since it was last loaded.",
        "Use `on_conflict='replace'` to remove what it no longer has, or `on_conflict='add'` to keep that.",
    )
