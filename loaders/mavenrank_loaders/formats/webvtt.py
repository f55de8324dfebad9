"""The WebVTT transcripts of Zoom and Teams. Zoom writes `Name: text`, and Teams `<v Name>text</v>`."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence

from mavenrank_loaders.accounting import LABELS, Passage
from mavenrank_loaders.dialogue.labels import Line, labelled
from mavenrank_loaders.dialogue.meeting import meeting_of
from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.files.text import encoding_of, plain_lines
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record, Understood

_VOICE = re.compile(r"<v(?:\.[^\s>]*)?(?:\s+([^>]*))?>|</v>")
_TAG = re.compile(r"</?(?:[cibuv]|ruby|rt|lang)\b[^<>]*>|<[\d:.]+>")
_NAMED = re.compile(r"(?:>>+ ?|- )?([^:?!\n]{1,64}):\s+")
_UNNAMED = ""


def _recognises(source: Source) -> bool:
    return bool(re.match(rb"\W*WEBVTT", source.head[:200].replace(b"\0", b"")))


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    encoding = encoding_of(source) or "utf-8"
    cues = _cues(source, plain_lines(source, encoding))
    lines = list(_voiced(cues) if any(_VOICE.search(text) for _, text in cues) else _named(cues))
    if not any(line.label for line in lines):
        raise NotARecordError(
            source.name,
            "its captions do not say who speaks",
            "Export the transcript with the speakers' names.",
        )
    labels = (Passage(line.label or "", reason=LABELS) for line in lines)
    options.ledger.expect(source.name, [*labels, *(Passage(line.words, line.number) for line in lines)])
    yield from meeting_of(source, options, list(_by_turn(lines)))
    yield Understood("encoding", encoding)


def _cues(source: Source, lines: list[str]) -> list[tuple[int, str]]:
    """The line on which each is timed, and its text."""
    import webvtt

    try:
        captions = webvtt.from_string("\n".join(lines).lstrip()).captions
    except (webvtt.errors.MalformedFileError, webvtt.errors.MalformedCaptionError, ValueError) as fault:
        raise InputError(source.name, f"it is not valid WebVTT ({fault})", "Export it again.") from None
    timed = [number for number, line in enumerate(lines, 1) if re.match(r"\s*\d.*-->", line)]
    # The library passes over a block that it cannot read.
    kept = {line.strip() for caption in captions for line in caption.lines}
    for number in timed:
        if (words := "".join(lines[number : number + 1]).strip()) and words not in kept:
            raise InputError(
                source.name, "this caption is not timed as WebVTT does", "Correct it.", line=number
            )
    numbers = timed if len(timed) == len(captions) else [0] * len(captions)
    return [(number, caption.raw_text) for number, caption in zip(numbers, captions, strict=True)]


def _voiced(cues: Sequence[tuple[int, str]]) -> Iterator[Line]:
    for number, text in cues:
        before, *voices = _VOICE.split(text)
        for name, words in [(_UNNAMED, before), *zip(voices[::2], voices[1::2], strict=True)]:
            if _plain(words).strip():
                yield Line(number, _plain(name or _UNNAMED).strip(), " ".join(_plain(words).split()))


def _named(cues: Sequence[tuple[int, str]]) -> list[Line]:
    """Zoom names every caption, by whatever people call themselves. Others name only a new speaker."""
    texts = [(number, _plain(text)) for number, text in cues]
    names = [_NAMED.match(text) for _, text in texts]
    if sum(name is not None for name in names) < 0.7 * len(names):
        return labelled([(number, line) for number, text in texts for line in text.splitlines()])
    uses = Counter(name[1] for name in names if name)
    lines = []
    for number, text in texts:
        for at, line in enumerate(text.splitlines()):
            name = _NAMED.match(f"{line} ")
            # Further down a caption, only a name that opens another one counts.
            if name and uses[name[1]] >= (2 if _is_prose(name[1]) else 1):
                lines.append(Line(number, name[1].strip(), line[name.end() :]))
            else:
                lines.append(Line(number, None if at else _UNNAMED, line))
    return lines


def _is_prose(name: str) -> bool:
    """Such as "and my point is", unless it recurs."""
    return sum(word.islower() for word in name.split()) > 2


def _by_turn(lines: Sequence[Line]) -> Iterator[Line]:
    """A turn goes on for as long as the captions have one name."""
    speaking = None
    for line in lines:
        yield line._replace(label=None) if line.label == speaking else line
        speaking = speaking if line.label is None else line.label


def _plain(text: str) -> str:
    return html.unescape(_TAG.sub("", text)).replace("\N{NO-BREAK SPACE}", " ")


FORMAT = Format("webvtt", "A WebVTT transcript, as from Zoom or Teams", _recognises, _read)
