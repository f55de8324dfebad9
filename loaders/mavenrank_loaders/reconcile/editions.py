"""Official records that the corpus has under other ids: in another format, or before a correction."""

import datetime as dt
from collections.abc import Collection, Iterator, Sequence

from mavenrank_loaders.reconcile import conflicts
from mavenrank_loaders.reconcile.likeness import DISTINCTIVE, most, speakers_of
from mavenrank_loaders.reconcile.setting import Setting
from mavenrank_loaders.storage.parts import DebatePart
from mavenrank_loaders.storage.sources import SourceRecord


def without_other_editions(
    setting: Setting, file: SourceRecord, offers: Sequence[DebatePart]
) -> list[DebatePart]:
    """The offers that are left once each debate has one edition. Stored ones that give way are removed."""
    own = [offer for offer in offers if not offer.is_table]
    for old in [*_before_correction(setting, file, own)]:
        setting.drop(old, file)
    days = sorted({each.date for each in own if each.date}) if setting.has_several_formats else []
    others = [
        old
        for day in days
        for old in _records_on(setting, day)
        if all(setting.sources[name].format != file.format for name in old.sources)
    ]
    if not (repeated := _mostly_in(own, others)):
        return list(offers)
    for old in _mostly_in(others, own):
        conflict = conflicts.other_format(file.name, old, setting.sources[min(old.sources)].name)
        # Of two editions in one load the first stands, or else each load would swap them.
        if old.sources.isdisjoint(setting.present) and setting.arbiter.replaces(conflict, "add"):
            others.remove(old)
            setting.drop(old, file)
    repeated = _mostly_in(repeated, others)
    return [offer for offer in offers if offer not in repeated]


def _records_on(setting: Setting, day: dt.date | None) -> Iterator[DebatePart]:
    """What release 0.1.0 loaded has no known format, and is recognised like a table."""
    for old in setting.holdings.on(day):
        if not (old.is_table or any(setting.sources[name].inherited for name in old.sources)):
            yield old


def _before_correction(
    setting: Setting, file: SourceRecord, offers: Sequence[DebatePart]
) -> Iterator[DebatePart]:
    """A page of the Congressional Record is keyed by its first words. Its name outlasts their change."""
    if len(offers) != 1 or (offer := offers[0]).summary.name:
        return
    for old in _records_on(setting, offer.date):
        is_alike = old.heading.title == offer.heading.title and old.debate != offer.debate
        sources = (setting.sources[name] for name in old.sources)
        is_earlier = all(
            each.file_name == file.file_name and each.id not in setting.present for each in sources
        )
        if is_alike and is_earlier and not speakers_of([old]).isdisjoint(speakers_of([offer])):
            yield old


def _mostly_in(parts: Collection[DebatePart], others: Collection[DebatePart]) -> dict[DebatePart, None]:
    """By length, since editions differ most in the chair's short turns. Shared formulas show nothing."""
    openings = {(each.date, opening) for each in others for opening in each.openings}
    shared = {
        part: sum(length for opening, _, length in part.fingerprints if (part.date, opening) in openings)
        for part in (parts if openings else ())
    }
    found = [part for part in shared if most(shared[part], sum(length for *_, length in part.fingerprints))]
    return dict.fromkeys(found if sum(shared[part] for part in found) >= DISTINCTIVE else ())
