"""What a module in `scores` declares."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    import mavenrank.scores.support.job

BOTH = ("speech", "speaker")
Job: TypeAlias = "mavenrank.scores.support.job.Job"
"""For annotations, as the class itself needs NumPy."""
Steps = Iterator[tuple[str, dict[str, Any]]]
"""Statements with their parameters. Each also gets `$corpus` and `$analysis`.

They must be safe to repeat, and write only what goes with the analysis: properties of its node or of
MAVEN_OF, MENTIONS edges or Phrase nodes. The name joins `Analysis.extras` after the last, and readers wait
for that.
"""


@dataclass(frozen=True)
class ScoreKind:
    """A number to rank by. It is stored on MAVEN_OF under its name, with underscores for hyphens."""

    name: str
    title: str
    meaning: str
    granularities: tuple[str, ...] = ("speech",)


@dataclass(frozen=True)
class Extra:
    name: str
    compute: Callable[[Job], Steps]
    scores: tuple[ScoreKind, ...] = ()
    columns: Mapping[str, type] = field(default_factory=dict)
    """Its other properties of MAVEN_OF that an exported ranking has."""
    by_default: bool = False
    """Whether `run` and `demo` compute it."""
    order: int = 100
    """Its place in lists."""
