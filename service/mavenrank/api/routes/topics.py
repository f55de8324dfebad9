from typing import Annotated

from fastapi import Depends, Response

from mavenrank.api.files import TABLE_ROUTE, TableKind, table_response
from mavenrank.api.parameters import Corpus, Filter, Limit, Name, Offset, Period, corpus_router
from mavenrank.questions.rankings import documents, mavens
from mavenrank.questions.rankings.scores import Granularity, Score
from mavenrank.render.score_tables import ranking_table
from mavenrank.render.tables import TableFormat

router = corpus_router("Topics")


@router.get("/topics")
def list_topics(
    reader: Corpus, period: Period = None, limit: Limit = 1000, offset: Offset = 0
) -> mavens.TopicList:
    """Each with its keywords, related committees and three leaders."""
    return reader.ask(mavens.topic_list, period, limit, offset)


@router.get("/topics/{topic:path}/mavens")
def top_mavens(
    reader: Corpus,
    topic: Name,
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
    score: Score = Score.MAVENRANK,
    limit: Limit = 20,
    offset: Offset = 0,
) -> mavens.Ranking:
    """Who leads the debate. A score follows the number of speeches closely, so volume stands beside it."""
    return reader.ask(mavens.top_mavens, topic, period, granularity, limit, offset, score)


@router.get("/topics/{topic:path}/mavens/table", **TABLE_ROUTE)
def maven_table(
    ranking: Annotated[mavens.Ranking, Depends(top_mavens)], kind: TableKind = TableFormat.CSV
) -> Response:
    return table_response("mavens", ranking_table(ranking), kind)


@router.get("/topics/{topic:path}/documents")
def central_documents(
    reader: Corpus,
    topic: Name,
    period: Period = None,
    speaker: Filter = None,
    limit: Limit = 10,
    offset: Offset = 0,
) -> documents.CentralDocuments:
    """The most central documents with their text. With `speaker`, those behind that speaker's score."""
    return reader.ask(documents.central_documents, topic, period, speaker, limit, offset)
