from typing import Annotated

from fastapi import Depends, Query, Request

from mavenrank import limits
from mavenrank.api.parameters import Corpus, Name, Period, corpus_router
from mavenrank.managed.server import ManagedServer, Status, browser_url
from mavenrank.questions.exports import browser
from mavenrank.questions.exports.browser import BrowserLink
from mavenrank.questions.rankings.scores import Granularity
from mavenrank.questions.words import fulltext

router = corpus_router("Neo4j Browser")


def _managed(request: Request) -> Status | None:
    """Browser listens on this machine only, so its address is of no use to a visitor from another."""
    state = request.app.state
    if state.settings.neo4j_uri or not state.access.is_local:
        return None
    return ManagedServer(state.settings).status()


Managed = Annotated[Status | None, Depends(_managed)]


def _with_url(link: BrowserLink, status: Status | None) -> BrowserLink:
    return link.model_copy(update={"url": status and browser_url(status, link.query)})


@router.get("/browser/topics/{topic:path}")
def browse_topic(
    reader: Corpus,
    managed: Managed,
    topic: Name,
    period: Period = None,
    granularity: Granularity = Granularity.SPEECH,
) -> BrowserLink:
    """The leading speakers, and the strongest likenesses among them."""
    return _with_url(reader.ask(browser.topic_view, topic, period, granularity), managed)


@router.get("/browser/speakers/{speaker:path}")
def browse_speaker(reader: Corpus, managed: Managed, speaker: Name, period: Period = None) -> BrowserLink:
    """Their best topics, their committees and their busiest exchanges."""
    return _with_url(reader.ask(browser.speaker_view, speaker, period), managed)


@router.get("/browser/debates/{debate}")
def browse_debate(reader: Corpus, managed: Managed, debate: Name) -> BrowserLink:
    """Who spoke, and who interrupted or replied to whom."""
    return _with_url(reader.ask(browser.debate_view, debate), managed)


@router.get("/browser/search")
def browse_search(
    reader: Corpus,
    managed: Managed,
    q: Annotated[str, Query(max_length=limits.TEXT_CHARACTERS)],
    match: fulltext.Match = fulltext.Match.ALL,
) -> BrowserLink:
    """The speeches of the whole corpus that fit best, with their speakers and debates."""
    return _with_url(reader.ask(browser.search_view, fulltext.Query(q, match)), managed)
