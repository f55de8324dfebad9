from typing import Literal

from fastapi import APIRouter, Request
from pydantic import BaseModel

from mavenrank.api.routing import QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.corpora import CorpusSummary, corpora
from mavenrank_cypher.schema import stored_version

router = QuestionRouter("Corpora")
router.question("", Corpus.summary, "get_corpus")
router.question("/sources", Corpus.sources)
database = APIRouter(tags=["Corpora"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@database.get("/health")
def health(request: Request) -> Health:
    """Answer 200 while Neo4j answers, and 503 while it does not. It needs no token."""
    stored_version(request.app.state.graph)
    return Health()


@database.get("/corpora")
def list_corpora(request: Request) -> Page[CorpusSummary]:
    return corpora(request.app.state.graph)
