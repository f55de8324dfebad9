from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.render.phrases import phrase_figure, phrase_table

router = QuestionRouter("Language")
router.question("/phrases", Corpus.phrases)
router.table("/phrases/table", Corpus.phrases, "phrase_table", phrase_table, "phrases")
router.figure("/phrases/figure", Corpus.phrases, "phrase_figure", phrase_figure)
