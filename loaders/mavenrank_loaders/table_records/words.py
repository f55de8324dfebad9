"""The words in a cell that its speaker said."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

from mavenrank_loaders.cleaning.own_words import own_words
from mavenrank_loaders.customs.australian_narration import ASIDE, MOTION_TEXT, MOVES, PROCEDURE
from mavenrank_loaders.spacing import single_spaced
from mavenrank_loaders.tables.cells import key_of

_TITLE = r"(?:Mrs?|Ms|Miss|Dr|Senator)\.?"
_BRACKETS = r"(?: ?\((?:[^()]|\([^()]*\))*\))"
_OFFICE = r"The (?:[A-Z]+ ){0,2}(?:SPEAKER|PRESIDENT|CHAIR(?:MAN)?)"
_NAMED = rf"{_TITLE} (?P<name>(?:van |de )?[A-Z][\w'’-]+(?: [A-Z][\w'’-]+){{0,2}})"
_CROWD = (
    r"(?:(?:An?|Honourable|Opposition|Government|honourable|opposition|government) ){1,2}(?:member|senator)s?"
)
_HANSARD_OPENING = re.compile(rf"(?:{_OFFICE}|{_NAMED})(?P<about>{_BRACKETS}*?) ?\(\d\d:\d\d\):")
_HANSARD_SWITCH = re.compile(
    rf"(?:(?P<office>{_OFFICE})|{_NAMED}|{_CROWD}){_BRACKETS}*(?::\s|(?P<wordless>\s*interjecting[—–-]*))"
    r"|(?P<inserted>The (?:document|speech|statement|report)s? read as follows)"
    r"|(?:Sitting|Proceedings) suspended from \d\d:\d\d to \d\d:\d\d"
)
# These tables join paragraphs with nothing between them.
_PARAGRAPH_BREAK = re.compile(r"""(?<=[a-z\d)"'][.?!:]|d\))(?=[A-Z]|\(\w{1,4}\))|\s*\n\s*""")
_RECORD_LABEL = re.compile(
    rf"{_TITLE} (?P<name>(?:[A-Z]\. )?[A-Z][\w'’ -]{{1,30}}?[A-Z])(?: of [\w ]{{4,20}})?\.\s"
)
_NAME_LABEL = re.compile(rf"(?:{_TITLE} )?(?P<name>[^:\n()]{{2,60}}?){_BRACKETS}*:\s")
_REACTION = r"(?:Applause|Laughter|Interruption)\W{0,2}[\])]"
# Every choice starts with one plain character, so that the search can skip to it.
_STAGE_DIRECTION = re.compile(
    rf"\(\{{\d+\}}\)|\({_REACTION}|\[{_REACTION}|\[Hon\. Members:[^\]]*\]"
    r"|\((?:Beifall|Heiterkeit|Zurufe?|Lachen|Widerspruch)(?: (?:bei|von|vom|des|der|und)\b[^()]*)?\)"
    f"|{ASIDE.pattern}"
)


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    office: str | None = None
    """What an opening label says of the speaker."""
    left_out: int = 0
    """Stretches that are someone else's."""


def spoken(text: str, name: str) -> Words:
    if opening := _HANSARD_OPENING.match(text):
        return _hansard(text[opening.end() :], opening)
    label = _RECORD_LABEL.match(text) or _NAME_LABEL.match(text[:200])
    if label and _names(label["name"], name):
        text = text[label.end() :]
    return Words(_paragraphs(text))


def written(text: str, name: str) -> Words:
    """A forum's post, in which Reddit escapes the mark of a quotation."""
    return Words(own_words(re.sub("&(?:gt|lt|amp);", lambda entity: html.unescape(entity[0]), text), name))


def _names(label: str, name: str) -> bool:
    parts = set(map(key_of, label.split())) - {""}
    return bool(parts) and parts <= set(map(key_of, name.split()))


def _hansard(text: str, opening: re.Match[str]) -> Words:
    """The Australian Hansard's cell holds a whole exchange, with a label wherever the speaker changes."""
    own = key_of(opening["name"] or "")
    kept, left_out, start, speaking = [], 0, 0, True
    for switch in _HANSARD_SWITCH.finditer(text):
        if speaking:
            kept.append(text[start : switch.start()])
        start = switch.end()
        if switch["inserted"] or switch[0].rstrip().endswith(":"):
            speaking = key_of(switch["name"]) == own if switch["name"] else bool(switch["office"]) and not own
            left_out += not speaking
    if speaking:
        kept.append(text[start:])
    said = "\n".join(paragraph for stretch in kept for paragraph in _before_procedure(stretch))
    return Words(_paragraphs(said), opening["about"] if own else "chair", left_out)


def _before_procedure(stretch: str) -> Iterator[str]:
    moved = False
    for paragraph in map(str.strip, _PARAGRAPH_BREAK.split(stretch)):
        if PROCEDURE.match(paragraph.partition(". ")[0]):
            return
        if not (moved and MOTION_TEXT.match(paragraph)):
            moved = bool(MOVES.search(paragraph))
            yield paragraph


def _paragraphs(text: str) -> str:
    if "(" in text or "[" in text:
        text = _STAGE_DIRECTION.sub(" ", text)
    return "\n".join(filter(None, map(single_spaced, text.splitlines())))
