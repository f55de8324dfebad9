"""The user's word on who is meant by a printed name."""

import re
from collections.abc import Iterator

from mavenrank_loaders.customs.chairs import CHAIR, NOBODY, NOT_THE_CHAIR
from mavenrank_loaders.records import Alias, Record
from mavenrank_loaders.table_records.kinds import roster_format
from mavenrank_loaders.table_records.layouts import ALIASES
from mavenrank_loaders.table_records.people import person, seat_of, span_of
from mavenrank_loaders.tables import Table


def aliases(table: Table) -> Iterator[Record]:
    seen: dict[object, str] = {}
    for row in table:
        printed, speaker = row.label("printed"), row.label("speaker")
        if not (printed and speaker):
            raise row.error("an alias needs both the printed name and the speaker meant", "Fill in both.")
        bounds = (row.label("party"), seat_of(row), *span_of(row))
        if speaker.lower() in (CHAIR, NOT_THE_CHAIR, NOBODY):
            speaker = speaker.lower()
        elif re.fullmatch(r"\(.*\)", speaker):
            raise row.error(
                f"{speaker!r} means nothing", f"Write a name, {CHAIR}, {NOT_THE_CHAIR} or {NOBODY}."
            )
        subject = printed.casefold(), bounds, speaker in (CHAIR, NOT_THE_CHAIR)
        if seen.setdefault(subject, speaker) != speaker:
            raise row.error(
                f"{printed!r} is given a second meaning", "Tell the two apart by party, seat, start or end."
            )
        yield Alias(_as_stored(printed), _as_stored(speaker), *bounds)


def _as_stored(name: str) -> str:
    """A name as the corpus has it, where a mail address is known only by the id that stands for it."""
    stored = person(name)
    return stored.id or stored.name


FORMAT = roster_format("aliases", "A table of who is meant by a printed name", ALIASES, aliases)
