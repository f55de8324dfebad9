"""What a file has in common with a corpus. Speeches count as the same if they open with the same words."""

import datetime as dt
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import count

from mavenrank_loaders.ids import folded, safe_id
from mavenrank_loaders.reconcile.draft import Draft, Parts
from mavenrank_loaders.storage.parts import DebatePart, Fingerprint, size_of
from mavenrank_loaders.storage.sources import SourceRecord

_DISTINCTIVE = 1000
"""In characters: more than people say twice word for word."""
_KEYED_BY_CONTENT = re.compile(r"\b[0-9a-f]{16}( \d+)?$")


@dataclass(frozen=True)
class Comparison:
    """One file held against a corpus. In its methods, `old` is a stored part."""

    corpus: Draft
    file: SourceRecord
    new: Sequence[DebatePart]
    """The file's parts that the corpus does not have just as they are."""
    repeated: Parts
    """The stored parts that the file has too."""
    alike: Parts
    """The stored parts that have any of its speeches."""
    shared: Counter[str]
    """How many of its speeches each source has."""
    overwritten: frozenset[str]
    """The sources that were loaded from its path."""
    own: frozenset[str]
    """The file and its earlier versions: the overwritten sources, and related ones with its file name."""
    related: frozenset[str]
    """Those, and the sources that have most of its speeches or most of whose speeches it has."""
    decided: Collection[DebatePart]
    """The parts that the rules on versions and exports have settled already."""
    _moved_days: dict[tuple[str, dt.date | None], bool] = field(default_factory=dict)

    @cached_property
    def own_parts(self) -> Parts:
        return {old: None for name in sorted(self.own) for old in self.corpus.of_source(name)}

    @cached_property
    def is_official(self) -> bool:
        return not any(part.is_table for part in (*self.new, *self.repeated))

    @cached_property
    def sittings(self) -> set[str]:
        return {part.sitting for part in (*self.new, *self.repeated)} - {""}

    @cached_property
    def days(self) -> set[dt.date | None]:
        return {offer.date for offer in self.new}

    @cached_property
    def anchors(self) -> set[str]:
        """The related sources of which the file repeats a part exactly."""
        return {name for old in self.repeated for name in old.sources & self.related}

    @cached_property
    def is_later_version(self) -> bool:
        """Whether the file has any debate of its earlier versions, or else only their path."""
        return any(
            old in self.repeated or self.successor(old) or self.has_moved(old) for old in self.own_parts
        )

    def other_sources(self, old: DebatePart) -> set[str]:
        """Gives the other files that vouch for a part. An export or an overwritten file does not."""
        others = (self.corpus.sources[name] for name in old.sources - self.own)
        return {source.id for source in others if source.places and not source.repeats}

    def is_in_load(self, old: DebatePart) -> bool:
        """Tells whether another file of this load has the part."""
        return any(name in self.corpus.in_load for name in self.other_sources(old))

    def successor(self, old: DebatePart) -> DebatePart | None:
        """Gives the new part that claims its place."""
        return next(filter(old.rivals, self._by_debate.get(old.debate, ())), None)

    def on_any_day(self, old: DebatePart) -> list[Fingerprint]:
        """Gives those of its speeches that the new parts have."""
        return [speech for speech in old.fingerprints if speech[0] in self._days_by_opening]

    def on_its_day(self, old: DebatePart) -> list[Fingerprint]:
        """Gives those of its speeches that the new parts have on the same day, or on none."""
        days, found = {old.date, None}, self.on_any_day(old)
        return [each for each in found if not old.date or days & self._days_by_opening[each[0]]]

    def has_on_its_day(self, old: DebatePart) -> bool:
        """Tells whether the new parts have most of its speeches on the same day."""
        return most(len(self.on_its_day(old)), old.size)

    def has_all_of(self, old: DebatePart) -> bool:
        """Tells whether the new parts have each of its speeches, with the very same speaker and words."""
        return all(self._fingerprints[speech] >= times for speech, times in Counter(old.fingerprints).items())

    def has_moved(self, old: DebatePart) -> bool:
        """Tells whether the new parts have most of its speeches, and not just as a formula of the house."""
        if not self.may_be_occasion_of(old):
            return False
        is_related = bool(old.sources & self.related)
        if self.has_on_its_day(old):
            return is_related or _length(self.on_its_day(old)) >= _DISTINCTIVE
        found = self.on_any_day(old)
        is_evident = is_related or (len(found) > 2 and _length(found) >= _DISTINCTIVE)
        has_day_moved = (self._has_day_moved(name, old.date) for name in old.sources)
        return is_evident and most(len(found), old.size) and any(has_day_moved)

    def may_be_occasion_of(self, old: DebatePart) -> bool:
        """Tells whether neither the chamber nor the speakers' names show that this is another debate."""
        if old.sources & self.own:
            return True
        chamber, names = (old.heading.chamber or "").casefold(), name_words([old])
        is_same_chamber = not chamber or bool(self._chambers & {"", chamber})
        return is_same_chamber and (not names or bool(names & self._names))

    def _has_day_moved(self, source: str, day: dt.date | None) -> bool:
        """Tells whether most of what the file lacks of a source's day is offered on other days."""
        if (source, day) not in self._moved_days:
            held = (old for old in self.corpus.of_day(day) if source in old.sources)
            missing = [old for old in held if old not in self.repeated and not self.successor(old)]
            found = sum(len(self.on_any_day(old)) for old in missing)
            self._moved_days[source, day] = most(found, size_of(missing))
        return self._moved_days[source, day]

    @cached_property
    def _by_debate(self) -> dict[str, list[DebatePart]]:
        found = defaultdict(list)
        for offer in self.new:
            found[offer.debate].append(offer)
        return found

    @cached_property
    def _days_by_opening(self) -> dict[int, set[dt.date | None]]:
        found: dict[int, set[dt.date | None]] = {}
        for offer in self.new:
            for opening in offer.openings:
                found.setdefault(opening, set()).add(offer.date)
        return found

    @cached_property
    def _fingerprints(self) -> Counter[Fingerprint]:
        return Counter(speech for offer in self.new for speech in offer.fingerprints)

    @cached_property
    def _chambers(self) -> set[str]:
        return {(offer.heading.chamber or "").casefold() for offer in self.new}

    @cached_property
    def _names(self) -> set[str]:
        return name_words(self.new)


