from fastapi import Response

from mavenrank.api.files import FIGURE_ROUTE, TABLE_ROUTE, FigureKind, TableKind, table_response
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.questions.rates.rates import Rates
from mavenrank.render import rates
from mavenrank.render.figures import FigureFormat
from mavenrank.render.tables import TableFormat

router = QuestionRouter("Rates")
router.question("/rates", Corpus.rates)


@router.rendering("/rates/table", Corpus.rates, TABLE_ROUTE)
def rate_table(ask: Ask[Rates], kind_of_file: TableKind = TableFormat.CSV) -> Response:
    return table_response("rates", rates.rate_table(ask()), kind_of_file)


@router.rendering("/rates/rows", Corpus.rates, TABLE_ROUTE)
def rate_rows(ask: Ask[Rates]) -> Response:
    """The rows that the model was fitted to."""
    return table_response("rate-rows", rates.fitted_table(ask()), TableFormat.CSV)


@router.rendering("/rates/figure", Corpus.rates, FIGURE_ROUTE)
def rate_figure(ask: Ask[Rates], kind_of_file: FigureKind = FigureFormat.SVG) -> Response:
    return Response(rates.rate_figure(ask(), kind_of_file), media_type=kind_of_file.media_type)
