"""The parts that a debate is made of, and which version of each one stands."""

import datetime as dt
from collections import Counter
from dataclasses import replace

from mavenrank_loaders.identity.summaries import Appearance, Part, heckler_of
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Debate, Printed
from mavenrank_loaders.write import codec


def part_of(debate: Debate) -> tuple[Part, bytes]:
    """A record's summary, and its speeches as JSON."""
    content = codec.SPEECHES.to_bytes(debate.speeches)
    return summary_of(debate, digest(content)), content


def summary_of(debate: Debate, content_digest: str = "") -> Part:
    """Who is who needs no digest."""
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
    heckling = tuple(Appearance(*each) for each in hecklers)
    return Part(replace(debate, speeches=()), len(debate.speeches), content_digest, appearances, heckling)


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


def order(part: Part) -> tuple[dt.date, str]:
    """Of the parts of one debate."""
    # A table's part is named after its file, which must not decide the order.
    return part.heading.date or dt.date.min, "" if part.heading.key_may_clash else part.name