def compare(
    corpus: Draft,
    file: SourceRecord,
    offers: Sequence[DebatePart],
    overwritten: frozenset[str] = frozenset(),
    decided: Collection[DebatePart] = (),
) -> Comparison:
    """Finds which of a file's parts the corpus has, and which sources the file is related to."""
    shared: Counter[str] = Counter()
    alike: Parts = {}
    twins = {offer: _twin(corpus, offer) for offer in offers if offer not in decided}
    for offer, twin in twins.items():
        if twin:
            shared.update(dict.fromkeys(twin.sources, offer.size))
        for found in () if twin else corpus.alike(offer):
            shared.update({name for old in found for name in old.sources})
            alike.update(dict.fromkeys(found))
    size = size_of(twins)
    similar = {name for name, common in shared.items() if _is_similar(corpus.sources[name], size, common)}
    namesakes = {name for name in similar if corpus.sources[name].file_name == file.file_name}
    own = overwritten | {file.id} | namesakes.difference(corpus.in_load)
    related = own | similar
    pairs = [_as_own_occasion(corpus, offer, twin, related) for offer, twin in twins.items()]
    new = [offer for offer, twin in pairs if not twin]
    repeated = {twin: None for _, twin in pairs if twin}
    return Comparison(corpus, file, new, repeated, alike, shared, overwritten, own, related, decided)


def most(some: int, whole: int) -> bool:
    return 2 * some > whole


def mostly_in(parts: Collection[DebatePart], others: Collection[DebatePart]) -> Parts:
    """Gives the parts most of whose text the others have on the same day, unless that is a mere formula.

    It goes by length, because two editions of a sitting differ most in the chair's short turns.
    """
    openings = {(each.date, opening) for each in others for opening in each.openings}
    shared = {
        part: _length(speech for speech in part.fingerprints if (part.date, speech[0]) in openings)
        for part in (parts if openings else ())
    }
    found = [part for part in shared if most(shared[part], _length(part.fingerprints))]
    return dict.fromkeys(found if sum(shared[part] for part in found) >= _DISTINCTIVE else ())


def name_words(parts: Iterable[DebatePart]) -> set[str]:
    """Gives the words in their speakers' names, without case or accents."""
    names = {each.printed.name for part in parts for each in part.summary.appearances}
    return set(re.findall(r"\w+", folded(" ".join(names))))


def _length(speeches: Iterable[Fingerprint]) -> int:
    return sum(length for _, _, length in speeches)


def _twin(corpus: Draft, offer: DebatePart) -> DebatePart | None:
    return next(filter(offer.is_same, corpus.of_debate(offer.debate)), None)


def _is_similar(source: SourceRecord, size: int, common: int) -> bool:
    whole = source.speeches or source.speeches_read
    return (common > 1 or whole == size) and most(common, min(size, whole))


def _as_own_occasion(
    corpus: Draft, offer: DebatePart, twin: DebatePart | None, related: frozenset[str]
) -> tuple[DebatePart, DebatePart | None]:
    """Gives a row with no date, debate or id another key than the same row has in an unrelated file."""
    is_bare = twin and offer.is_table and not offer.date and _KEYED_BY_CONTENT.search(offer.heading.key)
    if not (twin and is_bare) or twin.sources & related:
        return offer, twin
    keys = (f"{offer.heading.key} again {number}" for number in count(2))
    key = next(key for key in keys if all(old.sources & related for old in corpus.of_debate(safe_id(key))))
    offer = replace(offer.with_heading(key=key), debate=safe_id(key))
    return offer, _twin(corpus, offer)
