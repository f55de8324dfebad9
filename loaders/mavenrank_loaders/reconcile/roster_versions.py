"""Which rosters a corpus has after a load, and which source each belongs to."""

from dataclasses import dataclass, field
from itertools import count

from mavenrank_loaders.reconcile import conflicts
from mavenrank_loaders.reconcile.conflicts import OnConflict
from mavenrank_loaders.reconcile.likeness import most
from mavenrank_loaders.reconcile.setting import Setting
from mavenrank_loaders.storage.roster import Roster, subject_of, with_files
from mavenrank_loaders.storage.sources import SourceRecord


@dataclass
class RosterPlan:
    rosters: dict[str, Roster]
    """By the id of their node, which a later version of a file takes over."""
    sources: dict[str, SourceRecord]
    _files: dict[str, Roster] = field(default_factory=dict)

    def take(
        self, file: SourceRecord, roster: Roster | None, earlier: list[SourceRecord], setting: Setting
    ) -> None:
        """A roster takes the place of its earlier versions. `earlier` gains those that lay elsewhere."""
        if roster is None:
            self.remove(file)
            if not file.speeches_read:
                return
        new = roster or Roster(file.file_name)
        moved = [
            source
            for source in (self.sources.values() if roster else ())
            if source.roster and source.id not in setting.present and source not in earlier
            if self._has_moved(source, file, new)
        ]
        for source in (*earlier, *moved):
            if (old := self.rosters.get(source.roster or "")) is None:
                continue
            usual = _usual(old, new) if source.inherited or source not in moved else "add"
            if roster is None and not source.speeches_read:
                usual = "add"
            conflict = conflicts.other_roster(file.name, source.name)
            if set(old) <= set(new) or setting.arbiter.replaces(conflict, usual):
                file.roster = file.roster or source.roster
                self.remove(source)
                earlier += [source] if source in moved else []
        if any(new):
            file.roster = file.roster or self._free_id(file.places[0])
            self._files[file.roster] = new
        else:
            self.remove(file)

    def remove(self, source: SourceRecord) -> None:
        self.rosters.pop(source.roster or "", None)
        source.roster = None

    def close(self) -> None:
        """Where the load's files contradict others, they win."""
        before = self.rosters | self._files
        self.rosters = with_files(self.rosters, self._files)
        owners = [source for source in self.sources.values() if source.roster]
        for loser in (
            each for each in owners if before.get(each.roster or "") != self.rosters.get(each.roster or "")
        ):
            old = before[loser.roster or ""]
            for file in owners:
                if (
                    file is not loser
                    and (new := self._files.get(file.roster or ""))
                    and old.corrected_by(new) != old
                ):
                    file.note_replaced([loser])
        for source in owners:
            source.roster = source.roster if source.roster in self.rosters else None

    def size_of(self, source: SourceRecord) -> int:
        return sum(1 for _ in self.rosters.get(source.roster or "", ()))

    def _has_moved(self, source: SourceRecord, file: SourceRecord, new: Roster) -> bool:
        old = self.rosters.get(source.roster or "")
        is_namesake = source.file_name == file.file_name
        if old is None or source.speeches or not (is_namesake or source.inherited):
            return False
        before, now = set(map(subject_of, old)), set(map(subject_of, new))
        if not is_namesake:
            return set(old) == set(new)
        return 2 * len(before & now) >= max(len(before), len(now)) and (
            not source.inherited or most(len(before & now), len(before))
        )

    def _free_id(self, place: str) -> str:
        names = (f"{place}-{number}" if number else place for number in count())
        return next(name for name in names if name not in self.rosters and name not in self._files)


def _usual(old: Roster, new: Roster) -> OnConflict | None:
    """Seats of other times than before may correct a wrong year as well as add the next one."""
    before, now = ({(seat.period, seat.start) for seat in each.memberships} for each in (old, new))
    return None if before and now and before.isdisjoint(now) else "replace"
