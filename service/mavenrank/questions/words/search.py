"""Keyword search, with a snippet for each speech."""

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field

from mavenrank.analysis.text.matching import Match
from mavenrank.questions.answers import Page, Ref
from mavenrank.questions.debates.debates import SpeechText, speeches
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection, looked_up, selection_notes
from mavenrank.questions.words.queries import Query, fitting, query_notes
from mavenrank.questions.words.quotes import Quote, by_sentence, quote

if TYPE_CHECKING:
    from mavenrank.words.finding import Found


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
    fits, found = fitting(scope, query, selection, who.id if who else None)
    forms = found.form_counts([fit.place for fit in fits])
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
            SearchResult(
                **dict(_snippet(spoken[fit.speech], found, fit.place)), score=fit.score, uses=fit.uses
            )
            for fit in page
            if fit.speech in spoken
        ],
        total=len(fits),
        offset=offset,
        notes=query_notes(scope, query) + selection_notes(scope, selection),
    )


def _snippet(speech: SpeechText, found: "Found", place: int) -> Quote:
    """Quote the first of the sentences that have most of the terms."""
    text, by_term = found.marked(place)
    sought = [set(spans) for spans in by_term]
    sentences = by_sentence(text, set().union(*sought))
    return quote(
        speech, text, *max(sentences, key=lambda each: sum(bool(own & {*each[1]}) for own in sought))
    )
