from mavenrank.api.parameters import Corpus, Id, Limit, Offset, corpus_router
from mavenrank.questions.rankings import documents

router = corpus_router("Documents")


@router.get("/documents/{document}")
def get_document(reader: Corpus, document: Id) -> documents.DocumentAnswer:
    """All that one speaker said in one debate."""
    return reader.ask(documents.document, document)


@router.get("/documents/{document}/similar")
def similar_documents(
    reader: Corpus, document: Id, limit: Limit = 10, offset: Offset = 0
) -> documents.AlikeDocuments:
    """Its neighbours in the scored graph, closest first."""
    return reader.ask(documents.alike_documents, document, limit, offset)
