from fastapi import Response

from mavenrank.api.files import TABLE_ROUTE, TableKind, table_response
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.corpus.subjects import OF_SUBJECTS
from mavenrank.questions.rankings.evaluation_models import Evaluation
from mavenrank.render.ranking_figure import ranking_figure
from mavenrank.render.score_figures import percentile_figure, timeline_figure
from mavenrank.render.score_tables import EvaluationTable, ranking_table, sensitivity_table
from mavenrank.render.tables import TableFormat

_TOPIC = "/topics/{topic:path}"
_ONE_TOPIC, _UNPAGED = [*OF_SUBJECTS, "overall"], [*OF_SUBJECTS, "limit", "offset"]

router = QuestionRouter("Rankings")
router.question(f"{_TOPIC}/mavens", Corpus.top, "top_mavens", without=_ONE_TOPIC)
router.question("/mavens", Corpus.top, "top_on_subject")
router.question("/scores", Corpus.scores, "list_scores")
router.question("/evaluation", Corpus.evaluate, "evaluation")
router.question(f"{_TOPIC}/explanation", Corpus.explain, "explain_score")
router.question(f"{_TOPIC}/timeline", Corpus.timeline, "topic_timeline", without=OF_SUBJECTS)
router.question("/timeline", Corpus.timeline, "subject_timeline")
router.question("/percentiles", Corpus.percentiles, "speaker_percentiles")
router.question("/sensitivity", Corpus.sensitivity, "rank_sensitivity")
router.table(f"{_TOPIC}/mavens/table", Corpus.top, "maven_table", ranking_table, "mavens", without=_ONE_TOPIC)
router.table("/mavens/table", Corpus.top, "subject_table", ranking_table, "mavens")
router.figure("/mavens/figure", Corpus.top, "maven_figure", ranking_figure)
router.table("/sensitivity/table", Corpus.sensitivity, "sensitivity_table", sensitivity_table, "sensitivity")
router.figure(
    f"{_TOPIC}/timeline/figure", Corpus.timeline, "timeline_figure", timeline_figure, without=_UNPAGED
)
router.figure("/percentiles/figure", Corpus.percentiles, "percentile_figure", percentile_figure)


@router.rendering("/evaluation/table", Corpus.evaluate, TABLE_ROUTE)
def evaluation_table(
    ask: Ask[Evaluation],
    table: EvaluationTable = EvaluationTable.REGRESSION,
    kind: TableKind = TableFormat.CSV,
) -> Response:
    return table_response(f"evaluation-{table}", table.of(ask()), kind)
