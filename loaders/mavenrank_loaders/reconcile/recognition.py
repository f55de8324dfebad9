"""What one file means for the debates of a corpus: what it repeats, what it corrects and what it adds.

docs/sources.md states these rules for users.
"""

import datetime as dt
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

from mavenrank_loaders.ids import safe_id
from mavenrank_loaders.reconcile import conflicts
from mavenrank_loaders.reconcile.conflicts import DisagreementError, OnConflict
from mavenrank_loaders.reconcile.editions import without_other_editions
from mavenrank_loaders.reconcile.likeness import DISTINCTIVE, Novelty, contains, most, speakers_of
from mavenrank_loaders.reconcile.remainder import remainders
from mavenrank_loaders.reconcile.setting import Setting
from mavenrank_loaders.storage.parts import DebatePart, Fingerprint, size_of
from mavenrank_loaders.storage.sources import SourceRecord

_KEYED_BY_CONTENT = re.compile(r"\b[0-9a-f]{16}( \d+)?$")


@dataclass
class Recognition:
    setting: Setting
    file: SourceRecord
    earlier: list[SourceRecord]
    """The sources that it is a later version of. Recognition may add to them."""
    settled: bool
    """It was loaded before, just as it is read now."""
    repeated: dict[DebatePart, None] = field(default_factory=dict)
    """The stored parts that it has too."""
    outdated: list[DebatePart] = field(default_factory=list)
    """Its offers of which a better version stands."""
    copies: int = 0
    """How many of its offers add nothing, though the corpus has them in another form."""
    _shared: Counter[str] = field(default_factory=Counter)
    _anchors: set[str] = field(default_factory=set)
    _kept: list[DebatePart] = field(default_factory=list)
    _kin: set[str] = field(default_factory=set)
    _rewritten: set[str] = field(default_factory=set)

    def apply(self, offers: list[DebatePart]) -> None:
        holdings = self.setting.holdings
        self._dates = {offer.date for offer in offers}
        self._outdated_parts = {offer.summary.name for offer in self.outdated}
        first_editions = without_other_editions(self.setting, self.file, offers)
        self.copies += len(offers) - len(first_editions)
        offers = self._without_exports(first_editions)
        twins = {offer: twin for offer in offers if (twin := self._twin(offer))}
        alike = self._find_kin(offers, twins)
        self._find_earlier_records(offers)
        offers = [self._as_own_occasion(offer, twins) for offer in offers]
        self.repeated.update(dict.fromkeys(twins.values()))
        self._anchors = {source for twin in self.repeated for source in twin.sources}
        self._new = Novelty([offer for offer in offers if offer not in twins])
        own = self._own()
        stale = [old for old in own if old not in self.repeated and self._may_go(old, offers)]
        rivals = [old for old in self._rivals(alike) if old not in own and old not in self.repeated]
        for twin in self.repeated:
            holdings.share(twin, self.file.id)
        if self.settled and any(self._was_settled_with(old) for old in rivals):
            self.outdated += self._new.offers
            return
        self._moved_days = self._days_that_moved([*stale, *rivals])
        self._continued = {old.debate for old in own}
        self._judge_earlier_version(stale)
        for old in rivals:
            self._judge_rival(old)
        self._drop_renumbered()
        # A table's parts are named after its first version, by which "Speaker 1" is told from another file's.
        related = (old for old in own if old in self.repeated or old not in holdings.within(old.debate))
        name = next((old.summary.name for old in related if old.is_table), self.file.id)
        for rest in remainders(self._new, self._kept, set(self.outdated), self.setting.staging):
            if rest is None:
                self.copies += 1
                continue
            if rest.is_table:
                rest.summary = replace(rest.summary, heading=replace(rest.heading, part=name))
            rest.sources = frozenset({self.file.id})
            holdings.add(rest)

    def _twin(self, offer: DebatePart) -> DebatePart | None:
        return next(filter(offer.is_same, self.setting.holdings.within(offer.debate)), None)

    def _own(self) -> dict[DebatePart, None]:
        return {old: None for each in (self.file, *self.earlier) for old in self.setting.holdings.of(each.id)}

    def _is_own(self, old: DebatePart) -> bool:
        return any(each.id in old.sources for each in (self.file, *self.earlier))

    def _may_go(self, old: DebatePart, offers: list[DebatePart]) -> bool:
        """An empty file, or an older version of a sitting, removes nothing of the file that it overwrote."""
        if old.summary.name in self._outdated_parts:
            # The same bytes may give a better version in another place, beside the file that dates them.
            return False
        is_current = bool(offers) and not self.outdated
        return is_current or self.file.id in old.sources or bool(self._new.successor(old))

    def _without_exports(self, offers: list[DebatePart]) -> list[DebatePart]:
        """An export says less than the records that it was made from, so it never changes those."""
        holdings, rest = self.setting.holdings, []
        covered: Counter[DebatePart] = Counter()
        for offer in offers:
            origin = offer.exported_from
            is_ours = origin and (holdings.within(origin) or origin in self.setting.former_debates)
            originals = [
                [old for old in found if not old.exported_from and (is_ours or old.date == offer.date)]
                for found in (holdings.alike(offer) if origin else ())
            ]
            if most(sum(map(bool, originals)), offer.size):
                self.copies += 1
                covered.update(old for found in originals for old in found if old.date == offer.date)
            else:
                rest.append(offer)
        self.repeated.update({old: None for old, found in covered.items() if found >= old.size})
        self.file.repeats = bool(offers) and not rest
        return rest

    def _find_kin(
        self, offers: list[DebatePart], twins: dict[DebatePart, DebatePart]
    ) -> dict[DebatePart, None]:
        """Notes the sources that have most of this file's speeches, or most of whose speeches it has."""
        holdings, alike = self.setting.holdings, dict[DebatePart, None]()
        inherited = 0
        for offer in offers:
            twin = twins.get(offer)
            for found in [[twin]] * offer.size if twin else holdings.alike(offer):
                sources = {source for old in found for source in old.sources}
                self._shared.update(sources)
                inherited += any(self._is_day(source) for source in sources)
                alike.update(dict.fromkeys(found))
        size = size_of(offers)
        for name, shared in self._shared.items():
            source = self.setting.sources[name]
            whole = max(source.speeches, source.speeches_read)
            if (shared > 1 or whole == size) and most(shared, min(size, whole)):
                self._kin.add(name)
                is_moved = source.file_name == self.file.file_name and name not in self.setting.present
                if is_moved and source not in self.earlier:
                    self.earlier.append(source)
            elif self._is_day(name) and most(inherited, size):
                self._kin.add(name)
        return alike

    def _find_earlier_records(self, offers: list[DebatePart]) -> None:
        """Records with real ids are versions of each other if most of those ids are the same."""
        claimed: Counter[str] = Counter()
        for offer in (offer for offer in offers if not offer.is_table):
            for old in filter(offer.rivals, self.setting.holdings.within(offer.debate)):
                claimed.update(dict.fromkeys(old.sources, 0 if old.is_table else old.size))
        for name, size in claimed.items():
            source = self.setting.sources[name]
            is_other = (
                not source.inherited and name not in self.setting.present and source not in self.earlier
            )
            if is_other and source.format == self.file.format and most(size, source.speeches):
                self._rewritten.add(name)

    def _is_day(self, source: str) -> bool:
        """Whether it stands for a day's records in a version 1 store, which did not know their files."""
        return self.setting.sources[source].inherited and not self.setting.sources[source].format

    def _as_own_occasion(self, offer: DebatePart, twins: dict[DebatePart, DebatePart]) -> DebatePart:
        """A row with no date, debate or id is another speech than the same row in an unrelated file."""
        twin, key = twins.get(offer), offer.heading.key
        if not twin or offer.date or not offer.is_table or not _KEYED_BY_CONTENT.search(key):
            return offer
        if self._is_own(twin) or not self._kin.isdisjoint(twin.sources):
            return offer
        del twins[offer]
        for number in count(2):
            taken = [*self.setting.holdings.within(safe_id(f"{key} again {number}"))]
            if all(self._is_own(old) or self._kin & old.sources for old in taken):
                break
        offer = self.setting.staging.altered(offer, key=f"{key} again {number}")
        if twin := self._twin(offer):
            twins[offer] = twin
        return offer

    def _rivals(self, alike: Iterable[DebatePart]) -> dict[DebatePart, None]:
        holdings, new = self.setting.holdings, self._new
        claimed = (old for offer in new.offers for old in holdings.within(offer.debate) if old.rivals(offer))
        related = (old for name in sorted(self._kin) if new.offers for old in holdings.of(name))
        return dict.fromkeys(
            [*claimed, *alike, *(old for old in related if old.date in new.dates or not old.date)]
        )

    def _was_settled_with(self, old: DebatePart) -> bool:
        """Two files that are loaded together again stay as the user decided the first time."""
        related = self._new.successor(old) or not self._kin.isdisjoint(old.sources)
        is_table = old.is_table or self._new.offers[0].is_table if self._new.offers else False
        return bool(related) and is_table and self._is_present(old)

    def _is_present(self, old: DebatePart) -> bool:
        return any(source.id in self.setting.present for source in self._other_files(old))

    def _other_files(self, old: DebatePart) -> list[SourceRecord]:
        """The sources of a part that have a say of their own."""
        own = {each.id for each in (self.file, *self.earlier)}
        others = (self.setting.sources[name] for name in old.sources - own)
        return [source for source in others if source.places and not source.repeats]

    def _days_that_moved(self, olds: Iterable[DebatePart]) -> set[tuple[str, dt.date | None]]:
        """Per source, the days most of whose missing speeches are offered. A daily formula is not enough."""
        found: Counter[tuple[str, dt.date | None]] = Counter()
        missing: Counter[tuple[str, dt.date | None]] = Counter()
        for old in olds:
            speeches = [] if self._new.successor(old) else self._new.on_any_day(old)
            if self._is_own(old) or self._kin & old.sources or _is_distinctive(speeches):
                found.update({(name, old.date): len(speeches) for name in old.sources})
        for name in {name for name, _ in +found}:
            for old in self.setting.holdings.of(name):
                if old not in self.repeated and not self._new.successor(old):
                    missing[name, old.date] += old.size
        return {day for day in +found if most(found[day], missing[day])}

    def _is_retitled(self, old: DebatePart) -> bool:
        return most(len(self._new.on_its_day(old)), old.size)

    def _is_redated(self, old: DebatePart) -> bool:
        day_moved = any((name, old.date) in self._moved_days for name in old.sources)
        return day_moved and most(len(self._new.on_any_day(old)), old.size)

    def _judge_earlier_version(self, stale: list[DebatePart]) -> None:
        lost = []
        shared = sum(self._shared[each.id] for each in (self.file, *self.earlier))
        for old in stale:
            offer, is_reread = self._new.successor(old), self.file.id in old.sources
            # A namesake in another folder, or a file that has the part too, may well disagree.
            is_clear = not self._other_files(old) and (is_reread or self._is_overwritten(old))
            if offer and not (old.is_table or offer.is_table):
                self._keep_better(old, offer)
            elif offer and contains(offer, old):
                self._drop(old)
            elif offer:
                is_edit = is_reread or shared or speakers_of([old]) == speakers_of([offer])
                self._decide(old, conflicts.other_content, "replace" if is_clear and is_edit else None)
            elif not (self._is_retitled(old) or self._is_redated(old)):
                lost.append(old)
            elif old.is_table and not (is_reread or shared > 1 or self._is_retitled(old)):
                self._decide(old, conflicts.other_heading)
            elif self._new.has_all_of(old):
                self._drop(old)
            else:
                self._decide(old, conflicts.other_heading, "replace" if is_clear else None)
        if lost:
            self._judge_lost(lost, is_related=len(lost) < len(self._own()) or len(lost) < len(stale))

    def _is_overwritten(self, old: DebatePart) -> bool:
        here = set(self.file.places)
        return any(each.id in old.sources and not here.isdisjoint(each.places) for each in self.earlier)

    def _judge_lost(self, lost: list[DebatePart], is_related: bool) -> None:
        """The parts that an earlier version of the file had, and of which this one has next to nothing."""
        days = [day for day in self._dates if day]
        last = max((each.last_date or dt.date.max for each in self.earlier), default=dt.date.max)
        has_moved_on = days and max(days) > last and all(old.date and old.date < min(days) for old in lost)
        shares_days = any(old.date in self._dates for old in lost)
        for old in lost:
            usual: OnConflict | None = "add" if has_moved_on or not is_related else None
            if self.file.id in old.sources or self._other_files(old) or self._is_read_anew(old):
                usual = "replace"
            elif not (is_related or shares_days):
                continue
            if not self.setting.arbiter.replaces(self._described(conflicts.loss, old), usual):
                continue
            if self._other_files(old):
                for source in (self.file, *self.earlier):
                    self.setting.holdings.release(old, source.id)
            else:
                self._drop(old)

    def _judge_rival(self, old: DebatePart) -> None:
        new, offer = self._new, self._new.successor(old)
        is_superseded_export = old.exported_from and new.offers and not new.offers[0].exported_from
        if is_superseded_export and len(new.on_its_day(old)) == old.size:
            self._drop(old)
        elif not offer:
            self._judge_under_other_key(old)
        elif not (old.is_table or offer.is_table):
            self._keep_better(old, offer)
        elif old.debate in self._continued:
            self._kept.append(old)
        else:
            is_same = contains(offer, old) and contains(old, offer) and not self._is_present(old)
            is_mended = self._is_inherited_kin(old) and self._is_retitled(old) and offer.size >= old.size
            self._decide(old, conflicts.other_content, "replace" if is_same or is_mended else None)

    def _is_read_anew(self, old: DebatePart) -> bool:
        """Release 0.1.0 took this row for a debate, like the others, which now belong to larger ones."""
        sources = (self.setting.sources[name] for name in self._kin & old.sources - self._anchors)
        is_row = old.size == 1 and self._new.has_larger_debates
        return is_row and any(
            each.inherited and most(self._shared[each.id], each.speeches) for each in sources
        )

    def _is_inherited_kin(self, old: DebatePart) -> bool:
        return any(self.setting.sources[name].inherited for name in self._kin & old.sources)

    def _judge_under_other_key(self, old: DebatePart) -> None:
        new = self._new
        if not (new.offers and new.may_be_in_chamber_of(old)):
            return
        found, by_table = new.on_its_day(old), new.offers[0].is_table
        # A mended reader may spell every name in another way.
        same_people = new.has_a_speaker_of(old) or (self._is_inherited_kin(old) and len(found) > 1)
        if same_people and self._is_retitled(old):
            self._judge_on_same_day(old)
        elif same_people and self._is_redated(old) and (old.is_table or by_table):
            self._judge_on_other_day(old)
        elif same_people and found and by_table and self._kin & old.sources:
            self._kept.append(old)
        elif not found and self._may_be_reworded(old):
            self._decide(old, conflicts.loss, "replace" if self._is_read_anew(old) else None)

    def _judge_on_same_day(self, old: DebatePart) -> None:
        new, kin, is_present = self._new, self._kin & old.sources, self._is_present(old)
        found = new.on_its_day(old)
        # A table that names no debates says less than the one that does.
        is_split = old.size > 1 and not (new.has_larger_debates or self._is_inherited_kin(old))
        says_less = is_split or not old.is_table
        if kin and new.offers[0].is_table and (says_less or (is_present and new.has_all_of(old))):
            self._decide(old, conflicts.other_heading, "add")
        elif self._is_inherited_kin(old) or (kin and len(found) == old.size and not is_present):
            self._decide(old, conflicts.other_heading, "replace")
        elif kin or sum(length for _, _, length in found) >= DISTINCTIVE:
            self._decide(old, conflicts.other_heading)

    def _judge_on_other_day(self, old: DebatePart) -> None:
        new, kin = self._new, self._kin & old.sources
        is_anchored = not self._anchors.isdisjoint(kin)
        is_evident = _is_distinctive(new.on_any_day(old)) or any(self._shared[name] > 1 for name in kin)
        if is_anchored and old.is_table and new.has_all_of(old) and not self._is_present(old):
            self._drop(old)
        elif is_evident and (is_anchored or old.heading.title in new.titles):
            self._decide(old, conflicts.other_heading)

    def _may_be_reworded(self, old: DebatePart) -> bool:
        """A table that is mostly another one lacks a part of that, and has something else on the same day."""
        sources = (self.setting.sources[name] for name in self._kin & old.sources)
        is_version = any(most(self._shared[each.id], each.speeches) for each in sources)
        is_covered = old.date in self._new.dates or not old.date
        return is_version and old.is_table and is_covered and not self._is_present(old)

    def _drop_renumbered(self) -> None:
        """When an item of a sitting is struck, the later ones may each take the id of the one before."""
        names = {offer.summary.name for offer in self._new.offers} if not self.outdated else set()
        for name in sorted(self._rewritten):
            for old in self.setting.holdings.of(name):
                is_left = (
                    old not in self.repeated and old.summary.name in names and not self._new.successor(old)
                )
                if is_left and old.summary.name and self._is_retitled(old):
                    self._drop(old)

    def _keep_better(self, old: DebatePart, offer: DebatePart) -> None:
        """Of two versions the later stands. If they do not say which that is, the one loaded later does."""
        is_older = offer.heading.version < old.heading.version
        if is_older or (
            self._is_present(old)
            and (offer.heading.version, offer.size, offer.summary.digest)
            < (old.heading.version, old.size, old.summary.digest)
        ):
            self.outdated.append(offer)
        else:
            self._drop(old)

    def _described(self, kind: conflicts.Kind, old: DebatePart) -> DisagreementError:
        names = sorted(self.setting.sources[name].name for name in old.sources) or ["another file"]
        return kind(self.file.name, old, "an earlier version" if names[0] == self.file.name else names[0])

    def _decide(self, old: DebatePart, kind: conflicts.Kind, usual: OnConflict | None = None) -> None:
        if self.setting.arbiter.replaces(self._described(kind, old), usual):
            self._drop(old)
        elif self._new.successor(old) or self._is_retitled(old):
            self._kept.append(old)

    def _drop(self, old: DebatePart) -> None:
        self.setting.drop(old, self.file)


def _is_distinctive(speeches: list[Fingerprint]) -> bool:
    return len(speeches) > 2 and sum(length for _, _, length in speeches) >= DISTINCTIVE
