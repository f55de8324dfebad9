"""What the sequence of a table's rows shows: copies, speeches cut into sentences, and their order."""

from array import array
from collections import defaultdict
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from mavenrank_loaders.table_records.turns import Stretch, content_of

_SORTED_BY_CHANCE = 5
_NONE = hash("")

_Numbers = NDArray[np.int64]


class Fingerprints:
    """A few numbers for each row, so that a huge table can be judged as a whole. 0 is an empty cell."""

    def __init__(self) -> None:
        self._columns: dict[str, array[int]] = defaultdict(lambda: array("q"))
        self._names: dict[str, int] = {}

    def add(self, stretch: Stretch) -> None:
        table, names = stretch.batch.table, self._names
        self._add("debate", (hash(place.key) for place in stretch.places))
        self._add("speaker", (names.setdefault(who.cells.casefold(), len(names)) for who in stretch.who))
        for name, cells in (("id", stretch.ids), ("position", stretch.positions), ("topic", stretch.topics)):
            if table.has(name):
                self._add(name, (_NONE if cell is None else hash((cell,)) for cell in cells))
        if table.has("sentence"):
            self._add("sentence", (number or 0 for number in stretch.sentences))
        if has_sheets := len(table.sheets) > 1:
            self._add("sheet", [hash(stretch.batch.sheet.grid.name)] * len(stretch.places))
        if has_sheets or table.has("id") or not all(place.key for place in stretch.places):
            self._add("content", map(hash, map(content_of, stretch.who, stretch.texts())))
            self._add("date", (hash(place.date) for place in stretch.places))
        else:
            for name in ("content", "date"):
                self._add(name, [_NONE] * len(stretch.places))

    def __getitem__(self, name: str) -> _Numbers:
        if name not in self._columns:
            return np.broadcast_to(np.int64(_NONE), len(self._columns["debate"]))
        return np.frombuffer(self._columns[name], np.int64)

    def of(self, *names: str) -> _Numbers:
        """One number for these columns together."""
        mixed = np.zeros(len(self["debate"]), np.int64)
        for name in names:
            mixed = (mixed ^ (mixed >> 29)) * 0x2545F4914F6CDD1D + self[name]
        return mixed

    def alphabetical(self) -> _Numbers:
        """The place of each row's speaker in the alphabet."""
        places = np.argsort([self._names[name] for name in sorted(self._names)])
        return places[self["speaker"]]

    def _add(self, name: str, numbers: Iterable[int]) -> None:
        self._columns[name].extend(numbers)


class RowSequence:
    def __init__(self, rows: Fingerprints) -> None:
        self.extracts = _extracts(rows)
        """For each row, whether its whole sheet is also in another."""
        self.copies = self.extracts | _copies(rows, self.extracts)
        """For each row, whether it is in an extract, or repeats an earlier one under the same id."""
        self.goes_on = _goes_on(rows, np.flatnonzero(~self.copies))
        """For each row, whether it is a further sentence of the speech before it."""
        turns = ~self.copies & ~self.goes_on
        debates, named = rows["debate"], rows["debate"] != _NONE
        self.misnumbered = _misnumbered(rows, turns)
        """The hashes of the debates in which a `position` recurs, so that it is no order."""
        self.repeated_contents = _repeated(rows["content"][turns & ~named])
        self.repeated_ids = _repeated(rows["id"][turns & ~named])
        self.in_order = _in_order(debates[turns], rows.alphabetical()[turns])
        """Whether the rows seem to follow the proceedings: neither shuffled nor sorted by speaker."""


def _extracts(rows: Fingerprints) -> NDArray[np.bool_]:
    """Whether each row is in a sheet that another sheet of the workbook wholly contains."""
    sheets = rows["sheet"]
    extracts = np.zeros(len(sheets), bool)
    if len(sheets) and sheets[0] != sheets[-1]:
        said, kept = rows.of("content", "date"), list[set[int]]()
        places = np.split(np.arange(len(sheets)), np.flatnonzero(sheets[1:] != sheets[:-1]) + 1)
        for own in sorted(places, key=len, reverse=True):
            contents = set(said[own].tolist())
            if any(contents <= each for each in kept):
                extracts[own] = True
            else:
                kept.append(contents)
    return extracts


def _copies(rows: Fingerprints, extracts: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """Whether each row repeats an earlier one under an id that no different row of the debate has."""
    copies: NDArray[np.bool_] = rows["id"] != _NONE
    if copies.any():
        # A row is no copy of one that is left out.
        ids = rows.of("id", "debate", "date", "position", "sentence") + extracts
        firsts = np.unique(ids + rows.of("content", "topic"), return_index=True)[1]
        copies[firsts] = False
        copies &= ~np.isin(ids, list(_repeated(ids[firsts])))
    return copies


def _goes_on(rows: Fingerprints, kept: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Whether each row goes on with the speech before it, by its sentence's number or its position."""
    before, now = kept[:-1], kept[1:]
    speech = rows.of("debate", "date", "speaker", "position", "topic")
    alike = speech[before] == speech[now]
    goes_on = np.zeros(len(speech), bool)
    if rows["sentence"].any():
        goes_on[now] = alike & (rows["sentence"][now] > rows["sentence"][before])
        return goes_on
    goes_on[now] = alike & (rows["position"][now] != _NONE) & (rows["debate"][now] != _NONE)
    turns = np.zeros(len(speech), bool)
    turns[kept] = ~goes_on[kept]
    return goes_on & ~np.isin(rows["debate"], list(_misnumbered(rows, turns)))


def _misnumbered(rows: Fingerprints, turns: NDArray[np.bool_]) -> set[int]:
    numbered = turns & (rows["position"] != _NONE) & (rows["debate"] != _NONE)
    places = rows.of("debate", "position")[numbered]
    return set(rows["debate"][numbered][np.isin(places, list(_repeated(places)))].tolist())


def _in_order(debates: _Numbers, alphabetical: _Numbers) -> bool:
    same = debates[1:] == debates[:-1]
    steps = np.diff(alphabetical)[same]
    by_speaker = (steps > 0).sum() > _SORTED_BY_CHANCE and not (steps < 0).any()
    changes = debates[:1].astype(bool).sum() + debates[1:][~same].astype(bool).sum()
    return bool(changes <= 2 * np.count_nonzero(np.unique(debates)) and not by_speaker)


def _repeated(hashes: _Numbers) -> set[int]:
    values, counts = np.unique(hashes, return_counts=True)
    return set(values[counts > 1].tolist())
