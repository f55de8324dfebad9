"""The answers that a notebook shows as a figure, or as the table that the command prints."""

from base64 import b64encode
from collections.abc import Callable
from functools import partial
from typing import Any

from mavenrank.display import Tabular, html_of
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.questions.language.contrast import Contrast
from mavenrank.questions.language.emphasis import Emphasis
from mavenrank.questions.language.phrases import Phrases
from mavenrank.questions.language.trend import Trend
from mavenrank.questions.rankings.evaluation_models import Evaluation
from mavenrank.questions.rankings.mavens import Ranking
from mavenrank.questions.rankings.percentiles import Percentiles
from mavenrank.questions.rankings.sensitivity import Sensitivity
from mavenrank.questions.rankings.timeline import Timeline
from mavenrank.questions.rates.rates import Rates
from mavenrank.questions.words.clouds import Cloud
from mavenrank.render.contrast import contrast_figure
from mavenrank.render.debate_tables import cloud_table
from mavenrank.render.emphasis import emphasis_figure
from mavenrank.render.figures import FigureFormat
from mavenrank.render.interruption_figure import interruption_figure
from mavenrank.render.phrases import phrase_table
from mavenrank.render.rates import rate_figure
from mavenrank.render.score_figures import percentile_figure, timeline_figure
from mavenrank.render.score_tables import EvaluationTable, ranking_table, sensitivity_table
from mavenrank.render.tables import PrintedTable, html
from mavenrank.render.trend import trend_figure

TABLES: dict[type, Callable[[Any], PrintedTable]] = {
    Ranking: ranking_table,
    Evaluation: EvaluationTable.REGRESSION.of,
    Sensitivity: sensitivity_table,
    Cloud: cloud_table,
    Phrases: phrase_table,
}
FIGURES: dict[type, Callable[[Any, FigureFormat], bytes]] = {
    Arrows: interruption_figure,
    Percentiles: percentile_figure,
    Timeline: timeline_figure,
    Rates: rate_figure,
    Trend: trend_figure,
    Contrast: contrast_figure,
    Emphasis: emphasis_figure,
}


def _html(kind: type, answer: Tabular) -> str:
    if kind in TABLES:
        return html(TABLES[kind](answer))
    image = b64encode(FIGURES[kind](answer, FigureFormat.SVG)).decode()
    return f'<img alt="{kind.__name__}" src="data:image/svg+xml;base64,{image}">'


for _kind in TABLES | FIGURES:
    html_of.register(_kind, partial(_html, _kind))
