from fastapi import Response

from mavenrank.api.files import TABLE_ROUTE, table_response
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.questions.rates.rates import Rates
from mavenrank.render import rates
from mavenrank.render.tables import TableFormat

router = QuestionRouter("Rates")
router.question("/rates", Corpus.rates)
router.table("/rates/table", Corpus.rates, "rate_table", rates.rate_table, "rates")
router.figure("/rates/figure", Corpus.rates, "rate_figure", rates.rate_figure)


@router.rendering("/rates/rows", Corpus.rates, TABLE_ROUTE)
def rate_rows(ask: Ask[Rates]) -> Response:
    """Download the rows that the model was fitted to."""
    return table_response("rate-rows", rates.fitted_table(ask()), TableFormat.CSV)
