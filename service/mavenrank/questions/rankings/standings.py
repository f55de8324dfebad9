"""Everyone's stored figures on some topics, for questions that compare whole rankings."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mavenrank.questions.answers import Ref
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.scope import Scope
from mavenrank_cypher.graph import Row


@dataclass(frozen=True)
class Standings:
    """The figures of those who spoke on one topic in one period. Each list has an entry for each of them."""

    ids: list[str]
    names: list[str]
    columns: dict[str, list[Any]]
    """By property of MAVEN_OF."""
    seats: list[list[Row]]
    """On the topic's related committees."""

    def speaker(self, place: int) -> Ref:
        return Ref(id=self.ids[place], name=self.names[place])


NOBODY = Standings([], [], {}, [])


def standings(
    scope: Scope,
    topics: Sequence[Ref],
    period: str,
    properties: Sequence[str],
    granularity: Granularity = Granularity.SPEECH,
) -> list[Standings]:
    rows = scope.read(
        "read/topic_speakers",
        topics=[scope.topic_key(topic) for topic in topics],
        period=period,
        granularity=str(granularity),
        properties=list(properties),
    )
    found = {row["topic"]: row["speakers"] for row in rows}
    return [_by_column(found.get(topic.id, []), properties) for topic in topics]


def ranked(scores: Sequence[float]) -> list[Row]:
    """Give each score its rank and percentile."""
    import numpy as np

    from mavenrank.analysis.statistics.ranks import ranking

    found = {name: values.tolist() for name, values in vars(ranking(np.array(scores, float))).items()}
    return [dict(zip(found, row, strict=True)) for row in zip(*found.values(), strict=True)]


def _by_column(speakers: list[list[Any]], properties: Sequence[str]) -> Standings:
    ids, names, values, seats = ([speaker[field] for speaker in speakers] for field in range(4))
    columns = {name: [row[place] for row in values] for place, name in enumerate(properties)}
    return Standings(ids, names, columns, seats)
