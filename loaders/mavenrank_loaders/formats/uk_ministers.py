"""mySociety's list of UK posts, which tells who is a minister where Hansard's files print no offices."""

import re
from collections import defaultdict
from collections.abc import Iterator

from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Office, Person, Record, Skipped
from mavenrank_loaders.tables import Layout, has_layout, read_table

_LAYOUT = Layout(
    "a list of UK posts",
    dict.fromkeys(["person_id", "source", "role", "start_date", "end_date"], ""),
    required=("person_id", "role", "start_date"),
    dates=("start_date", "end_date"),
)
_OF_GOVERNMENT = "datadotparl/governmentpost"
_MARKS = re.compile(rb"datadotparl/|publicwhip/moffice/")
_NO_MINISTER = re.compile(r"Church Estates|Private Secretary|Envoy|Champion", re.IGNORECASE)
"""Backbenchers hold these. They are model-labelled."""


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    table = read_table(source, _LAYOUT, options)
    if not table.has("source"):
        raise NotARecordError(
            source.name,
            "it lists UK posts, but has no field 'source' to tell the government's from the opposition's",
            "Load ministers-2010.json instead.",
        )
    offices: dict[str, list[Office]] = defaultdict(list)
    others = 0
    for row in table:
        person_id, post = row.label("person_id"), row.label("role")
        in_government = (row.label("source") or "").lower() == _OF_GOVERNMENT
        if person_id and post and in_government and not _NO_MINISTER.search(post):
            offices[person_id].append(Office(post.removeprefix("The "), *row.span("start_date", "end_date")))
        else:
            others += 1
    for person_id, held in offices.items():
        yield Person(person_id, (person_id,), authority=0, offices=tuple(held))
    if others:
        yield Skipped("posts that are not a minister's, such as seats on committees", others)


def _recognises(source: Source) -> bool:
    # Without the gaps of UTF-16 and the escapes of JSON.
    head = source.head.replace(b"\0", b"").replace(b"\\", b"")
    return bool(_MARKS.search(head)) and has_layout(source, _LAYOUT)


FORMAT = Format("uk-ministers", "UK ministers (mySociety's ministers-2010.json)", _recognises, read)
