"""What an analysis found, and what it took."""

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Self

from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import Note


@dataclass
class Work:
    """What one run has done so far."""

    changed: bool = False
    tokenised: int = 0
    chose_topics: bool = False
    topics_account: str | None = None
    seconds: dict[str, float] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @contextmanager
    def timed(self, step: str) -> Iterator[None]:
        start = time.perf_counter()
        yield
        self.seconds[step] = round(self.seconds.get(step, 0) + time.perf_counter() - start, 3)


@dataclass(frozen=True)
class AnalysisReport:
    corpus: str
    analysis: str
    parameters: dict[str, Any]
    extras: list[str]
    topics: int
    documents: int
    graphs: int
    similarities: int
    copies: int
    changed: bool
    """False if the stored analysis was up to date, so that nothing was written."""
    tokenised: int
    """The speeches and heckles that this run split into words, because their debates were new or changed."""
    chose_topics: bool
    """False if the stored documents kept their topics."""
    topics_account: str | None
    """Whether earlier topics were kept or fitted anew, and why, in words."""
    seconds: dict[str, float]
    """By step: read, count, topics, score, store, each extra, and clean_up (deleting the old analysis)."""
    notes: list[Note]
    """Caveats, such as which speeches are in no document, and so in no score."""

    @classmethod
    def of(cls, corpus: str, analysis: Row, work: Work) -> Self:
        totals = (
            analysis[name] for name in ("extras", "topics", "documents", "graphs", "similarities", "copies")
        )
        return cls(corpus, analysis["id"], json.loads(analysis["parameters"]), *totals, **vars(work))
