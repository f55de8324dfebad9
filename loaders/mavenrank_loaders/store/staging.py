"""A load's input, parked on disk.

All of it is read before anything is written, so a bad file changes nothing, and memory does not grow with it.
"""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import groupby

from mavenrank_cypher.errors import MavenRankError
from mavenrank_cypher.graph import Row
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.ids import safe_id
from mavenrank_loaders.records import Debate, Speech
from mavenrank_loaders.store import codec
from mavenrank_loaders.store.parts import joined, part_of

_TABLES = """
    PRAGMA journal_mode = OFF;
    CREATE TABLE content (speeches BLOB);
    CREATE TABLE pieces (debate TEXT, file TEXT, part TEXT, summary BLOB, content INTEGER);
    CREATE TABLE stored (debate TEXT, parts TEXT, attribution TEXT);
    CREATE TABLE plan (debate TEXT, parts BLOB, contents TEXT, attribution TEXT, changed INTEGER);
"""
_BY_DEBATE = """
    SELECT debate, NULL AS file, NULL AS part, parts, attribution, 0 AS piece FROM stored
    UNION ALL SELECT debate, file, part, summary, content, rowid FROM pieces
    ORDER BY debate, file, part, piece
"""


@dataclass(frozen=True, slots=True)
class Offer:
    """A part of a debate as one file has it."""

    part: Part
    file: str
    content: int


@dataclass(slots=True)
class Candidates:
    """What the graph and the input have under one debate's id."""

    id: str
    stored: list[Part] = field(default_factory=list)
    attribution: str | None = None
    offers: list[Offer] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Planned:
    """A debate as it will stand after the load."""

    id: str
    parts: list[Part]
    contents: list[int]
    """Per part, where its speeches are staged, or 0 if they are in the graph."""
    attribution: str | None
    """Who its speakers were when it was last written, as stored, or None if it is new."""
    changed: bool


class Staging:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.executescript(_TABLES)

    def add(self, debate: Debate, file: str) -> None:
        offer = self._offer(debate, file)
        row = (safe_id(debate.key), file, debate.part, codec.PARTS.to_bytes([offer.part]), offer.content)
        self._database.execute("INSERT INTO pieces VALUES (?, ?, ?, ?, ?)", row)

    def add_stored(self, rows: Iterable[Row]) -> None:
        self._database.executemany("INSERT INTO stored VALUES (:id, :parts, :attribution)", rows)

    def candidates(self) -> Iterator[Candidates]:
        for debate, rows in groupby(self._database.execute(_BY_DEBATE), lambda row: row[0]):
            candidates = Candidates(debate)
            for (file, _), group in groupby(rows, lambda row: row[1:3]):
                pieces = [(codec.PARTS.decode(row[3]), row[4]) for row in group]
                if file is None:
                    candidates.stored, candidates.attribution = pieces[0]
                else:
                    offers = [Offer(parts[0], file, content) for parts, content in pieces]
                    candidates.offers.append(self._joined(offers))
            yield candidates

    def add_planned(self, debate: Planned) -> None:
        contents = " ".join(map(str, debate.contents))
        row = (debate.id, codec.PARTS.to_bytes(debate.parts), contents, debate.attribution, debate.changed)
        self._database.execute("INSERT INTO plan VALUES (?, ?, ?, ?, ?)", row)

    def planned(self) -> Iterator[Planned]:
        for debate, parts, contents, attribution, changed in self._database.execute("SELECT * FROM plan"):
            yield Planned(
                debate, codec.PARTS.decode(parts), [*map(int, contents.split())], attribution, changed
            )

    def planned_count(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM plan").fetchone()[0])

    def speeches(self, content: int) -> tuple[Speech, ...]:
        rows = self._database.execute("SELECT speeches FROM content WHERE rowid = ?", (content,))
        return codec.SPEECHES.decode(rows.fetchone()[0])

    def _offer(self, debate: Debate, file: str) -> Offer:
        part, speeches = part_of(debate)
        return Offer(
            part, file, self._database.execute("INSERT INTO content VALUES (?)", (speeches,)).lastrowid or 0
        )

    def _joined(self, pieces: list[Offer]) -> Offer:
        if len(pieces) == 1:
            return pieces[0]
        records = [replace(piece.part.heading, speeches=self.speeches(piece.content)) for piece in pieces]
        return self._offer(joined(records), pieces[0].file)


@contextmanager
def open_staging() -> Iterator[Staging]:
    # Without a name SQLite makes a private file that vanishes with the process, even a killed one.
    database = sqlite3.connect("")
    try:
        yield Staging(database)
    except sqlite3.OperationalError as fault:
        raise MavenRankError(
            f"The input cannot be set aside in the temporary folder ({fault}).",
            "Free some space there, or set TMPDIR to a folder with room for the unpacked input.",
        ) from None
    finally:
        database.close()
