from fastapi import Response
from fastapi.concurrency import run_in_threadpool

from mavenrank import limits
from mavenrank.api.files import in_turn
from mavenrank.api.routing import Ask, QuestionRouter
from mavenrank.corpus import Corpus
from mavenrank.corpus.subjects import OF_SUBJECTS
from mavenrank.questions.rankings.similarity import SimilarityNetwork

_FEW_EDGES = 20_000

router = QuestionRouter("Topics")
router.question("/topics", Corpus.topics, "list_topics")
router.question("/topics/{topic:path}/documents", Corpus.documents, "central_documents", without=OF_SUBJECTS)
router.question("/documents", Corpus.documents, "subject_documents")
router.question("/documents/{document}", Corpus.document, "get_document")
router.question("/documents/{document}/similar", Corpus.similar_documents)


@router.rendering("/topics/{topic:path}/network", Corpus.network, {"response_model": SimilarityNetwork})
async def topic_network(ask: Ask[SimilarityNetwork]) -> Response:
    def answer() -> Response:
        return Response(ask().model_dump_json(), media_type="application/json")

    nodes, edges = ask.keywords["top_nodes"], ask.keywords["top_edges"]
    most_edges = min(edges or limits.GRAPH_EDGES, (nodes or limits.GRAPH_NODES) ** 2 // 2)
    return await (run_in_threadpool(answer) if most_edges <= _FEW_EDGES else in_turn(answer))
