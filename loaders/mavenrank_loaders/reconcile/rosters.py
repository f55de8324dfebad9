"""Which rosters a corpus has after a load."""

from collections.abc import Collection, Iterable
from itertools import count

from mavenrank_loaders.reconcile.decisions import Answer, OnConflict, Reason, question
from mavenrank_loaders.reconcile.draft import Draft
from mavenrank_loaders.storage.roster import Roster, subject_of
from mavenrank_loaders.storage.sources import SourceRecord


def replaced_rosters(
    corpus: Draft, file: SourceRecord, roster: Roster | None, earlier: Collection[str], answer: Answer
) -> list[SourceRecord]:
    """Gives the sources whose roster a file replaces: its earlier versions, and namesakes that are alike."""
    if not (roster or file.speeches_read):
        return []
    new, replaced = roster or Roster(file.file_name), []
    for source in corpus.sources.values() if roster else map(corpus.sources.__getitem__, sorted(earlier)):
        if source.id in corpus.in_load or not (old := corpus.rosters.get(source.roster or "")):
            continue
        if old.as_of and new.as_of:
            replaced += [source] if _is_outdated(old, new) else []
            continue
        usual: OnConflict | None = "add"
        if source.id not in earlier:
            if source.file_name != file.file_name or source.speeches or not are_alike(old, new):
                continue
        elif roster or source.speeches_read:
            # Seats of other times than before may correct a wrong year as well as add the next one.
            before, now = ({(seat.period, seat.start) for seat in each.memberships} for each in (old, new))
            usual = None if before and now and before.isdisjoint(now) else "replace"
        cause = f"{file.name}: it no longer has the entries that {source.name} had when it was loaded."
        if set(old) <= set(new) or answer(question(cause, Reason.GONE), usual) == "replace":
            replaced.append(source)
    return replaced


def _is_outdated(old: Roster, new: Roster) -> bool:
    """Tells whether a copy of a parliament's list makes another needless. Each has the seats of one term."""
    before, now = ({seat.period for seat in each.memberships} for each in (old, new))
    is_later = bool(old.as_of and new.as_of and old.as_of <= new.as_of)
    return is_later and before <= now and _ids(old) <= _ids(new)


def _ids(roster: Roster) -> set[tuple[str, ...]]:
    return {person.ids for person in roster.people}


def are_alike(one: Roster, other: Roster) -> bool:
    """Tells whether at least half of each roster is about the people, seats or periods of the other."""
    subjects, others = set(map(subject_of, one)), set(map(subject_of, other))
    return 2 * len(subjects & others) >= max(len(subjects), len(others))


def put_roster(
    corpus: Draft, file: SourceRecord, roster: Roster | None, replaced: Iterable[SourceRecord]
) -> None:
    """Puts a file's roster into the node of one that it replaces, or else into a new one."""
    freed = []
    for source in (file, *replaced):
        if source.roster:
            freed.append(source.roster)
            corpus.rosters.pop(source.roster, None)
            source.roster = None
    if roster and any(roster):
        names = (f"{file.places[0]}-{number}" if number else file.places[0] for number in count())
        file.roster = freed[0] if freed else next(name for name in names if name not in corpus.rosters)
        corpus.rosters[file.roster] = roster


def let_later_rosters_win(corpus: Draft) -> None:
    """Drops from each roster what one of the load's says otherwise. Among those, the last by name wins."""
    owners = {each.roster: each for each in corpus.sources.values() if each.roster}
    loaded = {name for name in corpus.rosters if name in owners and owners[name].id in corpus.in_load}
    rosters = {name: roster for name, roster in corpus.rosters.items() if name not in loaded}
    for name in sorted(loaded, key=lambda name: (corpus.rosters[name].name, name)):
        later = corpus.rosters[name]
        corrected = {other: roster.corrected_by(later) for other, roster in rosters.items()}
        owners[name].note_replaced(
            owner
            for other, owner in owners.items()
            if other in rosters and corrected[other] != rosters[other]
        )
        rosters = corrected | {name: later}
    corpus.rosters = {name: roster for name, roster in rosters.items() if any(roster)}
