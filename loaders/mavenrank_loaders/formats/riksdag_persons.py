"""Swerik's tables of the Riksdag's people, which give its records their names and parties."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Person, Record, Skipped, Term
from mavenrank_loaders.tables import Layout, Row, has_layout, read_table

_ID = {"person_id": "swerik_id, wiki_id"}
_NAMES = Layout(
    "a table of the Riksdag's names",
    _ID | {"name": "", "primary_name": ""},
    required=("person_id", "name", "primary_name"),
)
_PARTIES = Layout(
    "a table of the Riksdag's parties",
    _ID | dict.fromkeys(["start", "end", "party", "party_id"], ""),
    required=("person_id", "start", "party", "party_id"),
    dates=("start", "end"),
)
_OTHER = Layout("a table of the Riksdag's people", _ID, required=("person_id",))
_SWERIK_ID = re.compile(rb"\bi-[1-9A-HJ-NP-Za-km-z]{20,22}\b")


def _recognises(source: Source) -> bool:
    if has_layout(source, _NAMES):
        return True
    return has_layout(source, _PARTIES) or (_is_small_table_of_ids(source) and has_layout(source, _OTHER))


def _is_small_table_of_ids(source: Source) -> bool:
    """Whether a table has Swerik's ids but neither names nor speeches, as those of dates and posts do."""
    header = source.head.partition(b"\n")[0].lower()
    return bool(_SWERIK_ID.search(source.head)) and not re.search(rb"text|speech|body|content|name", header)


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    layout = next((each for each in (_NAMES, _PARTIES) if has_layout(source, each)), None)
    if layout is None:
        yield Skipped("Swerik's tables other than those of names and parties")
        return
    people: dict[str, list[Row]] = defaultdict(list)
    for row in read_table(source, layout, replace(options, columns={})):
        if id := row.label("person_id"):
            people[id].append(row)
        else:
            yield Skipped("roster rows that name no member")
    for id, rows in people.items():
        yield _named(id, rows) if layout is _NAMES else _in_parties(id, rows)


def _named(id: str, rows: list[Row]) -> Person:
    primary_first = sorted(rows, key=lambda row: not row.flag("primary_name"))
    name, *others = [name for row in primary_first if (name := row.label("name"))] or [id]
    return Person(name, (id,), other_names=tuple(each for each in others if " " in each))


def _in_parties(id: str, rows: list[Row]) -> Person:
    terms = tuple(Term(*row.span("start", "end"), party=row.label("party")) for row in rows)
    return Person(id, (id,), terms=terms, authority=0)


FORMAT = Format("riksdag-persons", "Swerik's tables of the Riksdag's names and parties", _recognises, _read)
