"""The choices that shape an analysis. The defaults are the first paper's, but for the threshold."""

from dataclasses import dataclass, field
from typing import Literal

from mavenrank.errors import InvalidRequestError
from mavenrank.scores import chosen_extras


@dataclass(frozen=True)
class TopicChange:
    """What one run is to do with the stored topics."""

    refit: bool = True
    """If not, stored documents keep their topics where they can."""
    merge: tuple[str, ...] = ()
    """Ids of topics, of which the first takes in the others."""
    reset: bool = False
    """Forget the user's names, marks and merges."""


@dataclass(frozen=True)
class Parameters:
    topics: str = "auto"
    """`auto`, a number, `given`, a scheme's name, or a file."""
    threshold: float | Literal["auto"] = "auto"
    """An edge joins two documents whose cosine is greater. `auto` fits it to each graph."""
    escape: float = 0.15
    """The probability that the walk jumps to any node."""
    stemmer: str = "snowball"
    """`snowball` (in the corpus's language), `porter` or `none`."""
    extras: tuple[str, ...] = ()
    change: TopicChange = field(default=TopicChange(), compare=False)

    def __post_init__(self) -> None:
        is_number = isinstance(self.threshold, int | float)
        if self.threshold != "auto" and not (is_number and 0 <= self.threshold < 1):
            raise InvalidRequestError(
                f"The threshold {self.threshold!r} is out of range.",
                "Give auto, or a cosine of at least 0 and less than 1, such as 0.25.",
            )
        if not (isinstance(self.escape, int | float) and 0.001 <= self.escape <= 1):
            raise InvalidRequestError(
                f"The escape probability {self.escape!r} is out of range.",
                "Give one from 0.001 to 1, such as 0.15.",
            )
        # Equal choices must be stored alike, or an unchanged analysis would be done again.
        object.__setattr__(self, "topics", str(self.topics))
        object.__setattr__(self, "threshold", float(self.threshold) if is_number else "auto")
        object.__setattr__(self, "escape", float(self.escape))
        object.__setattr__(self, "extras", chosen_extras(self.extras))
