"""The formats that can be read, and which one a file is in."""

import importlib
import pkgutil
import re
from functools import cache
from importlib.metadata import entry_points

from mavenrank_cypher.errors import MavenRankError
from mavenrank_cypher.wording import action
from mavenrank_loaders import formats as built_in
from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.files import markup
from mavenrank_loaders.reading import Format, Source
from mavenrank_loaders.tables.statistical import is_statistical

ENTRY_POINT_GROUP = "mavenrank.formats"
SEE_FORMATS = action(None, "formats") + " lists what can be read."
_HEARING_LABEL = re.compile(
    rb"^[ \t]*(?:Senator|Chair\w*|The|Mrs?\.|Ms\.|Dr\.) [A-Z][\w'-]+\. [A-Z]", re.MULTILINE
)


@cache
def formats() -> dict[str, Format]:
    """Gives the formats by name, in the order in which they are tried: plug-ins first, generic ones last."""
    found: list[Format] = [entry.load() for entry in entry_points(group=ENTRY_POINT_GROUP)]
    for module in pkgutil.iter_modules(built_in.__path__):
        found.append(importlib.import_module(f"{built_in.__name__}.{module.name}").FORMAT)
    return {each.name: each for each in sorted(found, key=lambda each: each.generic)}


def named_format(name: str) -> Format:
    if name not in formats():
        raise MavenRankError(f"There is no format {name!r}.", f"Choose from {', '.join(sorted(formats()))}.")
    return formats()[name]


def format_of(source: Source) -> Format:
    if not source.head.strip():
        raise NotARecordError(source.name, "the file is empty", "Download or save it again.")
    if source.path.name.startswith(("._", "~$", ".~lock")):
        raise NotARecordError(source.name, "it is another program's working file", SEE_FORMATS)
    match = next((candidate for candidate in formats().values() if candidate.recognises(source)), None)
    # A Stata file opens with a tag, but is no XML.
    if match and (not match.generic or is_statistical(source)):
        return match
    # A web page or broken XML can pass for a table.
    problem = markup.diagnose(source)
    if match and not problem:
        return match
    raise NotARecordError(source.name, problem or _kind(source), SEE_FORMATS)


def check_record(source: Source, format_name: str) -> None:
    """Raises `InputError` unless a file is in this format and, if it is XML, whole."""
    if format_of(source).name != format_name:
        raise NotARecordError(source.name, f"it is not in the format {format_name}")
    if source.path.suffix == ".xml":
        markup.parse(source)


def _kind(source: Source) -> str:
    if source.head.startswith(b"%PDF"):
        return "it is a PDF, which cannot be read"
    if b"\x00" in source.head:
        return "it is a binary file in no known format"
    if len(_HEARING_LABEL.findall(source.head)) > 2:
        return 'its turns open like "Senator Quill.", and a transcript needs a colon after each name'
    return "it is text in no known format"
