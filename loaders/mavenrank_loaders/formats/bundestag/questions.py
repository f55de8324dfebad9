"""Finds the single questions of a Fragestunde or a Befragung. The chair's phrases are model-labelled."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from mavenrank_loaders.customs.question_time import asked_by, calls_in, divided, new_askers
from mavenrank_loaders.formats.bundestag.titles import Contents
from mavenrank_loaders.records import Debate, Speech

_TABLED = re.compile(
    r"^.*\bFragen? (?:Nr\. |Nummer )?(?:\d+|de[rs] (?:Abgeordneten|Kolleg)).*:$"
    r"|komme(?:n wir| ich)? (?:\w+ )?zur? Frage \d+ de[rs] .*",
    re.MULTILINE,
)
"""The paragraph that calls a tabled question, which is printed below it."""
_CUE = re.compile(
    r"keine[^.?!–]{0,30}nachfrage|(möglichkeit|(haben|möchten|wollen|wünschen) sie)[^.?!–]{0,30}nachfrage"
    r"|nicht der fall|(neue|nächste|andere)[nms]? them|hauptfrage|fragesteller|\b(nächste|erste)n? frage"
    r"|(allgemeine|angemeldete)n? frage|sehe ich (nicht|keine[^.?!–]*)|nicht so aus"
    r"|(?P<follow_up>(nach|rück|zusatz)frage\w*|\b(hierzu|dazu)\b"
    r"|\b(zum|zu diese[mr]|zu dem(selben)?) (\w+ )?(them|komplex|frage))",
    re.IGNORECASE,
)
"""Whether the chair calls a follow-up, or closes a matter and calls a new question. The last cue decides."""


def questions_of(pieces: Sequence[Debate], contents: Contents) -> Iterator[Debate]:
    """Divides a question time, which has several pieces if other business broke into it."""
    item = replace(pieces[0], speeches=tuple(speech for piece in pieces for speech in piece.speeches))
    is_tabled = item.title.startswith("Fragestunde")
    return divided(item, dict(_tabled(item.speeches, contents) if is_tabled else _asked(item.speeches)))


def _tabled(speeches: Sequence[Speech], contents: Contents) -> Iterator[tuple[int, str]]:
    """Gives the turns that call a question of the Fragestunde, each with its subject."""
    for call in calls_in(speeches):
        if called := _TABLED.findall(call.text):
            yield call.start, contents.subject_of_question(called[-1])


def _asked(speeches: Sequence[Speech]) -> Iterator[tuple[int, str]]:
    """Gives the turns that call a new member to ask in the Befragung, unless it is for a follow-up."""
    is_follow_up = False
    for number, call in enumerate(new_askers(speeches)):
        # A call by name alone goes on with the list that the chair is working through.
        if number and (cues := list(_CUE.finditer(call.text))):
            is_follow_up = bool(cues[-1]["follow_up"])
        if call.text and not is_follow_up:
            yield call.start, asked_by(speeches[call.called], "Frage von")
