"""Finds the single questions of Austria's Fragestunde. The chair's phrases are model-labelled."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mavenrank_loaders.customs.question_time import asked_by, calls_in, divided
from mavenrank_loaders.records import Debate, Floor, Role

_HEADING = "Fragestunde"
_CALL = re.compile(
    r"\b(?:\d+\.|[Nn]ächsten?|ersten?|letzten?)\s(?:mündlichen?\s)?(?:Anfrage|Hauptfrage|Frage)\b"
)


def with_questions(items: Iterable[Debate]) -> Iterator[Debate]:
    """Divides the items of the Fragestunde, which the record heads with the ministry that answers."""
    hour = None
    for item in items:
        if any(_HEADING in each.text.split("\n") for each in item.speeches if each.role is Role.CHAIR):
            hour = item.key
        questions = {
            call.start: asked_by(item.speeches[call.called], "Anfrage von")
            for call in (calls_in(item.speeches) if hour else ())
            if _CALL.search(call.text) and item.speeches[call.called].role is Role.MEMBER
        }
        if questions:
            title = item.title if item.title.startswith(_HEADING) else f"{_HEADING}, {item.title}"
            in_turn = tuple(replace(speech, floor=Floor.TAKES) for speech in item.speeches)
            yield from divided(replace(item, title=title, speeches=in_turn), questions, hour)
        else:
            # A point of order may stand between the heading and the first question.
            hour = hour if hour == item.key else None
            yield item
