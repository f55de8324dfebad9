"""From the rows of a table of speeches to debates. The table may be a file or a DataFrame."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Debate, Floor, Printed, Record, Role, Skipped, Speech
from mavenrank_loaders.table_records.layouts import ALIASES, MEMBERSHIPS
from mavenrank_loaders.table_records.meaning import as_meant, converts
from mavenrank_loaders.table_records.people import name_of, person, printed_of, role_of
from mavenrank_loaders.table_records.places import Place, opening_words, place_of, post_id, titled
from mavenrank_loaders.table_records.survey import Survey, content_of, speech_rows
from mavenrank_loaders.table_records.words import spoken, written
from mavenrank_loaders.tables import Row, Table
from mavenrank_loaders.tables.cells import flag_of, key_of

_HELD_ROWS = 5_000


def debates_of(table: Table, titles: Mapping[str, str] | None = None) -> Iterator[Record]:
    """A debate may come in several pieces with one key. `titles` are those of threads, by their id."""
    _check_chosen(table)
    table = as_meant(table)
    reader = _RowReader(table, Survey(table), titles or {})
    held: dict[str, tuple[Place, list[Speech]]] = {}
    for count, row in enumerate(speech_rows(table), 1):
        place, speech = reader.read(row)
        held.setdefault(place.key, (place, []))[1].append(speech)
        if count % _HELD_ROWS == 0:
            yield from _pieces(held)
            held = {}
    yield from _pieces(held)
    yield from (Skipped(reason, count) for reason, count in reader.left_out.items() if count)
    if unread := table.unread():
        yield Skipped(f"columns of a table that were not read ({', '.join(unread[:20])})", len(unread))


def _check_chosen(table: Table) -> None:
    for ours, theirs in table.chosen.items():
        if not any(ours in layout.synonyms for layout in (table.layout, MEMBERSHIPS, ALIASES)):
            raise MavenRankError(
                f"`columns=` cannot name {ours!r}.", f"Choose from {', '.join(table.layout.synonyms)}."
            )
        if theirs and ours in table.layout.synonyms and key_of(table.heading(ours) or "") != key_of(theirs):
            raise NotARecordError(
                table.name, f"it has no column {theirs!r}, and {table.columns_found}", "Correct `columns=`."
            )


def _pieces(held: Mapping[str, tuple[Place, list[Speech]]]) -> Iterator[Debate]:
    for place, speeches in held.values():
        if all(speech.position is not None for speech in speeches):
            speeches.sort(key=lambda speech: speech.position or 0)
        key, title, date, period, chamber = place
        yield Debate(key, title or "Untitled", tuple(speeches), date, period, chamber, key_may_clash=True)


@dataclass
class _RowReader:
    table: Table
    survey: Survey
    titles: Mapping[str, str]
    left_out: Counter[str] = field(default_factory=Counter)
    _copies: Counter[str] = field(default_factory=Counter)

    def read(self, row: Row) -> tuple[Place, Speech]:
        survey, own = self.survey, place_of(row)
        speaker, name = self._speaker(row), name_of(row)
        words = (written if survey.is_forum else spoken)(row.text("text"), speaker.name if speaker else "")
        self.left_out["other people's words and inserted documents inside a table's speech"] += words.left_out
        place = self._thread(row, own) if survey.is_forum else own
        if not place.key:
            place = place._replace(key=self._own_key(row, place), title=opening_words(words.text))
        role = self._role(row, name, words.office)
        misnumbered = hash(own.key) in survey.misnumbered
        self.left_out["positions that recur within a debate, and so give no order"] += misnumbered
        position = None if misnumbered else row.integer("position")
        if self.table.has("interrupts"):
            floor, interrupts = self._marked(row, role, speaker)
            self.left_out["interruptions in rows that name no debate"] += (
                floor is Floor.WITHIN and not own.key
            )
        else:
            ordered = position is not None if self.table.has("position") else survey.in_order
            floor, interrupts = Floor.UNMARKED if ordered and not survey.is_forum else Floor.TAKES, None
        return place, Speech(
            speaker,
            words.text,
            role,
            floor,
            id=post_id(row, "id"),
            date=own.date if own.date != place.date else None,
            position=position,
            label=None if speaker else _label(row, name),
            topic=row.category("topic"),
            interrupts=interrupts,
            reply_to=post_id(row, "reply_to"),
        )

    def _speaker(self, row: Row) -> Printed | None:
        speaker = printed_of(row)
        if speaker and not speaker.id and self.table.has("thread"):
            # User names that differ only in case or punctuation are different people.
            return replace(speaker, id=speaker.name)
        return speaker

    def _role(self, row: Row, name: str | None, office: str | None) -> Role:
        stated = row.label("role") or office
        if stated and self.survey.everyone_is_a_speaker and key_of(stated) == "speaker":
            stated = None
        if row.flag("chair"):
            return Role.CHAIR
        return role_of(stated, None if self.survey.is_forum else name)

    def _marked(self, row: Row, role: Role, speaker: Printed | None) -> tuple[Floor, Printed | None]:
        """`interrupts` names a speaker, or is a flag. Of namesakes it means the one who spoke last."""
        named = row.label("interrupts")
        target = self.survey.meant_by(named) if named else None
        if speaker:
            self.survey.meet(speaker)
        if role is Role.CHAIR:
            return Floor.ASIDE, None
        if target or not named:
            return Floor.WITHIN if target else Floor.TAKES, target
        if converts(flag_of, named):
            return Floor.WITHIN if flag_of(named) else Floor.TAKES, None
        # A roster may still know the name as another spelling of a speaker's.
        return Floor.WITHIN, person(named)

    def _thread(self, row: Row, place: Place) -> Place:
        """A reply belongs where its thread started, however many days later it came."""
        if thread := post_id(row, "thread"):
            head = self.survey.heads.get(place.key, place)
            return head._replace(title=self.titles.get(thread) or head.title)
        post = post_id(row, "id") or post_id(row, "reply_to")
        if post is None:
            return place
        root = self.survey.root_of(post)
        head = self.survey.heads.setdefault(root, titled(place, row))
        return head._replace(key=head.key or f"thread {root}")

    def _own_key(self, row: Row, place: Place) -> str:
        source_id, content = row.label("id"), content_of(row)
        when = place.date or place.period or ""
        if source_id and hash(source_id) not in self.survey.repeated_ids:
            return f"{when} row {source_id}".strip()
        key = f"{when} {digest(content, 16)}".strip()
        if hash(content) not in self.survey.repeated_contents:
            return key
        self._copies[key] += 1
        return key if self._copies[key] == 1 else f"{key} {self._copies[key]}"


def _label(row: Row, name: str | None) -> str | None:
    label = name or " ".join(filter(None, (row.label("given"), row.label("surname"))))
    return person(label).name if label else None
