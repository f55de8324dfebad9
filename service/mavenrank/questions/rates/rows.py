"""The rows that the model of rates is fitted to: a speaker's words and events under one set of values."""

import datetime as dt
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from enum import StrEnum
from typing import NamedTuple

from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.people.parties import UNKNOWN, Voice
from mavenrank.questions.rates.factors import Occasion, factor
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection, debate_ids, looked_up, topic_key
from mavenrank_cypher.graph import Row


class Direction(StrEnum):
    RECEIVED = "received"
    MADE = "made"


class RateRow(NamedTuple):
    speaker: str
    values: tuple[str, ...]
    """The group's, and then each control's."""
    words: int
    events: int


def rate_rows(
    scope: Scope, selection: Selection, kind: Kind, direction: Direction, names: list[str]
) -> tuple[list[RateRow], list[str]]:
    """With notes on all that the rows leave out."""
    factors = [factor(scope, name) for name in names]
    spoken, counted = _amounts(scope, selection, kind, direction)

    def summed(found: Row) -> Counter[tuple[str, tuple[str, ...]]]:
        sums: Counter[tuple[str, tuple[str, ...]]] = Counter()
        for voice, day, period, topic, amount in found["amounts"]:
            occasion = Occasion(Voice(*voice), day and dt.date.fromisoformat(day), period, topic)
            sums[occasion.voice.speaker, tuple(each(occasion) or UNKNOWN for each in factors)] += amount
        return sums

    words, events = +summed(spoken), summed(counted)
    rows = [RateRow(*cell, amount, events[cell]) for cell, amount in sorted(words.items())]
    unknown = [row for row in rows if row.values[0] == UNKNOWN]
    nameless = sum(count for (speaker, _), count in events.items() if not speaker)
    silent = events.total() - nameless - sum(row.events for row in rows)
    inferred = counted["inferred"]
    notes = {
        f"{inferred:,} of {events.total():,} {kind} are inferred, not marked in the record.": inferred,
        f"Left out: {nameless:,} {kind} by nobody who is named.": nameless,
        f"Left out: {silent:,} {kind} of speakers who have no words to set them against.": silent,
        f"Left out: {sum(row.words for row in unknown):,} words and {sum(row.events for row in unknown):,} "
        f"{kind} for which the {names[0]} is not known.": len(unknown),
    }
    return [row for row in rows if row.values[0] != UNKNOWN], [note for note, due in notes.items() if due]


@remembered(4)
def _amounts(scope: Scope, selection: Selection, kind: Kind, direction: Direction) -> tuple[Row, Row]:
    chosen = {"debates": debate_ids(scope, selection), "topic": topic_key(scope, looked_up(scope, selection))}
    floor_only = (kind, direction) == (Kind.INTERRUPTIONS, Direction.RECEIVED)
    with ThreadPoolExecutor(1) as beside:
        words = beside.submit(scope.read, "rates/words", **chosen, floor_only=floor_only)
        events = scope.read("rates/events", **chosen, type=kind.edge, made=direction == Direction.MADE)
        return words.result()[0], events[0]
