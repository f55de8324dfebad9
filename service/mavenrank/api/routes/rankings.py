from fastapi import Response

from mavenrank.api.files import FIGURE_ROUTE, TABLE_ROUTE, FigureKind, TableKind, table_response
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.corpus.subjects import OF_SUBJECTS
from mavenrank.questions.rankings.evaluation_models import Evaluation
from mavenrank.questions.rankings.mavens import Ranking
from mavenrank.questions.rankings.percentiles import Percentiles
from mavenrank.questions.rankings.sensitivity import Sensitivity
from mavenrank.questions.rankings.timeline import Timeline
from mavenrank.render import score_figures, score_tables
from mavenrank.render.figures import FigureFormat
from mavenrank.render.ranking_figure import ranking_figure
from mavenrank.render.score_tables import EvaluationTable
from mavenrank.render.tables import TableFormat

router = QuestionRouter("Rankings")
router.question("/topics/{topic:path}/mavens", Corpus.top, "top_mavens", without=[*OF_SUBJECTS, "overall"])
router.question("/mavens", Corpus.top, "top_on_subject")
router.question("/scores", Corpus.scores, "list_scores")
router.question("/evaluation", Corpus.evaluate, "evaluation")
router.question("/topics/{topic:path}/explanation", Corpus.explain, "explain_score")
router.question("/topics/{topic:path}/timeline", Corpus.timeline, "topic_timeline", without=OF_SUBJECTS)
router.question("/timeline", Corpus.timeline, "subject_timeline")
router.question("/percentiles", Corpus.percentiles, "speaker_percentiles")
router.question("/sensitivity", Corpus.sensitivity, "rank_sensitivity")


@router.rendering(
    "/topics/{topic:path}/mavens/table", Corpus.top, TABLE_ROUTE, without=[*OF_SUBJECTS, "overall"]
)
def maven_table(ask: Ask[Ranking], kind: TableKind = TableFormat.CSV) -> Response:
    return table_response("mavens", score_tables.ranking_table(ask()), kind)


@router.rendering("/mavens/table", Corpus.top, TABLE_ROUTE)
def subject_table(ask: Ask[Ranking], kind: TableKind = TableFormat.CSV) -> Response:
    return maven_table(ask, kind)


@router.rendering("/mavens/figure", Corpus.top, FIGURE_ROUTE)
def maven_figure(ask: Ask[Ranking], kind: FigureKind = FigureFormat.SVG) -> Response:
    return Response(ranking_figure(ask(), kind), media_type=kind.media_type)


@router.rendering("/evaluation/table", Corpus.evaluate, TABLE_ROUTE)
def evaluation_table(
    ask: Ask[Evaluation],
    table: EvaluationTable = EvaluationTable.REGRESSION,
    kind: TableKind = TableFormat.CSV,
) -> Response:
    return table_response(f"evaluation-{table}", table.of(ask()), kind)


@router.rendering("/sensitivity/table", Corpus.sensitivity, TABLE_ROUTE)
def sensitivity_table(ask: Ask[Sensitivity], kind: TableKind = TableFormat.CSV) -> Response:
    return table_response("sensitivity", score_tables.sensitivity_table(ask()), kind)


@router.rendering(
    "/topics/{topic:path}/timeline/figure",
    Corpus.timeline,
    FIGURE_ROUTE,
    without=[*OF_SUBJECTS, "limit", "offset"],
)
def timeline_figure(ask: Ask[Timeline], kind: FigureKind = FigureFormat.SVG) -> Response:
    return Response(score_figures.timeline_figure(ask(), kind), media_type=kind.media_type)


@router.rendering("/percentiles/figure", Corpus.percentiles, FIGURE_ROUTE)
def percentile_figure(ask: Ask[Percentiles], kind: FigureKind = FigureFormat.SVG) -> Response:
    return Response(score_figures.percentile_figure(ask(), kind), media_type=kind.media_type)
