"""The parameters that many routes take, with their limits."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request

from mavenrank import limits
from mavenrank.questions.scope import Reader
from mavenrank_cypher.graph import Graph


def corpus_router(tag: str) -> APIRouter:
    return APIRouter(prefix="/corpora/{corpus}", tags=[tag])


async def _graph(request: Request) -> Graph:
    graph: Graph = request.app.state.graph
    return graph


async def _reader(
    request: Request, corpus: Annotated[str, Path(max_length=limits.TEXT_CHARACTERS)]
) -> Reader:
    reader: Reader = request.app.state.reader(corpus)
    return reader


Database = Annotated[Graph, Depends(_graph)]
Corpus = Annotated[Reader, Depends(_reader)]
Name = Annotated[str, Path(max_length=limits.TEXT_CHARACTERS, description="An id or a name.")]
Id = Annotated[str, Path(max_length=limits.TEXT_CHARACTERS)]
Filter = Annotated[str | None, Query(max_length=limits.TEXT_CHARACTERS)]
Period = Annotated[
    str | None, Query(max_length=limits.TEXT_CHARACTERS, description="By default the last with speeches.")
]
Limit = Annotated[int, Query(ge=1, le=limits.PAGE_SIZE)]
Offset = Annotated[int, Query(ge=0, le=limits.OFFSET)]
