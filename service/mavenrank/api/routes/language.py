from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.render.trend import trend_figure, trend_table

router = QuestionRouter("Language")
router.question("/trend", Corpus.trend)
router.table("/trend/table", Corpus.trend, "trend_table", trend_table, "trend")
router.figure("/trend/figure", Corpus.trend, "trend_figure", trend_figure)
router.question("/sentences", Corpus.sentences)
