from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.limits import PAGE_SIZE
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
router.figure(
    "/interruptions/figure",
    Corpus.interruptions,
    "draw_interruptions",
    interruption_figure,
    without=["limit", "offset"],
)
