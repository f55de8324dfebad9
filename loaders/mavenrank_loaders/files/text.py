"""A text file's lines, without holding the file."""

from collections.abc import Iterator, Sequence

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import Source

_SAMPLE_BYTES = 200_000
# Given a second Latin code page to choose from, the library takes one in ten short Western files for Czech.
_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-32",
    "cp1252",
    "cp1251",
    "cp1253",
    "cp932",
    "cp949",
    "gb18030",
]


def encoding_of(source: Source) -> str | None:
    """None for a file that is not text."""
    with source.path.open("rb") as file:
        # Plain ASCII says nothing about what follows it.
        blocks = iter(lambda: file.read(_SAMPLE_BYTES) + file.readline(_SAMPLE_BYTES), b"")
        return encoding_in(next((block for block in blocks if not block.isascii()), source.head))


def encoding_in(content: bytes, choices: Sequence[str] = _ENCODINGS) -> str | None:
    import chardet

    return chardet.detect(content, max_bytes=len(content) + 1, include_encodings=choices)["encoding"]


def lines_of(source: Source, encoding: str) -> Iterator[str]:
    try:
        with source.path.open(encoding=encoding, newline="") as file:
            for line in file:
                yield line.removeprefix("\ufeff")
    except UnicodeError:
        raise InputError(
            source.name, f"it starts as {encoding} text but does not go on so", "Save it again as UTF-8."
        ) from None
