"""Congressional committee assignments and members, by Charles Stewart III and Jonathan Woon."""

from collections.abc import Iterator
from dataclasses import replace

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.stewart_woon.entries import LAYOUT, Entry, entry_of
from mavenrank_loaders.formats.stewart_woon.members import add_terms, commonest, members_of
from mavenrank_loaders.formats.stewart_woon.seats import seats_of
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record, Skipped
from mavenrank_loaders.tables import has_layout, read_table


def read(source: Source, options: ReadOptions) -> Iterator[Record]:
    # The columns are fixed, so `columns` is meant for another file of the load.
    table = read_table(source, LAYOUT, replace(options, columns={}))
    assignments = table.has("senior party member")
    if assignments and not table.has("committee code"):
        raise InputError(source.name, "these assignments lack the column 'Committee Code'", "Restore it.")
    entries = []
    for row in table:
        if entry := entry_of(row):
            entries.append(entry)
        else:
            yield Skipped("roster rows that name no member")
    chamber = commonest(map(_chamber, entries))
    if chamber is None:
        raise InputError(source.name, "the roster lists no members", "Download it again.")
    members = members_of(entries, chamber)
    add_terms(members, chamber)
    # The assignments misspell a few names that the list of members has right.
    yield from (member.person(authority=0 if assignments else 1) for member in members)
    if assignments:
        yield from seats_of(members, chamber)


def _chamber(entry: Entry) -> str:
    code, office = entry.row.integer("committee code"), entry.row.integer("office")
    senate = (
        code in range(300, 500) or office in (4, 5, 6) or entry.row.label("district") in ("81", "82", "83")
    )
    return "Senate" if senate else "House"


FORMAT = Format(
    "stewart-woon",
    "Stewart and Woon's congressional committee assignments and members",
    lambda source: has_layout(source, LAYOUT),
    read,
)
