from typing import Annotated

from fastapi import Depends, Query, Response
from pydantic import StringConstraints

from mavenrank import limits
from mavenrank.api.files import FIGURE_ROUTE, TABLE_ROUTE, FigureKind, TableKind, table_response
from mavenrank.api.parameters import Corpus, Filter, Limit, Name, Offset, Period, corpus_router
from mavenrank.questions.rankings.evaluation_models import Evaluation
from mavenrank.questions.rankings.explanation import Explanation, explain
from mavenrank.questions.rankings.percentiles import MOST_SPEAKERS, MOST_TOPICS, Percentiles, percentiles
from mavenrank.questions.rankings.scores import Granularity, Score, ScoreList, score_list
from mavenrank.questions.rankings.sensitivity import Sensitivity, sensitivity
from mavenrank.questions.rankings.timeline import Timeline, timeline
from mavenrank.render import score_figures, score_tables
from mavenrank.render.figures import FigureFormat
from mavenrank.render.score_tables import EvaluationTable
from mavenrank.render.tables import TableFormat

router = corpus_router("Evidence")
Names = list[Annotated[str, StringConstraints(max_length=limits.TEXT_CHARACTERS)]]
Speakers = Annotated[Names, Query(max_length=MOST_SPEAKERS, description="An id or a name. May be repeated.")]
Topics = Annotated[
    Names, Query(max_length=MOST_TOPICS, description="May be repeated. By default their best four.")
]
NONE: Names = []


@router.get("/scores")
def list_scores(reader: Corpus) -> ScoreList:
    """The scores by which speakers can be ranked, each with its meaning."""
    return reader.ask(score_list)


@router.get("/evaluation")
def evaluation(
    reader: Corpus,
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
) -> Evaluation:
    """Per topic, whether the score follows committee seniority and rank, beside plain counts."""
    from mavenrank.questions.rankings.evaluation import evaluate

    return reader.ask(evaluate, period, granularity, score)


@router.get("/evaluation/table", **TABLE_ROUTE)
def evaluation_table(
    answer: Annotated[Evaluation, Depends(evaluation)],
    table: EvaluationTable = EvaluationTable.REGRESSION,
    kind: TableKind = TableFormat.CSV,
) -> Response:
    return table_response(f"evaluation-{table}", table.of(answer), kind)


@router.get("/topics/{topic:path}/explanation")
def explain_score(
    reader: Corpus,
    topic: Name,
    speaker: Annotated[str, Query(max_length=limits.TEXT_CHARACTERS, description="An id or a name.")],
    period: Period = None,
    limit: Limit = 5,
) -> Explanation:
    """Which documents carry a speaker's MavenRank, who echoes them, and on which words."""
    return reader.ask(explain, topic, speaker, period, limit)


@router.get("/topics/{topic:path}/timeline")
def topic_timeline(
    reader: Corpus,
    topic: Name,
    period: Period = None,
    speaker: Speakers = NONE,
    limit: Limit = 5,
    offset: Offset = 0,
) -> Timeline:
    """Scores in a sliding window: of the speakers who are named, or else of the leaders."""
    return reader.ask(timeline, topic, period, speaker, len(speaker) or limit, offset)


@router.get("/topics/{topic:path}/timeline/figure", **FIGURE_ROUTE)
def timeline_figure(
    reader: Corpus,
    topic: Name,
    period: Period = None,
    speaker: Speakers = NONE,
    kind: FigureKind = FigureFormat.SVG,
) -> Response:
    answer = topic_timeline(reader, topic, period, speaker)
    return Response(score_figures.timeline_figure(answer, kind), media_type=kind.media_type)


@router.get("/percentiles")
def speaker_percentiles(
    reader: Corpus,
    speaker: Speakers,
    topic: Topics = NONE,
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
) -> Percentiles:
    """Some speakers across some topics: the first paper's Figure 2."""
    return reader.ask(percentiles, speaker, topic, period, granularity, score)


@router.get("/percentiles/figure", **FIGURE_ROUTE)
def percentile_figure(
    answer: Annotated[Percentiles, Depends(speaker_percentiles)], kind: FigureKind = FigureFormat.SVG
) -> Response:
    return Response(score_figures.percentile_figure(answer, kind), media_type=kind.media_type)


@router.get("/sensitivity")
def rank_sensitivity(
    reader: Corpus, topic: Filter = None, period: Period = None, granularity: Granularity = Granularity.SPEECH
) -> Sensitivity:
    """How far ranks move with other thresholds and other scores, on one topic or on all."""
    return reader.ask(sensitivity, topic, period, granularity)


@router.get("/sensitivity/table", **TABLE_ROUTE)
def sensitivity_table(
    answer: Annotated[Sensitivity, Depends(rank_sensitivity)], kind: TableKind = TableFormat.CSV
) -> Response:
    return table_response("sensitivity", score_tables.sensitivity_table(answer), kind)
