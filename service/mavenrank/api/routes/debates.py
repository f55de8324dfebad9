from fastapi import Response

from mavenrank.api.files import FIGURE_ROUTE, FigureKind
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.limits import PAGE_SIZE
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.render.figures import FigureFormat
from mavenrank.render.interruption_figure import interruption_figure

router = QuestionRouter("Debates")
router.question("/debates", Corpus.debates, "list_debates")
router.question("/debates/{debate}", Corpus.transcript, "debate_turns", text=False, limit=PAGE_SIZE)
router.question("/speeches/{speech}", Corpus.speech, "get_speech")
router.question("/interruptions", Corpus.interruptions, limit=PAGE_SIZE)
router.question(
    "/debates/{debate}/interruptions", Corpus.interruptions, "debate_interruptions", limit=PAGE_SIZE
)
router.question("/exchanges", Corpus.exchanges, "list_exchanges", limit=20)


@router.rendering("/interruptions/figure", Corpus.interruptions, FIGURE_ROUTE, without=["limit", "offset"])
def draw_interruptions(ask: Ask[Arrows], file_format: FigureKind = FigureFormat.SVG) -> Response:
    """The graph as a figure for print."""
    return Response(interruption_figure(ask(), file_format), media_type=file_format.media_type)
