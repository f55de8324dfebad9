"""A piece of a speech with the words that were looked for, as plain text and offsets."""

from collections.abc import Sequence

from pydantic import BaseModel, Field

from mavenrank.analysis.text.passages import Span, excerpt
from mavenrank.questions.debates.debates import SpeechInDebate, SpeechText

_CHARACTERS = 400


class Mark(BaseModel):
    """In Unicode code points from the start of the text. The end is exclusive."""

    start: int
    end: int

    def __str__(self) -> str:
        return f"{self.start}:{self.end}"


class Quote(BaseModel):
    speech: SpeechInDebate
    text: str = Field(description="Plain text, never markup.")
    marks: list[Mark] = Field(description="In order, and without overlap.")


def quote(speech: SpeechText, sentence: str, spans: Sequence[Span]) -> Quote:
    text, inside = excerpt(sentence, spans, _CHARACTERS)
    marks: list[Mark] = []
    for start, end in inside:
        if marks and start <= marks[-1].end:
            marks[-1].end = max(end, marks[-1].end)
        else:
            marks.append(Mark(start=start, end=end))
    return Quote(speech=SpeechInDebate(**dict(speech)), text=text, marks=marks)
