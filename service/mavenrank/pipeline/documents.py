"""What an analysis needs to know of each document, apart from its words."""

import datetime as dt
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mavenrank.pipeline.topics.records import SpeechLabel, TopicInput


class Document(NamedTuple):
    id: str
    debate: str
    speaker: str
    speaker_name: str
    period: str
    date: dt.date | None
    party: str | None
    words: int
    digest: str


def in_time_order(documents: Iterable[Document]) -> list[Document]:
    """One order however they were read, in which an original comes before its copies."""
    return sorted(documents, key=lambda document: (document.date or dt.date.min, document.id))


def topic_input(documents: Sequence[Document], speeches: Sequence[Sequence[SpeechLabel]]) -> TopicInput:
    ids, debates, _, names, _, dates, *_ = zip(*documents, strict=True)
    return TopicInput(ids, debates, names, dates, speeches)
