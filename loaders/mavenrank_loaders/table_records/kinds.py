"""Which kind of table a file is."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record
from mavenrank_loaders.table_records.layouts import ALIASES, MEMBERSHIPS, PERIODS, SPEAKERS, SPEECHES
from mavenrank_loaders.table_records.people import printed_of
from mavenrank_loaders.table_records.speeches import debates_of
from mavenrank_loaders.tables import Layout, Table, has_layout, read_table
from mavenrank_loaders.tables.cells import key_of

_OF_SPEECHES = re.compile("date|debate.*|agenda.*|topic|interrupts|replyto")
_MAY_BE_TEXT = re.compile(
    ".*(speech|text|words).*|said|(quote|statement|remark|comment|sentence|line|post)s?|rede"
)
_OF_PEOPLE = re.compile("gender|sex|age|born|.*birth.*|dob|region|ethnicity|race|religion|occupation")
_PROSE = re.compile(r"( \S+){5}| \S+[a-z]{3}[.?!]$")
_MAY_BE_PROSE = re.compile(
    "bio.*|notes?|description|occupation|profession|education|title|office|role|position"
)


def layout_of(source: Source) -> Layout | None:
    """The kind of table that a file is, or None if its columns alone do not tell."""
    for layout in (SPEECHES, ALIASES, MEMBERSHIPS):
        if has_layout(source, layout):
            return layout
    people, periods = (_opened(source, layout) for layout in (SPEAKERS, PERIODS))
    if people and _has_personal_columns(people) and _has_a_row_per_person(people):
        return SPEAKERS
    return PERIODS if periods and len(periods.unread()) < 2 else None


def _opened(source: Source, layout: Layout) -> Table | None:
    try:
        return read_table(source, layout)
    except InputError:
        return None


def _has_personal_columns(table: Table) -> bool:
    others = [key_of(name) for name in table.unread()]
    heading = key_of(table.heading("speaker") or table.heading("speaker_id") or "")
    if any(map(_OF_SPEECHES.fullmatch, others)):
        return False
    if any(map(_OF_PEOPLE.fullmatch, others)):
        return True
    personal = any(map(table.has, ("party", "seat", "surname"))) or (others and heading not in ("name", "id"))
    return bool(personal) and not any(map(_MAY_BE_TEXT.fullmatch, others))


def _has_a_row_per_person(table: Table) -> bool:
    """Whether the rows list people once each and hold no prose, unlike speeches under an odd heading."""
    try:
        rows = table.first_rows
    except InputError:
        # Reading it will name the damage.
        return True
    prose = Counter(
        name
        for row in rows
        for name, value in row.others().items()
        if not _MAY_BE_PROSE.fullmatch(key_of(name)) and _PROSE.search(value)
    )
    once_each = table.has("start") or table.has("end") or 4 * len(set(map(printed_of, rows))) >= 3 * len(rows)
    return once_each and all(3 * count < len(rows) for count in prose.values())


def roster_format(
    name: str, description: str, layout: Layout, records: Callable[[Table], Iterator[Record]]
) -> Format:
    def read(source: Source, options: ReadOptions) -> Iterator[Record]:
        # A file is recognised without the options, and `columns` may show it to hold speeches after all.
        if "text" in options.columns and has_layout(source, SPEECHES, options.columns):
            return debates_of(read_table(source, SPEECHES, options))
        table = read_table(source, layout, options)
        table.check_filled()
        return chain(records(table), table.understood())

    return Format(name, description, lambda source: layout_of(source) is layout, read, generic=True)
