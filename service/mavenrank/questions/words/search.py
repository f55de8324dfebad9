"""Keyword search, with a snippet for each speech."""

from bisect import bisect
from collections import defaultdict
from itertools import accumulate
from typing import Literal

from pydantic import BaseModel, Field

from mavenrank.analysis.text.matching import Match, Rule, Use
from mavenrank.analysis.text.passages import sentences
from mavenrank.questions.answers import Page, Ref
from mavenrank.questions.debates.debates import SpeechText, speeches
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection, looked_up, selection_notes
from mavenrank.questions.words.queries import Query, fitting, query_notes
from mavenrank.questions.words.quotes import Quote, quote


class SearchResult(Quote):
    score: float = Field(description="BM25.")
    uses: int = Field(description="How often the whole speech uses what was sought.")


class MatchedForm(BaseModel):
    form: str = Field(description="In lower case. Give it as `without` to strike it out.")
    uses: int
    speeches: int


class SearchResults(Page[SearchResult], Selected):
    query: str
    match: Match
    among: Literal["speeches", "heckles"]
    speaker: Ref | None
    compounds: bool = Field(description="Whether a word was also sought within longer ones.")
    forms: list[MatchedForm] = Field(description="In the speeches of all pages, commonest first.")
    without: list[str] = Field(description="The forms that were struck out.")


def search(
    scope: Scope,
    query: Query,
    selection: Selection,
    speaker: str | None = None,
    limit: int = 20,
    offset: int = 0,
) -> SearchResults:
    rule, who = query.rule(scope.language), scope.speaker(speaker) if speaker else None
    fits, forms = fitting(scope, query, selection, who.id if who else None)
    page = fits[offset : offset + limit]
    spoken = speeches(scope, [fit.speech for fit in page])
    return SearchResults(
        **dict(looked_up(scope, selection)),
        query=" ".join(query.pieces),
        match=query.match,
        among="heckles" if query.in_heckles else "speeches",
        speaker=who,
        compounds=any(map(rule.within_compounds, rule.terms)),
        forms=[MatchedForm(form=form, uses=uses, speeches=texts) for form, uses, texts in forms],
        without=sorted(rule.without),
        items=[
            SearchResult(**dict(snippet(spoken[fit.speech], rule)), score=fit.score, uses=fit.uses)
            for fit in page
            if fit.speech in spoken
        ],
        total=len(fits),
        offset=offset,
        notes=query_notes(scope, query) + selection_notes(scope, selection),
    )


def snippet(speech: SpeechText, rule: Rule) -> Quote:
    """The first of the sentences that have most of what was sought. A phrase may run on into the next."""
    parts = sentences(speech.text)
    text, starts = " ".join(parts), [0, *accumulate(len(part) + 1 for part in parts)]
    by_sentence: defaultdict[int, list[Use]] = defaultdict(list)
    for use in rule.uses(text):
        by_sentence[bisect(starts, use.span[0]) - 1].append(use)
    best = max(by_sentence, key=lambda number: len({use.term for use in by_sentence[number]}), default=0)
    spans = [use.span for use in by_sentence[best]]
    start, end = starts[best], starts[bisect(starts, max(end for _, end in spans) - 1)] if spans else None
    return quote(speech, text[start:end].rstrip(), [(left - start, right - start) for left, right in spans])
