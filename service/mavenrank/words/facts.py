"""Who spoke each of a corpus's stored texts, and when and where. It is kept in a file beside the words."""

import re
import zlib
from collections.abc import Callable, Collection, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from mavenrank.analysis.batches import CORES, batches
from mavenrank.words.numbered import Mask, Numbers, Places, strings
from mavenrank.words.store import StoredWords, read_table, words_folder, write_table
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key

# Raise its number whenever the file's layout changes.
_FILE = "facts-2.arrow"
_BATCH_TEXTS = 40_000
_LABELS = ("speaker", "party", "role", "office", "document", "debate", "hour", "occasion", "period")
_ROW = pa.schema(
    {"id": pa.large_string(), "position": pa.int64(), "opening": pa.int64(), "day": pa.string()}
    | dict.fromkeys(_LABELS, pa.large_string())
)
NONE = -1
"""The code of a text that has no label of some kind."""


@dataclass(frozen=True)
class Labels:
    """At most one label for each text.

    >>> parties = Labels.of(["Red", None, "Blue", "Red"])
    >>> parties.codes.tolist(), parties.names, parties.among(["Red"]).tolist(), parties.at(1)
    ([0, -1, 1, 0], ['Red', 'Blue'], [True, False, False, True], None)
    """

    codes: Numbers
    """Places in `names`, or `NONE`."""
    distinct: pa.LargeStringArray

    @classmethod
    def of(cls, labels: Iterable[str | None]) -> Self:
        numbered = strings(labels).dictionary_encode()
        return cls(np.asarray(numbered.indices.fill_null(NONE)), numbered.dictionary)

    @cached_property
    def names(self) -> list[str]:
        return list(self.distinct.to_pylist())

    def at(self, text: int) -> str | None:
        return None if self.codes[text] == NONE else self.names[self.codes[text]]

    def among(self, names: Collection[str]) -> Mask:
        """Tell for each text whether it has one of some labels."""
        found: Mask = np.append(pc.is_in(self.distinct, strings(names)), False)[self.codes]
        return found

    def mapped(self, rename: Callable[[str], str | None]) -> Self:
        """Give each label another, or none."""
        renamed = self.of([*map(rename, self.names), None])
        return type(self)(renamed.codes[self.codes], renamed.distinct)


@dataclass(frozen=True)
class Facts:
    """Arrays with an entry for each text of `stored`. Only the ranked speeches have labels, days and words.

    Those are all speeches but the chair's and the unidentified. A heckle is none of them.
    """

    stored: StoredWords
    order: Numbers
    """The place in time: by day, then place in the sitting. The undated are last, the unranked `NONE`."""
    placed: Mask
    """Whether the record tells the order of that day's debates. If not, `order` has them by their ids."""
    day: NDArray[np.datetime64]
    """NaT where there is none."""
    speaker: Labels
    party: Labels
    """The speaker's own on that day, also for a minister."""
    role: Labels
    office: Labels
    document: Labels
    debate: Labels
    hour: Labels
    """What intervals count as one debate: a whole question time, or else the debate."""
    occasion: Labels
    period: Labels

    @cached_property
    def ranked(self) -> Mask:
        return self.order >= 0

    @cached_property
    def dated(self) -> Mask:
        return ~np.isnat(self.day)

    @cached_property
    def words(self) -> NDArray[np.int64]:
        return self.stored.words.lengths * self.ranked

    @cached_property
    def in_time(self) -> Places:
        """The dated speeches, earliest first."""
        dated = np.flatnonzero(self.dated)
        in_time = np.empty_like(dated)
        in_time[self.order[dated]] = dated
        return in_time

    def rivals(self, text: int, texts: Places) -> int:
        """Count the other speakers of some texts who may have come before one of them, for all we know."""
        if self.placed[text]:
            return 0
        texts = texts[
            (self.day[texts] == self.day[text]) & (self.debate.codes[texts] != self.debate.codes[text])
        ]
        return len({*self.speaker.codes[texts].tolist()} - {self.speaker.codes[text]})


