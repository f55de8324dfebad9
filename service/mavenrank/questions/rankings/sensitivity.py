"""How far ranks move with another threshold, or with another score."""

from statistics import fmean, median

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Analysed, Page, Ref
from mavenrank.questions.rankings.scores import (
    KINDS,
    Granularity,
    Score,
    command_for,
    computed_scores,
    extra_settings,
)
from mavenrank.questions.rankings.standings import standings
from mavenrank.questions.scope import Scope
from mavenrank_cypher.wording import Message

_TOP = 5


class Movement(BaseModel):
    """An alternative, against the analysis's own MavenRank."""

    title: str
    ranked_by: Score
    threshold: float | None = Field(description="Where that is what differs.")
    topics: int = Field(description="Those on which both rank three or more speakers apart.")
    correlation: float | None = Field(description="Spearman's: the median over topics.")
    rank_change: float | None = Field(description="By how many places a speaker moves: the mean over topics.")
    top_five_kept: float | None = Field(
        description="The share of the top five who stay in it: the mean over topics."
    )
    leader_kept: float | None = Field(description="The share of topics on which the first stays first.")


class Sensitivity(Page[Movement], Analysed):
    topic: Ref | None = Field(description="Null for all topics that are not procedural.")
    period: str
    granularity: Granularity


def sensitivity(
    scope: Scope,
    topic: str | None = None,
    period: str | None = None,
    granularity: Granularity = Granularity.SPEECH,
) -> Sensitivity:
    topics = [scope.topic(topic)] if topic else [each for each in scope.topics if not each.procedural]
    period, thresholds = scope.analysed_period(period), extra_settings(scope, "thresholds")["thresholds"]
    others = [score for score in computed_scores(scope, granularity) if score is not Score.MAVENRANK]
    properties = ["score", "threshold_scores", *(score.stored_as for score in others)]
    tables = [each.columns for each in standings(scope, topics, period, properties, granularity)]
    items = [
        _movement(
            f"Threshold {threshold:g}",
            [(table["score"], [row[place] for row in table["threshold_scores"]]) for table in tables],
            threshold=threshold,
        )
        for place, threshold in enumerate(thresholds)
    ] + [
        _movement(KINDS[score].title, [(table["score"], table[score.stored_as]) for table in tables], score)
        for score in others
    ]
    answer = Sensitivity(
        items=items,
        total=len(items),
        topic=topics[0].ref if topic else None,
        period=period,
        granularity=granularity,
    )
    if command := command_for(scope, "language-model"):
        answer.notes.append("To compare with language-model similarity too, run " + Message(command) + ".")
    return answer


def _movement(
    title: str,
    pairs: list[tuple[list[float], list[float]]],
    score: Score = Score.MAVENRANK,
    threshold: float | None = None,
) -> Movement:
    import numpy as np

    from mavenrank.analysis.statistics.agreement import rank_correlation
    from mavenrank.analysis.statistics.ranks import ranking

    correlations, changes, top, first = [], [], [], []
    for pair in pairs:
        if (correlation := rank_correlation(*pair)) is not None:
            before, after = (ranking(np.array(scores, float)).rank for scores in pair)
            correlations.append(correlation)
            changes.append(np.abs(after - before).mean())
            top.append((after[before <= _TOP] <= _TOP).mean())
            first.append((after[before == 1] == 1).mean())
    return Movement(
        title=title,
        ranked_by=score,
        threshold=threshold,
        topics=len(correlations),
        correlation=median(correlations) if correlations else None,
        rank_change=fmean(changes) if changes else None,
        top_five_kept=fmean(top) if top else None,
        leader_kept=fmean(first) if first else None,
    )
