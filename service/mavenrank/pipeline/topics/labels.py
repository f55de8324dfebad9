"""A file of topic labels or probabilities, as stm, tidytext and BERTopic write them."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables import Layout, Row, Table, label_of, number_of, read_table

Weights = dict[str, float]
"""A probability per label. Empty where there is no label."""

_COLUMNS_NEEDED = (
    "Labels need the columns id and topic; probabilities id, Topic1, Topic2 and so on; "
    "and a scheme id, name and seed words."
)

_LABELS = Layout(
    "a file of topic labels or probabilities",
    {
        "id": "document id, doc id, speech id, source id, row id > document, doc, docname, speech",
        "topic": "topic id, topic number > label, topic label",
        "name": "topic name",
        "probability": "gamma, theta, prob, proportion",
    },
    required=("id",),
)
_OUTLIER = "-1"  # BERTopic's
_NUMBERED = re.compile(r"(?:topic|theta|prob|v|x)?[\s._-]*?(-1|\d+)", re.IGNORECASE)
_ROUNDING = 0.05


@dataclass(frozen=True)
class LabelFile:
    name: str
    weights: dict[str, Weights]
    """By the file's ids."""
    names: dict[str, str]
    """Of the labels that have one."""


def read_labels(path: Path) -> LabelFile:
    source = Source.of(path)
    try:
        table = read_table(source, _LABELS)
    except NotARecordError as error:
        raise InputError(source.name, error.problem, _COLUMNS_NEEDED) from None
    if len(table.sheets) > 1:
        raise InputError(
            str(path), "several of its sheets have a column of ids", "Keep the one with the topics."
        )
    rows, sheet = list(table), table.sheets[0]
    columns = {at: name for at, name in enumerate(sheet.header) if name and at not in sheet.places.values()}
    numbered = {at: found[1] for at, name in columns.items() if (found := _NUMBERED.fullmatch(name))}
    names: dict[str, str] = {}
    if len(numbered) > 1:
        weights = _by_id(rows, [_wide(row, numbered) for row in rows])
        names = {label: f"Topic {label}" for label in numbered.values()}
    elif table.has("topic"):
        weights = _long(rows) if _is_long(table, rows) else _by_id(rows, [_label(row) for row in rows])
        names = {label: name for row in rows if (label := row.label("topic")) and (name := row.label("name"))}
    else:
        weights = _by_id(rows, [_wide(row, columns) for row in rows])
    for given in weights.values():
        given.pop(_OUTLIER, None)
    if not any(weights.values()):
        raise InputError(str(path), "it gives no row a topic", _COLUMNS_NEEDED)
    return LabelFile(str(path), weights, names)


def _is_long(table: Table, rows: list[Row]) -> bool:
    """Whether an id has several rows, which are its probabilities. With one each, only the label counts."""
    return table.has("probability") and len({_id(row) for row in rows}) < len(rows)


def _id(row: Row) -> str:
    key = row.label("id")
    if key is None:
        raise row.error("this row has no id", "Give it the id of its speech or document.")
    return key


def _label(row: Row) -> Weights:
    label = row.label("topic")
    return {label: 1.0} if label else {}


def _by_id(rows: list[Row], values: list[Weights]) -> dict[str, Weights]:
    weights: dict[str, Weights] = {}
    for row, given in zip(rows, values, strict=True):
        if weights.setdefault(_id(row), given) != given:
            raise row.error(
                f"the id {_id(row)[:60]!r} has another topic in an earlier row", "Keep one of them."
            )
    return weights


def _long(rows: list[Row]) -> dict[str, Weights]:
    weights: defaultdict[str, Weights] = defaultdict(dict)
    for row in rows:
        given = weights[_id(row)]
        given.update(dict.fromkeys(_label(row), _probability(row, row.sheet.places["probability"])))
        _check_sum(row, given)
    return dict(weights)


def _wide(row: Row, columns: dict[int, str]) -> Weights:
    given = {label: _probability(row, at) for at, label in columns.items()}
    _check_sum(row, given)
    return given if any(given.values()) and row.label("topic") != _OUTLIER else {}


def _probability(row: Row, at: int) -> float:
    text = (label_of(row.values[at]) if at < len(row.values) else None) or "0"
    try:
        number = number_of(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        number = -1
    if not 0 <= number <= 1:
        problem = f"{text[:60]!r} in the column {row.sheet.header[at]!r} is not a probability from 0 to 1"
        raise row.error(problem, _COLUMNS_NEEDED)
    return number


def _check_sum(row: Row, given: Weights) -> None:
    if sum(given.values()) > 1 + _ROUNDING:
        raise row.error(
            f"the probabilities of {_id(row)[:60]!r} add up to {sum(given.values()):.2f}",
            "Leave out what is not a topic's probability.",
        )
