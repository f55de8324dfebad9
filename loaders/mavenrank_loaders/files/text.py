"""A text file's encoding, and its lines, without holding the file."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from mavenrank_cypher.errors import MavenRankError
from mavenrank_cypher.wording import option
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Source

_SAMPLE_BYTES = 200_000
_SAMPLES = 10
_UNDECODED = re.compile("[\udc80-\udcff]")


def checked_encoding(name: str) -> str:
    try:
        b"text".decode(name, "replace")
    except (LookupError, ValueError):
        raise MavenRankError(
            f"There is no encoding {name!r}.", "Give a name such as utf-8, windows-1250 or shift_jis."
        ) from None
    return name


def encoding_of(source: Source) -> str | None:
    """The encoding that the user states, or else the one detected. None for a file that is not text."""
    if source.encoding:
        return source.encoding
    with source.path.open("rb") as file:
        # Plain ASCII says nothing about what follows it.
        blocks = iter(lambda: file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES), b"")
        samples = list(islice((block for block in blocks if not block.isascii()), _SAMPLES))
    # Taken for another encoding, a damaged UTF-8 file would be garbled in silence. `lines_of` refuses it.
    return "utf-8" if is_mostly_utf8(b"".join(samples)) else encoding_in((samples or [source.head])[0])


def encoding_in(content: bytes) -> str | None:
    import chardet

    found = chardet.detect(content, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    return found and ("utf-8" if content.isascii() and b"\0" not in content else found.lower())


def is_mostly_utf8(content: bytes) -> bool:
    """Whether it has characters beyond ASCII, and at least as many valid ones as stray bytes."""
    text = content.decode(errors="ignore")
    return 0 < len(text) - len(text.encode("ascii", "ignore")) >= len(content) - len(text.encode())


def lines_of(source: Source, encoding: str) -> Iterator[str]:
    try:
        with source.path.open(encoding=encoding, newline="") as file:
            for line in file:
                yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise undecodable(source, encoding) from None


def undecodable(source: Source, encoding: str) -> InputError:
    return InputError(
        source.name,
        f"the file is read as {encoding} text, but has bytes that are not",
        "Correct them and save it as UTF-8, or name its encoding with " + option("encoding", "NAME") + ".",
        line=_first_bad_line(source, encoding),
    )


def plain_lines(source: Source, encoding: str) -> list[str]:
    """Of a small file, without their ends, and with each accent and its letter as one character."""
    return [unicodedata.normalize("NFC", line.rstrip()) for line in lines_of(source, encoding)]


def _first_bad_line(source: Source, encoding: str) -> int | None:
    try:
        with source.path.open(encoding=encoding, errors="surrogateescape") as file:
            return next((number for number, line in enumerate(file, 1) if _UNDECODED.search(line)), None)
    except UnicodeError:
        return None
