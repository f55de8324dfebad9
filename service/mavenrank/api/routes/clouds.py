from typing import Annotated

from fastapi import Depends, Query

from mavenrank import limits
from mavenrank.api.parameters import Corpus, Filter, Limit, Offset, corpus_router
from mavenrank.api.selecting import End, Viewing
from mavenrank.questions.answers import Page
from mavenrank.questions.words import clouds
from mavenrank.questions.words.cloud_sources import Subject
from mavenrank.questions.words.clouds import Background, Method
from mavenrank.questions.words.quotes import Quote

router = corpus_router("Word clouds")


async def _subject(view: Viewing, party: Filter = None, source: End = None, target: End = None) -> Subject:
    return Subject(view, party, source, target)


Whose = Annotated[Subject, Depends(_subject)]


@router.get("/cloud")
def word_cloud(
    reader: Corpus,
    subject: Whose,
    method: Method = Method.PARSIMONIOUS,
    background: Background = Background.SOURCE,
    limit: Limit = 50,
) -> clouds.Cloud:
    """What sets apart a `speaker` or `party` as floor holder, or the arrow from `source` to `target`."""
    return reader.ask(clouds.cloud, subject, method, background, limit)


@router.get("/cloud/sentences")
def cloud_sentences(
    reader: Corpus,
    subject: Whose,
    term: Annotated[str, Query(min_length=1, max_length=limits.TEXT_CHARACTERS)],
    limit: Limit = 20,
    offset: Offset = 0,
) -> Page[Quote]:
    """The sentences behind a word or phrase. Give the parameters of its cloud."""
    return reader.ask(clouds.cloud_sentences, subject, term, limit, offset)
