from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel

from mavenrank.api.parameters import Corpus, Database
from mavenrank.questions import corpora
from mavenrank.questions.answers import Page
from mavenrank_cypher.schema import stored_version

router = APIRouter(tags=["Corpora"])


class Health(BaseModel):
    status: Literal["ok"] = "ok"


@router.get("/health")
def health(graph: Database) -> Health:
    """200 while Neo4j answers, and 503 while it does not. It needs no token."""
    stored_version(graph)
    return Health()


@router.get("/corpora")
def list_corpora(graph: Database) -> Page[corpora.CorpusSummary]:
    return corpora.corpora(graph)


@router.get("/corpora/{corpus}")
def get_corpus(reader: Corpus) -> corpora.CorpusSummary:
    """Its size, its periods and the parameters of its analysis."""
    return reader.ask(corpora.corpus_summary)
