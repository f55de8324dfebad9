"""What only the whole table shows. One pass collects it and keeps no text."""

import re
from collections import Counter

from mavenrank_loaders.records import Printed
from mavenrank_loaders.table_records.people import person
from mavenrank_loaders.table_records.places import Place, titled
from mavenrank_loaders.table_records.sequence import Fingerprints, RowSequence
from mavenrank_loaders.table_records.turns import Stretch, Stretches, Turn, Who
from mavenrank_loaders.tables import Table
from mavenrank_loaders.tables.cells import key_of

_TO_THE_CHAIR = re.compile(r"\b(?:Mr\.?|Madam) (?:Deputy )?(?:Speaker|President|Chair(?:man)?)\b(?![’']s)")
_OPENING_CHARACTERS = 200


class Survey:
    def __init__(self, table: Table, stretches: Stretches) -> None:
        self.people: dict[str, Printed] = {}
        """By name and by id."""
        self.parents: dict[str, str] = {}
        self.heads: dict[str, Place] = {}
        """Where each thread starts, by its key, and each post that answers none, by its id."""
        self._table = table
        self._who: set[Who] = set()
        self._openings: Counter[tuple[bool, bool]] = Counter()
        self._replies = 0
        rows = Fingerprints()
        for stretch in stretches:
            rows.add(stretch)
            self._note(stretch)
        self.rows = RowSequence(rows)
        self.has_threads = bool(self.parents) or table.has("thread")
        self.share_of_replies = self._replies / max(len(self.rows.copies), 1)
        names = {who.cells for who in self._who if who.role}
        called = {who.cells for who in self._who if key_of(who.role or "") == "speaker"}
        self.everyone_is_a_speaker = 2 * len(called) > len(names)
        """Whether the role "speaker" is the ordinary one, and not that of the Speaker of the House."""

    @property
    def flagged_address_the_chair(self) -> bool:
        """Whether `chair` marks people who address the chair as others do, such as a committee's chair."""
        flagged, others = ([self._openings[flag, does] for does in (True, False)] for flag in (True, False))
        often = flagged[0] > 1 and 20 * flagged[0] > sum(flagged)
        return often and 2 * flagged[0] * sum(others) >= others[0] * sum(flagged)

    def meet(self, printed: Printed) -> None:
        self.people.update((each.casefold(), printed) for each in (printed.id, printed.name) if each)

    def meant_by(self, named: str) -> Printed | None:
        """The speaker who has this id or name, or the only one with this surname."""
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

    def _note(self, stretch: Stretch) -> None:
        for who in dict.fromkeys(stretch.who):
            self._who.add(who)
            if who.speaker:
                self.meet(who.speaker)
        if any(who.flagged for who in stretch.who):
            self._openings.update(
                (who.flagged, _TO_THE_CHAIR.search(text, 0, _OPENING_CHARACTERS) is not None)
                for who, text in zip(stretch.who, stretch.texts(), strict=True)
            )
        if self._table.has("reply_to") or self._table.has("thread"):
            for turn in stretch.turns():
                self._note_post(turn)

    def _note_post(self, turn: Turn) -> None:
        place = turn.place
        if turn.reply_to and turn.reply_to not in (turn.id, "-1"):
            self.parents[turn.id or ""] = turn.reply_to
            self._replies += 1
        elif turn.id and not self._table.has("thread"):
            self.heads[turn.id] = titled(place, turn.text)
        if place.key.startswith("thread "):
            head = self.heads.get(place.key)
            if not head or (place.date and (not head.date or place.date < head.date)):
                self.heads[place.key] = titled(place, turn.text)
