"""A transcript in plain text, in which each turn opens with `NAME:`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from mavenrank_loaders.accounting import LABELS, Passage
from mavenrank_loaders.dialogue.labels import Line, labelled, one_turn_a_line
from mavenrank_loaders.dialogue.meeting import DASHES, meeting_of
from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.files.text import encoding_of, plain_lines
from mavenrank_loaders.reading import Format, ReadOptions, Source
from mavenrank_loaders.records import Record, Understood
from mavenrank_loaders.table_records.kinds import layout_of

_NO_TRANSCRIPT = re.compile(
    r".*(read.?me|licen[cs]e|codebook|changelog).*|.*\.(?!te?xt$|md$)[a-z]{1,7}", re.I
)
_OTHER_FORMAT = re.compile(r"\ufeff?\s*(<|\{|\[\s*\{|WEBVTT|From \S+@)")
_CHAIR_FIELD = re.compile(r"moderator|host|chair", re.IGNORECASE)
_CLERK_FIELD = re.compile(r"secretary|clerk|recorder|scribe", re.IGNORECASE)
_SENTENCE_END = re.compile(r"[.?!。？！]")


def _recognises(source: Source) -> bool:
    # Detecting the encoding is slow, and markup shows without it.
    is_other = _NO_TRANSCRIPT.fullmatch(source.path.name) or source.head.lstrip().startswith(b"<")
    if is_other or not (encoding := encoding_of(source)):
        return False
    head = source.head.decode(encoding, "replace")
    if _OTHER_FORMAT.match(head):
        return False
    lines = labelled(list(enumerate(head.lstrip("\ufeff").splitlines())))
    return _is_dialogue(lines) and layout_of(source) is None


def _is_dialogue(lines: Sequence[Line]) -> bool:
    """Whether people speak in sentences and by turns, unlike in notes or settings with colons."""
    order = [label for label, _ in groupby(line.label for line in lines if line.label)]
    filled = [line for line in lines if line.words.strip()]
    by_turns = len(order) > len(set(order)) or (len(order) > 1 and 2 * len(order) >= len(filled))
    in_sentences = 4 * sum(bool(_SENTENCE_END.search(line.words)) for line in filled) > len(filled)
    return by_turns and (in_sentences or len(order) > 2 * len(set(order)))


def _read(source: Source, options: ReadOptions) -> Iterator[Record]:
    encoding = encoding_of(source)
    numbered = one_turn_a_line(list(enumerate(plain_lines(source, encoding) if encoding else [], 1)))
    texts, lines = [text for _, text in numbered], labelled(numbered)
    openings = [at for at, line in enumerate(lines) if line.label]
    if not (encoding and openings):
        raise NotARecordError(
            source.name, "no line opens with a name and a colon", "Write turns as NAME: text."
        )
    start, heading = openings[0], texts[: openings[0]]
    for following in openings[1:]:
        if not _names_an_officer(lines[start], lines[following:]):
            break
        field = "Moderators" if _CHAIR_FIELD.fullmatch(lines[start].label or "") else "Present"
        heading += [f"{field}: {lines[start].words}", *texts[start + 1 : following]]
        start = following
    options.ledger.expect(source.name, _body(heading, texts[start:], lines[start:]))
    yield from meeting_of(source, options, lines[start:], heading, (*DASHES, "...", "…"))
    yield Understood("encoding", encoding)


def _names_an_officer(line: Line, rest: Sequence[Line]) -> bool:
    """Whether a line such as "Moderator: Ada Quill" belongs to the heading, and is no turn."""
    is_field = any(each.fullmatch(line.label or "") for each in (_CHAIR_FIELD, _CLERK_FIELD))
    once = all(each.label != line.label for each in rest)
    return is_field and once and not line.words.endswith((".", "?", "!"))


def _body(heading: Sequence[str], texts: Sequence[str], lines: Sequence[Line]) -> Iterator[Passage]:
    yield from map(Passage, heading)
    for text, line in zip(texts, lines, strict=True):
        yield Passage(text.removesuffix(line.words), line.number, reason=LABELS)
        yield Passage(line.words, line.number)


FORMAT = Format("transcript", "A transcript whose turns open with NAME:", _recognises, _read)
