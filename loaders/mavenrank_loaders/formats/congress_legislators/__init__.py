"""The unitedstates/congress-legislators YAML files: members, committees, and today's committee seats."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from mavenrank_loaders import limits
from mavenrank_loaders.customs.us_congress import congress_on
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Committee, Person, Record, Skipped

T = TypeVar("T")

_REMEDY = "Download it again from the congress-legislators project."
_KINDS = {
    "legislators": (r"^- +id:", r"^ +bioguide:", r"^ +terms:", r"type: ['\"]?(?:sen|rep)\b"),
    "committees": (r"^- +\w+:", r"^[- ] +type: ['\"]?(?:house|senate|joint)\b", r"^[- ] +thomas_id:"),
    "seats": (r"^[HSJ][A-Z]{3}\d*:\s+- +\w+:", r"^[- ]+bioguide:"),
}
_COMMITTEE_ID_LENGTH = 4


def _kind(source: Source) -> str | None:
    head = source.head.decode("utf-8-sig", "replace")
    fitting = (kind for kind, signs in _KINDS.items() if all(re.search(each, head, re.M) for each in signs))
    return next(fitting, None)


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    match _kind(source):
        case "committees":
            yield from _committees(source)
        case "seats":
            yield from _seats(source)
        case _:
            yield from _people(source)


def _people(source: Source) -> list[Person]:
    from mavenrank_loaders.formats.congress_legislators.entries import Legislator

    return [legislator.person() for legislator in _entries(source, list[Legislator])]


def _committees(source: Source) -> list[Committee]:
    from mavenrank_loaders.formats.congress_legislators.entries import CommitteeEntry

    return [entry.committee() for entry in _entries(source, list[CommitteeEntry])]


def _seats(source: Source) -> Iterator[Record]:
    from mavenrank_loaders.formats.congress_legislators.entries import SeatEntry

    seats = _entries(source, dict[str, list[SeatEntry]])
    congress = _congress(source, {seat.bioguide for listed in seats.values() for seat in listed})
    named = {each.id: each for file in _beside(source, "committees") for each in _committees(file)}
    for code, listed in seats.items():
        if len(code) > _COMMITTEE_ID_LENGTH:
            yield Skipped("seats on subcommittees", len(listed))
        else:
            yield from (seat.membership(named.get(code, Committee(code, code)), congress) for seat in listed)


def _congress(source: Source, members: set[str]) -> str:
    """The Congress of undated seats, which is that in which the last of their holders began a term."""
    starts = [
        term.start
        for file in _beside(source, "legislators")
        for person in _people(file)
        if members.intersection(person.ids)
        for term in person.terms
        if term.start
    ]
    if not starts:
        remedy = "Put legislators-current.yaml, from the same download, in the same folder."
        raise InputError(source.name, "it does not say which Congress its seats are of", remedy)
    return congress_on(max(starts))


def _beside(source: Source, kind: str) -> list[Source]:
    paths = [path for path in sorted(source.path.parent.glob("*.y*ml")) if "historical" not in path.name]
    inside = filter(source.may_read, paths)
    return [file for path in inside if _kind(file := Source(path, path.name, source.root)) == kind]


def _entries(source: Source, shape: type[T]) -> T:
    from pydantic import TypeAdapter, ValidationError

    try:
        return TypeAdapter(shape).validate_python(_document(source))
    except ValidationError as faults:
        fault = faults.errors()[0]
        place = ", ".join(f"entry {step + 1}" if isinstance(step, int) else step for step in fault["loc"])
        raise InputError(source.name, f"{place or 'the file'}: {fault['msg'].lower()}", _REMEDY) from None


def _document(source: Source) -> Any:
    import yaml

    content = source.path.read_bytes()
    try:
        # Deep nesting overflows libyaml's stack, and aliases can multiply a file's size.
        depth = 0
        for event in yaml.parse(content, yaml.CSafeLoader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > limits.XML_DEPTH or isinstance(event, yaml.AliasEvent):
                raise InputError(source.name, "it has YAML aliases, or is nested too deep", _REMEDY)
        return yaml.load(content, yaml.CSafeLoader)
    except (yaml.YAMLError, ValueError) as fault:
        raise InputError(
            source.name, f"it is not valid YAML ({' '.join(str(fault).split())})", _REMEDY
        ) from None


FORMAT = Format(
    "congress-legislators",
    "Members and committees of the US Congress, in the congress-legislators YAML",
    lambda source: _kind(source) is not None,
    _read,
)
