from typing import Annotated

from fastapi import Query

from mavenrank.api.routing import REQUIRED, Ask, QuestionRouter, Text
from mavenrank.corpus import Corpus
from mavenrank.limits import PAGE_SIZE
from mavenrank.questions.answers import Page
from mavenrank.questions.words.clouds import Cloud
from mavenrank.questions.words.quotes import Quote
from mavenrank.questions.words.search import SearchResults

router = QuestionRouter("Words")
router.question("/cloud", Corpus.cloud, "word_cloud", Cloud, without=["term", "offset"], limit=50)
router.question(
    "/cloud/sentences",
    Corpus.cloud,
    "cloud_sentences",
    Page[Quote],
    without=["method", "background"],
    term=REQUIRED,
)
router.question("/search/graph", Corpus.interruptions, "search_graph", words=REQUIRED, limit=PAGE_SIZE)


@router.rendering("/search", Corpus.search, {}, without=["words", "graph", "by"], limit=20)
def search_speeches(
    ask: Ask[SearchResults], q: Annotated[Text, Query(min_length=1, description="Plain text, never syntax.")]
) -> SearchResults:
    return ask(words=q)