def speech_facts(graph: Graph, corpus: str, home: Path | None, stored: StoredWords) -> Facts:
    """Give the facts of some stored words, from their file if that is of the same revision."""
    path = words_folder(home, corpus) / _FILE if home and stored.revision and len(stored.words) else None
    kept = read_table(path) if path else None
    if kept is None or kept.schema.metadata[b"of"] != _fingerprint(stored):
        kept = _read_facts(graph, corpus, stored)
        # What was read while a load began may be newer than the words.
        now = [row["revision"] for row in graph.read("words/state", prefix=key(corpus))]
        if path and now == [stored.revision]:
            with suppress(OSError):
                path.unlink(missing_ok=True)
                write_table(pa.Table.from_batches([kept]), path)
    labels = (
        Labels(np.asarray(kept[name].indices.fill_null(NONE)), kept[name].dictionary) for name in _LABELS
    )
    plain = (kept[name].to_numpy(zero_copy_only=False) for name in ("order", "placed", "day"))
    return Facts(stored, *plain, *labels)


def _fingerprint(stored: StoredWords) -> bytes:
    """Name the revision, and the order of its texts, which differs in a store that was rebuilt."""
    return f"{stored.revision} {zlib.crc32(stored.words.starts.data)}".encode()


def _read_facts(graph: Graph, corpus: str, stored: StoredWords) -> pa.RecordBatch:
    sizes = stored.texts["debate"].value_counts()
    debates = sizes.field("values").to_pylist()

    def read(run: slice) -> pa.Table:
        rows = graph.read("words/facts", prefix=key(corpus), debates=debates[run])[0]["speeches"]
        return pa.table([*zip(*rows, strict=True)], schema=_ROW) if rows else _ROW.empty_table()

    with ThreadPoolExecutor(CORES) as pool:
        parts = pool.map(read, batches(sizes.field("counts").to_pylist(), _BATCH_TEXTS))
        table = pa.concat_tables([_ROW.empty_table(), *parts])
    table = table.filter(pc.is_in(table["id"], stored.texts["id"].combine_chunks()))
    table = _in_time(table)
    order = pc.index_in(stored.texts["id"], table["id"].combine_chunks()).combine_chunks()
    columns = {
        "order": order.fill_null(NONE),
        "placed": table["placed"].combine_chunks().take(order).fill_null(False),
        "day": table["day"].combine_chunks().cast(pa.date32()).take(order),
    }
    columns |= {name: table[name].combine_chunks().dictionary_encode().take(order) for name in _LABELS}
    return pa.record_batch(columns, metadata={"of": _fingerprint(stored)})


def _in_time(speeches: pa.Table) -> pa.Table:
    """Sort by day and place in the sitting, and add whether that place is known.

    Positions that run through a whole day tell it. Where they start anew, the debates' ids do, if they
    differ only in their numbers.
    """
    days = speeches.group_by("day").aggregate([("debate", "distinct"), ("opening", "count_distinct")])
    days = days.filter(
        pc.greater(pc.list_value_length(days["debate_distinct"]), days["opening_count_distinct"])
    )
    own = [sorted(debates, key=_as_numbered) for debates in days["debate_distinct"].to_pylist()]
    unplaced = days["day"].filter(pa.array([not _are_numbered(debates) for debates in own], pa.bool_()))
    in_sitting = pc.index_in(speeches["debate"], strings(chain.from_iterable(own)))
    debate = pc.if_else(pc.is_in(speeches["day"], days["day"]), in_sitting, 0)
    keys = pa.table({"day": speeches["day"], "debate": debate, "position": speeches["position"]})
    speeches = speeches.append_column("placed", pc.invert(pc.is_in(speeches["day"], unplaced)))
    return speeches.take(pc.sort_indices(keys, [(name, "ascending") for name in keys.column_names]))


def _are_numbered(debates: list[str]) -> bool:
    """Tell whether sorted ids differ only in their numbers, or in that one goes on where another ends."""
    around = (_as_numbered(debate)[::2] for debate in debates)
    return all(a == b for one, other in pairwise(around) for a, b in zip(one, other, strict=False) if a and b)


def _as_numbered(debate: str) -> list[str | int]:
    """Sort the ids of a sitting's debates by the numbers in them, so that 10 follows 9."""
    return [int(part) if place % 2 else part for place, part in enumerate(re.split(r"([0-9]+)", debate))]
