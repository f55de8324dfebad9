import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Annotated, TypeVar

from fastapi import Query, Response
from fastapi.concurrency import run_in_threadpool

from mavenrank import limits
from mavenrank.api.parameters import Corpus, Name, Period, corpus_router
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.rankings.similarity import SimilarityNetwork, similarity_network

router = corpus_router("Topics")
TopNodes = Annotated[
    int | None, Query(ge=1, le=limits.GRAPH_NODES, description="Only this many nodes, those that score best.")
]
TopEdges = Annotated[
    int | None, Query(ge=1, le=limits.GRAPH_EDGES, description="Only this many edges, the strongest.")
]
Result = TypeVar("Result")
_FEW_EDGES = 20_000
_exporters = ThreadPoolExecutor(limits.EXPORTS_AT_ONCE, "export")


async def in_turn(work: Callable[[], Result]) -> Result:
    """Large answers queue for a few threads, so that they take neither all threads nor all memory."""
    return await asyncio.wrap_future(_exporters.submit(work))


@router.get("/topics/{topic:path}/network", response_model=SimilarityNetwork)
async def topic_network(
    reader: Corpus,
    topic: Name,
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
    top_nodes: TopNodes = None,
    top_edges: TopEdges = None,
) -> Response:
    """The graph that was scored: of documents, or at `speaker` granularity of speakers."""

    def answer() -> Response:
        network = reader.ask(similarity_network, topic, period, granularity, top_nodes, top_edges)
        return Response(network.model_dump_json(), media_type="application/json")

    most_edges = min(top_edges or limits.GRAPH_EDGES, (top_nodes or limits.GRAPH_NODES) ** 2 // 2)
    return await (run_in_threadpool(answer) if most_edges <= _FEW_EDGES else in_turn(answer))
