"""What only the whole table shows. One pass collects it and keeps no text."""

from array import array
from collections.abc import Iterator

import numpy as np

from mavenrank_loaders.records import Printed
from mavenrank_loaders.table_records.people import name_of, person, printed_of
from mavenrank_loaders.table_records.places import Place, place_of, post_id, titled
from mavenrank_loaders.tables import Row, Table
from mavenrank_loaders.tables.cells import key_of

_SORTED_BY_CHANCE = 5


class Survey:
    def __init__(self, table: Table) -> None:
        self.people: dict[str, Printed] = {}
        """By name and by id, for the `interrupts` column."""
        self.parents: dict[str, str] = {}
        self.heads: dict[str, Place] = {}
        """Where each thread starts, by its key, and each post that answers none, by its id."""
        self._names: set[str | None] = set()
        self._called_speaker: set[str | None] = set()
        self._changes_of_debate = self._rises = self._falls = 0
        debates, turns, contents, ids = array("q"), array("q"), array("q"), array("q")
        last = "", ""
        for row in speech_rows(table):
            place, name = place_of(row), name_of(row) or row.label("surname") or row.label("speaker_id") or ""
            self._note_speaker(row, name)
            self._note_post(row, place)
            self._note_order(last, last := (place.key, name))
            if place.key:
                debates.append(hash(place.key))
                position = row.integer("position")
                turns.append(hash((place.key, -len(turns) - 9 if position is None else position)))
            else:
                contents.append(hash(content_of(row)))
                ids.append(hash(row.label("id")))
        self.repeated_contents, self.repeated_ids = _repeated(contents), _repeated(ids)
        repeated = _repeated(turns)
        self.misnumbered = {debate for debate, turn in zip(debates, turns, strict=True) if turn in repeated}
        """The hashes of the debates in which a `position` recurs, so that it is no order."""
        self._debates = len(np.unique(debates))
        self.is_forum = bool(self.parents) or table.has("thread")

    @property
    def in_order(self) -> bool:
        """Whether the rows seem to follow the proceedings: neither shuffled nor sorted by speaker."""
        by_speaker = self._rises > _SORTED_BY_CHANCE and not self._falls
        return self._changes_of_debate <= 2 * self._debates and not by_speaker

    @property
    def everyone_is_a_speaker(self) -> bool:
        """Whether the role "speaker" is the ordinary one, and not that of the Speaker of the House."""
        return 2 * len(self._called_speaker) > len(self._names)

    def meet(self, printed: Printed) -> None:
        self.people.update((each.casefold(), printed) for each in (printed.id, printed.name) if each)

    def meant_by(self, named: str) -> Printed | None:
        """By id, by name, or by a surname that only one speaker has."""
        name = person(named)
        key = (name.id or name.name).casefold()
        if key not in self.people:
            alike = {
                each.name: each for each in self.people.values() if each.name.casefold().endswith(f" {key}")
            }
            return next(iter(alike.values())) if len(alike) == 1 else None
        return self.people[key]

    def root_of(self, post: str) -> str:
        line = {post: None}
        while (parent := self.parents.get(post)) is not None:
            if parent in line:
                posts = list(line)
                parent = min(posts[posts.index(parent) :])
                del self.parents[parent]
                return self.root_of(parent)
            line[post := parent] = None
        self.parents.update((each, post) for each in line if each != post)
        return post

    def _note_speaker(self, row: Row, name: str) -> None:
        if row.table.has("interrupts") and (printed := printed_of(row)):
            self.meet(printed)
        if role := row.label("role"):
            self._names.add(name)
            if key_of(role) == "speaker":
                self._called_speaker.add(name)

    def _note_post(self, row: Row, place: Place) -> None:
        parent, post = post_id(row, "reply_to"), post_id(row, "id")
        if parent and parent not in (post, "-1"):
            self.parents[post or ""] = parent
        elif post and row.table.has("reply_to") and not row.table.has("thread"):
            self.heads[post] = titled(place, row)
        if place.key.startswith("thread "):
            head = self.heads.get(place.key)
            if not head or (place.date and (not head.date or place.date < head.date)):
                self.heads[place.key] = titled(place, row)

    def _note_order(self, before: tuple[str, str], now: tuple[str, str]) -> None:
        if before[0] != now[0]:
            self._changes_of_debate += bool(now[0])
        else:
            self._rises += before[1].casefold() < now[1].casefold()
            self._falls += before[1].casefold() > now[1].casefold()


def speech_rows(table: Table) -> Iterator[Row]:
    """Without the rows of units or notes that spreadsheets have, which hold no speech."""
    return (row for row in table if any(map(row.text, ("speaker", "speaker_id", "surname", "id", "text"))))


def content_of(row: Row) -> str:
    return " ".join(row.label(column) or "" for column in ("speaker", "speaker_id", "surname", "text"))


def _repeated(hashes: "array[int]") -> set[int]:
    values, counts = np.unique(hashes, return_counts=True)
    return set(values[counts > 1].tolist())
