from typing import Any

from mavenrank.api.routing import REQUIRED, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.questions.language.contrast import Contrast, ContrastSentences
from mavenrank.render.contrast import contrast_figure, contrast_table
from mavenrank.render.emphasis import emphasis_figure, emphasis_table

_TERMS: dict[str, Any] = {"without": ["term", "side", "offset"]}

router = QuestionRouter("Language")
router.question("/contrast", Corpus.contrast, answer=Contrast, **_TERMS)
router.table("/contrast/table", Corpus.contrast, "contrast_table", contrast_table, "contrast", **_TERMS)
router.figure("/contrast/figure", Corpus.contrast, "contrast_figure", contrast_figure, marked=True, **_TERMS)
router.question(
    "/contrast/sentences",
    Corpus.contrast,
    "contrast_sentences",
    ContrastSentences,
    without=["marked", "everyday"],
    term=REQUIRED,
)
router.question("/emphasis", Corpus.emphasis)
router.table("/emphasis/table", Corpus.emphasis, "emphasis_table", emphasis_table, "emphasis")
router.figure("/emphasis/figure", Corpus.emphasis, "emphasis_figure", emphasis_figure)
