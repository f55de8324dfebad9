"""Which rosters a corpus has after a load."""

from collections.abc import Collection, Iterator, Mapping

from mavenrank_loaders.reconcile.decisions import Answer, OnConflict, Reason, question
from mavenrank_loaders.storage.roster import Roster, subject_of
from mavenrank_loaders.storage.sources import SourceRecord, Sources

Rosters = Mapping[str, Roster]
"""By the id of their node, which a later version of a file takes over."""


def replaced_by_roster(
    file: SourceRecord,
    roster: Roster | None,
    earlier: Collection[str],
    sources: Sources,
    rosters: Rosters,
    answer: Answer,
) -> Iterator[SourceRecord]:
    """Gives the sources whose roster a file replaces: its earlier versions, and namesakes that are alike.

    `sources` are those that are not in the load.
    """
    new = roster or Roster(file.file_name)
    for source in sources.values():
        if not (old := rosters.get(source.roster or "")):
            continue
        usual: OnConflict | None = "add"
        if source.id not in earlier:
            is_namesake = roster and source.file_name == file.file_name and not source.speeches
            if not (is_namesake and are_alike(old, new)):
                continue
        elif roster or source.speeches_read:
            # Seats of other times than before may correct a wrong year as well as add the next one.
            before, now = ({(seat.period, seat.start) for seat in each.memberships} for each in (old, new))
            usual = None if before and now and before.isdisjoint(now) else "replace"
        cause = f"{file.name}: it no longer has the entries that {source.name} had when it was loaded."
        if set(old) <= set(new) or answer(question(cause, Reason.GONE), usual) == "replace":
            yield source


def are_alike(one: Roster, other: Roster) -> bool:
    """Tells whether at least half of each roster is about the people, seats or periods of the other."""
    subjects, others = set(map(subject_of, one)), set(map(subject_of, other))
    return 2 * len(subjects & others) >= max(len(subjects), len(others))


def merged(stored: Rosters, loaded: Rosters) -> tuple[dict[str, Roster], list[tuple[str, str]]]:
    """Gives all rosters, where the one loaded later wins, and the pairs of a winner's and a loser's id."""
    rosters = {name: roster for name, roster in stored.items() if name not in loaded}
    corrections = []
    for name, later in sorted(loaded.items(), key=lambda item: (item[1].name, item[0])):
        corrected = {other: roster.corrected_by(later) for other, roster in rosters.items()}
        corrections += [(name, other) for other in rosters if corrected[other] != rosters[other]]
        rosters = corrected | {name: later}
    return {name: roster for name, roster in rosters.items() if any(roster)}, corrections
