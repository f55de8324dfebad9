from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus

router = QuestionRouter("Language")
router.question("/sentences", Corpus.sentences)
