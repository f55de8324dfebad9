"""JSON Lines, or a JSON list of objects. A nested key is the column "meta.title"."""

import json
from collections.abc import Iterator
from typing import Any

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.files.text import lines_of
from mavenrank_loaders.reading import Source
from mavenrank_loaders.tables.grid import Grid, Line


def object_grid(source: Source, encoding: str, *, listed: bool) -> Grid:
    # A key may first appear on the last line. A fault further down is reported when the rows are read.
    keys: dict[str, object] = {}
    try:
        for _, found in _objects(source, encoding, listed):
            keys.update(found)
    except InputError as fault:
        if not keys:
            raise NotARecordError(source.name, fault.problem, fault.remedy) from None
    header = list(keys)

    def below(_: Line) -> Iterator[Line]:
        for number, found in _objects(source, encoding, listed):
            yield number, [found.get(key) for key in header]

    return Grid(source.name, [(0, header)], below)


def _objects(source: Source, encoding: str, listed: bool) -> Iterator[tuple[int, dict[str, object]]]:
    lines = lines_of(source, encoding)
    values: Iterator[tuple[int, object]]
    if listed:
        values = enumerate(_parsed(source, "".join(lines), 1), 1)
    else:
        values = ((n, _parsed(source, line.strip(), n)) for n, line in enumerate(lines, 1) if line.strip())
    for number, value in values:
        if not isinstance(value, dict):
            raise InputError(source.name, "this row is not a JSON object", line=number)
        yield number, _flat(value)


def _parsed(source: Source, text: str, line: int) -> Any:
    try:
        return json.loads(text, strict=False)
    except (ValueError, RecursionError) as fault:
        cause = getattr(fault, "msg", "too long or too deep").removesuffix(" at")
        raise InputError(
            source.name,
            f"it is not valid JSON Lines ({cause})",
            "Write one whole object per line, or fetch the file again if it was cut short.",
            line=line + getattr(fault, "lineno", 1) - 1,
        ) from None


def _flat(found: dict[str, Any]) -> dict[str, object]:
    flat: dict[str, object] = {}
    for key, value in found.items():
        if isinstance(value, dict):
            flat.update({f"{key}.{inner}": cell for inner, cell in value.items()})
        else:
            flat[key] = value
    return flat
