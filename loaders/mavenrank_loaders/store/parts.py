"""The parts that a debate is made of, and which version of each one stands."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from mavenrank_loaders.identity.summaries import Appearance, Part, heckler_of
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Debate, Printed
from mavenrank_loaders.store import codec

OnConflict = Literal["replace", "add"]


def part_of(debate: Debate) -> tuple[Part, bytes]:
    """A record's summary, and its speeches as JSON."""
    counts: Counter[tuple[Printed, dt.date | None]] = Counter()
    for speech in debate.speeches:
        date = speech.date or debate.date
        if speech.speaker:
            counts[speech.speaker, date] += 1
        if speech.interrupts:
            counts[speech.interrupts, date] += 0
    appearances = tuple(Appearance(printed, date, count) for (printed, date), count in counts.items())
    hecklers = dict.fromkeys(
        (printed, speech.date or debate.date)
        for speech in debate.speeches
        for printed in map(heckler_of, speech.heckles)
        if printed
    )
    content = codec.SPEECHES.to_bytes(debate.speeches)
    return Part(
        replace(debate, speeches=()),
        len(debate.speeches),
        digest(content),
        appearances,
        tuple(Appearance(*each) for each in hecklers),
    ), content


def joined(pieces: list[Debate]) -> Debate:
    """One record from the pieces that a file has of it, in the order of their positions if all have one."""
    first = pieces[0]
    speeches = [
        speech if speech.date or piece.date == first.date else replace(speech, date=piece.date)
        for piece in pieces
        for speech in piece.speeches
    ]
    if all(speech.position is not None for speech in speeches):
        speeches.sort(key=lambda speech: speech.position or 0)
    return replace(first, speeches=tuple(speeches))


def precedence(part: Part) -> tuple[str, int, str]:
    """Of several versions in one load the highest stands, whichever file is read first."""
    return part.heading.version, part.size, part.digest


def clashes(part: Part, others: Iterable[Part]) -> bool:
    """Whether a table's debate is other content from another file, under a key that is taken."""
    rivals = list(others)
    return (
        part.heading.key_may_clash
        and bool(rivals)
        and not any(rival.name == part.name or _same_content(rival, part) for rival in rivals)
    )


def with_part(parts: Sequence[Part], part: Part, on_conflict: OnConflict | None) -> list[Part]:
    """A debate's parts once another has been offered."""
    if any(each.name == part.name and each.heading.version > part.heading.version for each in parts):
        return list(parts)
    if part.heading.key_may_clash and any(_same_content(each, part) for each in parts):
        return list(parts)
    if on_conflict == "replace" and clashes(part, parts):
        return [part]
    return sorted([*(each for each in parts if each.name != part.name), part], key=_order)


def current(parts: Iterable[Part], latest: Mapping[str, str]) -> list[Part]:
    """Without the parts of sittings that have a later version, which no longer has this debate."""
    return [part for part in parts if part.heading.version >= latest.get(part.name, "")]


def _same_content(one: Part, other: Part) -> bool:
    return one.digest == other.digest and replace(one.heading, part=other.name) == other.heading


def _order(part: Part) -> tuple[dt.date, str]:
    # A table's part is named after its file, which must not decide the order.
    return part.heading.date or dt.date.min, "" if part.heading.key_may_clash else part.name
