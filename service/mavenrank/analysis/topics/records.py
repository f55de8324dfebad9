"""What choosing topics needs to know of the documents, and what it returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray


class SpeechLabel(NamedTuple):
    id: str
    source_id: str | None
    label: str | None
    words: int


@dataclass(frozen=True)
class TopicInput:
    """The documents, in the order of the term counts. `speakers` are names."""

    ids: Sequence[str]
    debates: Sequence[str]
    speakers: Sequence[str]
    dates: Sequence[date | None]
    speeches: Sequence[Sequence[SpeechLabel]] = ()
    """Only given topics need them."""
    language: str | None = None
    titles: Mapping[str, str] = field(default_factory=dict)
    """By debate. Only schemes need them."""


@dataclass(frozen=True)
class ChosenTopic:
    """One topic. `committees` holds ids and names, of which those that the corpus lacks are ignored."""

    id: str
    name: str
    keywords: tuple[str, ...] = ()
    committees: tuple[str, ...] = ()
    procedural: bool = False


@dataclass(frozen=True)
class Topics:
    """The topics, and as `winner` each document's place among them. A topic may have no documents."""

    topics: list[ChosenTopic]
    winner: NDArray[np.intp]
    probability: NDArray[np.float64]
    parameters: dict[str, Any]

    def rows_of(self, number: int) -> list[int]:
        """The documents of one topic."""
        return list(np.flatnonzero(self.winner == number).tolist())
