"""Finds the single questions of Austria's Fragestunde. The chair's phrases are model-labelled."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from mavenrank_loaders.customs.question_time import asked_by, calls_in, divided
from mavenrank_loaders.records import Debate, Floor, Role, Speech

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
        questions = _questions(item.speeches) if hour else {}
        if questions:
            title = item.title if item.title.startswith(_HEADING) else f"{_HEADING}, {item.title}"
            in_turn = tuple(replace(speech, floor=Floor.TAKES) for speech in item.speeches)
            yield from divided(replace(item, title=title, speeches=in_turn), questions, hour)
        else:
            # A point of order may stand between the heading and the first question.
            hour = hour if hour == item.key else None
            yield item


def _questions(speeches: Sequence[Speech]) -> dict[int, str]:
    """Gives the turns that call a question, each with a name for it."""
    calls = [call for call in calls_in(speeches) if speeches[call.called].role is Role.MEMBER]
    possible = [call for call in calls if _CALL.search(call.text)]
    # A chair who usually says "Anfrage" may mean a follow-up by "Frage".
    sure = [call for call in possible if re.search("Anfrage|Hauptfrage", call.text)]
    chosen = sure if 2 * len(sure) > len(possible) else possible
    return {call.start: asked_by(speeches[call.called], "Anfrage von") for call in chosen}
