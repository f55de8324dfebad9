"""Keyword search, with a snippet for each speech."""

import regex
from pydantic import Field

from mavenrank.analysis.text.passages import occurrences, sentences
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.debates import SpeechText, speeches
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection, looked_up, topic_notes
from mavenrank.questions.words.fulltext import Match, Query, hits, ignored, query_notes
from mavenrank.questions.words.quotes import Quote, quote

# Snippets should mark what the index found, and for these languages Lucene uses the older stemmers.
_INDEX_STEMMERS = {"en": Stemmer("porter"), "nl": Stemmer("dutch_porter")}


class SearchResult(Quote):
    score: float = Field(description="Lucene's BM25.")


class SearchResults(Page[SearchResult], Selected):
    query: str


def search(
    scope: Scope,
    query: Query,
    selection: Selection,
    speaker: str | None = None,
    limit: int = 20,
    offset: int = 0,
) -> SearchResults:
    found, total = hits(
        scope, query, selection, scope.speaker(speaker).id if speaker else None, limit, offset
    )
    spoken = speeches(scope, [hit.speech for hit in found])
    stemmer = _INDEX_STEMMERS.get(scope.language) or Stemmer.of(scope.language)
    sought = [piece for piece in query.pieces if piece not in ignored(scope, query)]
    runs = [stemmer.stems([word]) for piece in sought for word in words(piece)]
    if query.match == Match.PHRASE:
        runs.append(stemmer.stems(words(query.text)))
    return SearchResults(
        **dict(looked_up(scope, selection)),
        query=" ".join(query.pieces),
        items=[
            SearchResult(**dict(_snippet(spoken[hit.speech], runs, query.literals, stemmer)), score=hit.score)
            for hit in found
            if hit.speech in spoken
        ],
        total=total,
        offset=offset,
        notes=query_notes(scope, query) + topic_notes(scope, selection),
    )


def _snippet(speech: SpeechText, runs: list[list[str]], literals: list[str], stemmer: Stemmer) -> Quote:
    """The first of the sentences that have most of what was sought."""

    def fit(sentence: str) -> int:
        stems = f" {' '.join(stemmer.stems(words(sentence)))} "
        exact = sum(literal.lower() in sentence.lower() for literal in literals)
        return exact + sum(f" {' '.join(run)} " in stems for run in runs)

    best = max(sentences(speech.text), key=fit, default="")
    spans = [span for run in runs for span in occurrences(best, run, stemmer)]
    for literal in literals:
        spans += [match.span() for match in regex.finditer(regex.escape(literal), best, regex.IGNORECASE)]
    return quote(speech, best, spans)
