"""Which lines open a turn. A colon alone does not show it, so the habits of the whole file decide.

The word lists are model-labelled.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mavenrank_loaders.customs.capitals import in_capitals
from mavenrank_loaders.customs.chairs import voice_of
from mavenrank_loaders.customs.offices import is_ministerial

_CLOCK = r"\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?: ?[AP]M)?"
_STAMP = rf"[\[(]?{_CLOCK}(?: ?-+>? ?{_CLOCK})?[\])]?"
_BRACKETS = r"(?: ?[(\[][^()\[\]]{1,60}[)\]])*"
_WHO = r"(?P<who>[^\W\d](?:[^:()\[\]*!?\"“”]|(?<= )[\"“]\w+[\"”](?= \w)){0,90}?)"
_LABELS = [
    re.compile(
        rf"\s*(?:{_STAMP}[\s-]*)?(?:>>+ ?|- )?\**(?P<label>(?:{_WHO}|(?=[(\[])){_BRACKETS})"
        rf"(?:\s+{_STAMP})?\** ?(?::\**(?:\s+|$)|:(?=[^\W\da-z])|：)"
    ),
    # Otter, Teams and Zoom put the name and the time on a line of their own.
    re.compile(rf"\s*(?P<label>{_WHO}{_BRACKETS})(?:\s{{2,}}|\t){_CLOCK}\s*$"),
    re.compile(rf"\s*\[(?P<label>{_WHO})\] {_CLOCK}\s*$"),
]
# Captioners mark each change of speaker so, and a caller may be known by a number alone.
_NAMELESS = re.compile(r"\s*(?:>>+ ?|(?:\+\d[\d ()*-]{6,}|\d[\d*]{9,}):\s)")
_RUN_ON = re.compile(r"(?<=[.?!)\]—-]) ?(?=([A-Z][^:]{1,40}): )")
_SMALL_WORDS = re.compile(
    r"al|bin|d[aeiu]|de[lnr]|el|l[ae]|te[nr]?|v[ao]n|zu|of|for|the|and|pro|tempore|hon\.|members?"
)
_NO_NAME = re.compile(
    r"(?:(?:side |editor's )?notes?|n\.?b|p\.?s|update|correction|examples?|remember|quote|first|second|third"
    r"|fourth|fifth|finally|lastly|one|two|three|again|also|and|but|so|now|well|look|listen|yes|no|ok(?:ay)?"
    r"|bottom line|facts?|problem|solution|result|reason|translation|warning|important|summary"
    r"|action(?: items?)?|decision|motion|vote|resolved|ayes|noes|nays|https?"
    r"|(?:item|step|number|point|part|section|rule|lesson|option|phase|chapter|article|exhibit"
    r"|plan|agenda item|amendment|resolution|table|figure) \w+)",
    re.IGNORECASE,
)
_OPENS_PHRASE = re.compile(
    r"(?:Dear|Our|Your|This|That|These|Another|Next|Key|Main|Final|Fun|Bad|Breaking|Zum|Zur|Mit"
    r"|Eine?|Meine?|Unsere?|Diese[rs]?|Liebe|Das) "
)
"""Capitals before a colon that are no name, unless they recur: German nouns, or "Dear Council"."""
HEADER_FIELD = re.compile(
    r"(?P<title>title|subject|topic|meeting|event)|date|time|place|location|venue|duration|source|transcript"
    r"|agenda|present|absent|apologies|attendees|participants|speakers|guests|candidates|panell?ists|name|type"
    r"|description|version|licen[cs]e|copyright|url|from|to|cc|sent|keywords|language"
    r"|(?:minutes|recorded|transcribed|prepared) by"
    r"|(?P<chairs>moderators|hosts|chairs|moderated by|chaired by)",
    re.IGNORECASE,
)
"""What a transcript may state above its first turn."""


class Line(NamedTuple):
    number: int
    label: str | None
    """Only where the line opens a turn, and empty if that names nobody."""
    words: str


def labelled(lines: Sequence[tuple[int, str]]) -> list[Line]:
    """
    >>> found = labelled(list(enumerate(["QUILL: Ferries.", "Bo Rook is right: no.", "ROOK (?): Barges."])))
    >>> [(line.label, line.words) for line in found]
    [('QUILL', 'Ferries.'), (None, 'Bo Rook is right: no.'), ('ROOK (?)', 'Barges.')]
    """
    found = [_candidate(text) for _, text in lines]
    heads = Counter(_head(match) for match in found if match)
    styles = Counter(_style(_head(match)) for match in found if match)
    usual = styles.most_common(1)[0][0] if styles else None
    known = {head.casefold() for head in heads if _style(head) == usual}
    # Where turns stand apart, a colon early in a wrapped line is no label.
    apart = [at == 0 or not lines[at - 1][1].strip() for at in range(len(lines))]
    spaced = sum(apart[at] for at, match in enumerate(found) if match) > 0.7 * heads.total()

    def opens_turn(at: int, head: str) -> bool:
        style = _style(head)
        if heads[head] > 1 or style == "capitals":
            return style != "small" or usual == "small" or head.casefold() in known
        if _OPENS_PHRASE.match(head) and not voice_of(head):
            return False
        if " and " in head and not (
            is_ministerial(head) or known.intersection(head.casefold().split(" and "))
        ):
            return False
        named = style == usual or head.casefold() in known or (style == "name" and " " in head)
        ended = lines[at - 1][1].rstrip().endswith((".", "?", "!", "-", "—"))
        return named and (apart[at] or not spaced or (ended and " " in head))

    return [
        Line(number, " ".join(match["label"].split()), text[match.end() :])
        if match and opens_turn(at, _head(match))
        else _without_name(number, text)
        for at, ((number, text), match) in enumerate(zip(lines, found, strict=True))
    ]


def one_turn_a_line(lines: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """Text copied from a page may run turns together. A name in capitals that opens another line parts them.

    >>> one_turn_a_line([(1, "QUILL: Yes. ROOK: No. NATO: why?"), (2, "ROOK: No.")])
    [(1, 'QUILL: Yes.'), (1, 'ROOK: No. NATO: why?'), (2, 'ROOK: No.')]
    """
    names = {line.label for line in labelled(lines) if line.label and in_capitals(line.label)}

    def pieces(text: str) -> Iterator[str]:
        start = 0
        for found in _RUN_ON.finditer(text):
            # In "MR. ROOK:" the full stop ends no sentence.
            if found[1] in names and not re.search(r"\b[A-Z]{1,4}\.$", text[start : found.start()][-6:]):
                yield text[start : found.start()]
                start = found.end()
        yield text[start:]

    return [(number, piece) for number, text in lines for piece in pieces(text)]


def without_stamp(words: str) -> str:
    """Without the time at which a line was spoken."""
    return re.sub(rf"^\s*(?:{_STAMP}\s*$|(?=[\[(]){_STAMP}:?\s)", "", words)


def _without_name(number: int, text: str) -> Line:
    change = _NAMELESS.match(text)
    return Line(number, "", text[change.end() :]) if change else Line(number, None, text)


def _candidate(line: str) -> re.Match[str] | None:
    match = next(filter(None, (label.match(line[:250]) for label in _LABELS)), None)
    head = _head(match) if match else ""
    return match if _style(head) and not (_NO_NAME.fullmatch(head) or HEADER_FIELD.fullmatch(head)) else None


def _head(match: re.Match[str]) -> str:
    """The name, without an office after it."""
    return (match["who"] or match["label"].strip("()[] ")).partition(",")[0].strip()


def _style(head: str) -> str | None:
    """None for what is written as no name is."""
    words = head.split()
    if not 0 < len(words) <= 8 or re.search(r"[a-z]{5}\. ", head):
        return None
    if head in ("Q", "A"):
        return "capitals"
    if in_capitals(words[-1]) and (in_capitals(head) or (len(words) == 2 and not words[0].islower())):
        return "capitals"
    if words[0] in ("Unidentified", "Unknown") and len(words) <= 3:
        return "name"
    of_a_name = (
        not word[0].islower() or _SMALL_WORDS.fullmatch(word) or re.match(r"\w\w?[-'’][A-Z]", word)
        for word in words
    )
    if not (words[0][0].islower() and words[-1][0].islower()) and all(of_a_name):
        return "name"
    return "small" if len(words) <= 2 and head.islower() else None
