from dataclasses import replace
from typing import Annotated

from fastapi import Query

from mavenrank import limits
from mavenrank.api.parameters import Corpus, Filter, Limit, Offset, corpus_router
from mavenrank.api.selecting import ArrowLimit, MinCount, Selecting, Viewing
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.words import fulltext
from mavenrank.questions.words.fulltext import Match
from mavenrank.questions.words.search import Results, search

router = corpus_router("Search")
Words = Annotated[
    str, Query(min_length=1, max_length=limits.TEXT_CHARACTERS, description="Plain text, never syntax.")
]


@router.get("/search")
def search_speeches(
    reader: Corpus,
    q: Words,
    selection: Selecting,
    match: Match = Match.ALL,
    speaker: Filter = None,
    party: Filter = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Results:
    """The speeches that use all the words, best first, each with a snippet."""
    return reader.ask(search, fulltext.Query(q, match, party), selection, speaker, limit, offset)


@router.get("/search/graph")
def search_graph(
    reader: Corpus,
    q: Words,
    view: Viewing,
    match: Match = Match.ALL,
    party: Filter = None,
    min_count: MinCount = 1,
    limit: ArrowLimit = limits.PAGE_SIZE,
    offset: Offset = 0,
) -> Arrows:
    """Who speaks of this (each node's `hits`), and who uses these words to interrupt whom."""
    searched = replace(view, query=fulltext.Query(q, match, party))
    return reader.ask(interruption_graph, searched, min_count, limit, offset)
