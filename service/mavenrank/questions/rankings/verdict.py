"""What a ranking rests on."""

from pydantic import BaseModel, Field

from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.questions.answers import Ref
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.scope import Scope

NO_EVIDENCE = Evidence(threshold=0.25, edges=0, isolated=0.0, debates=0)


class ScoredGraph(BaseModel):
    """The similarity graph that a ranking was computed on."""

    threshold: float = Field(description="An edge joins two nodes whose cosine is greater.")
    edges: int
    isolated: float = Field(description="The share of the nodes that have no edge.")
    debates: int

    def __str__(self) -> str:
        return (
            f"{self.edges:,} {'edge' if self.edges == 1 else 'edges'} at a threshold of {self.threshold:.3g}"
            f", from {self.debates:,} {'debate' if self.debates == 1 else 'debates'}"
        )


def stored_evidence(
    scope: Scope, topic: Ref, period: str, granularity: Granularity = Granularity.SPEECH
) -> Evidence:
    rows = scope.read(
        "read/evidence", topic=scope.topic_key(topic), period=period, granularity=str(granularity)
    )
    return Evidence(**rows[0]) if rows else NO_EVIDENCE


def thin_notes(name: str, evidence: Evidence) -> list[str]:
    """Say why a ranking is thin, unless nobody spoke, which has a note of its own."""
    if not (evidence.thin and evidence.debates):
        return []
    return [f"The ranking on {name} is too thin to name a leader: {evidence.why_thin}."]
