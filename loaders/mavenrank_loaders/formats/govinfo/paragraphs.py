"""The paragraphs of a page. Their indent is all that is left of the printed Record's typefaces.

Body type opens a paragraph with two spaces and goes on at the margin. Documents, bills, quotations and
roll calls are in small type, five spaces or more from the margin. A centred heading starts anywhere.
"""

import re
from collections.abc import Iterator

from mavenrank_loaders.accounting import NOTES, Ledger
from mavenrank_loaders.formats.govinfo.labels import RUN_IN, split_label

BULLET = "•"
RULE = "______"
"""Ends an item, and whatever was being said."""

_SMALL_TYPE = "headings, and the documents, quotations and roll calls that the Record sets in small type"
_MARK = re.compile(r"\n\s*?(?:\[\[Page [^\]\n]*\]\]|\{time\} +\d+) *(?:\n *(?=\n))*")
_TABLE = re.compile(r"\.{5}|-{8}|\S {4,}\S")
_SENTENCE_END = re.compile(rf"(?:[.?!:;*{BULLET}]|--)[ '\")\]]*$")


def without_marks(body: str) -> str:
    """The body without page numbers and time stamps, which may fall inside a sentence."""
    return _MARK.sub("", body)


def paragraphs(body: str, ledger: Ledger) -> Iterator[str]:
    """Yield each paragraph in body type on one line, and a RULE or BULLET where one stands elsewhere."""
    ledger.set_aside(NOTES, " ".join(_MARK.findall(body)))
    previous, in_body_type = "", False
    for lines in _blocks(without_marks(body)):
        text = _joined(lines)
        in_body_type = (
            bool(text)
            and not lines[0].startswith("    ")
            and (in_body_type or _has_label(text) or _is_prose(text, lines, previous))
        )
        if re.fullmatch(r"_{6,}", text):
            yield RULE
        elif in_body_type:
            yield from RUN_IN.split(text)
        else:
            ledger.set_aside(_SMALL_TYPE, text)
            yield from [BULLET] * text.endswith(BULLET)
        previous = text or previous


def _blocks(body: str) -> Iterator[list[str]]:
    """Yield each indented line with those at the margin below it, and each empty line."""
    lines = [""]
    for line in body.split("\n"):
        at_margin = line[:1].strip() and not (line[0] == BULLET and _has_label(line))
        if not (at_margin and lines[0].strip()):
            yield lines
            lines = []
        lines.append(line)
    yield lines


def _has_label(text: str) -> bool:
    return split_label(text.lstrip(f"{BULLET} "))[0] is not None


def _joined(lines: list[str]) -> str:
    text = "".join(line if line.endswith(("-", "/")) else f"{line} " for line in lines)
    return " ".join(text.split())


def _is_prose(text: str, lines: list[str], previous: str) -> bool:
    """Whether a block is a paragraph, and not a wide heading, a table or a document's lines."""
    words = text.split()
    in_title_case = len(words) > 8 and not any(word.islower() and len(word) > 3 for word in words)
    if in_title_case or text.isupper() or text.startswith("(Purpose") or any(map(_TABLE.search, lines)):
        return False
    # At the margin stands only a member's own sentence that goes on after a quotation.
    opens = lines[0].startswith((" ", BULLET)) or text[0].islower() or previous.endswith("--")
    return opens and bool(_SENTENCE_END.search(text))
