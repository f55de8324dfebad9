"""What a ranking rests on, and whether that is enough to name a leader."""

from typing import NamedTuple

FEWEST_DEBATES = 3


class Evidence(NamedTuple):
    threshold: float
    edges: int
    isolated: float
    """The share of the nodes that have no edge."""
    debates: int

    @property
    def why_thin(self) -> str | None:
        """Why the ranking can name no leader, if so.

        >>> Evidence(0.25, 16, 0.8, 5).why_thin, Evidence(0.1, 90, 0.1, 5).why_thin
        ('80% of its documents resemble no other', None)
        """
        if self.debates < FEWEST_DEBATES:
            return f"it rests on {('no debate', 'one debate', 'two debates')[self.debates]}"
        return f"{self.isolated:.0%} of its documents resemble no other" if self.isolated > 0.5 else None

    @property
    def thin(self) -> bool:
        return self.why_thin is not None

    def columns(self) -> dict[str, float]:
        """The figures that go with every rank, so that no query or table gets one without its caveat."""
        return {"thin": self.thin} | {f"graph_{name}": value for name, value in self._asdict().items()}
