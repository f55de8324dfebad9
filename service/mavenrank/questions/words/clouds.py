"""Word clouds of speakers, parties and arrows, and the sentences behind their terms."""

from collections.abc import Collection
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel, Field

from mavenrank.analysis.text.passages import Span
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.questions.answers import Answer, Page
from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.debates import speeches
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, looked_up
from mavenrank.questions.words.cloud_sources import (
    CloudOf,
    Whose,
    background,
    fellow_links,
    said_by,
    words_of,
)
from mavenrank.questions.words.quotes import Quote, by_sentence, quote

if TYPE_CHECKING:
    from mavenrank.words.numbered import Words

_FEW_WORDS = 50


class Method(StrEnum):
    PARSIMONIOUS = "parsimonious"
    LOG_LIKELIHOOD = "log-likelihood"


class Background(StrEnum):
    """What an arrow's second round is set against: all that its source made, or its target received."""

    SOURCE = "source"
    TARGET = "target"


class CloudTerm(BaseModel):
    term: str = Field(description="As it is most often written here.")
    weight: float = Field(description="The probability in the parsimonious model, or the log-likelihood G².")
    count: int


class _Weighed(NamedTuple):
    weight: float
    text: str
    length: int
    """How many words were weighed. The text has more if they are part of a hyphenated word."""
    uses: int


class Cloud(Answer, Whose, Selected):
    about: list[str]
    method: Method
    background: Background | None = Field(description="Only an arrow's parsimonious cloud has a second one.")
    items: list[CloudTerm] = Field(description="Single words, heaviest first.")
    phrases: list[CloudTerm] = Field(description="Weighed on the same scale.")
    total: int = Field(description="How many words have a weight.")
    speeches: int
    words: int
    background_words: int


def cloud(
    scope: Scope,
    of: CloudOf,
    method: Method = Method.PARSIMONIOUS,
    against: Background = Background.SOURCE,
    limit: int = 50,
) -> Cloud:
    found = _cloud(scope, of, Method(method), Background(against), limit)
    return found.model_copy(update={"notes": list(found.notes)})


@remembered(64)
def _cloud(scope: Scope, of: CloudOf, method: Method, against: Background, limit: int) -> Cloud:
    from mavenrank.analysis.text.parsimony import overused, parsimonious, two_step
    from mavenrank.words.counting import stem_counts
    from mavenrank.words.phrases import phrases
    from mavenrank.words.spelling import form_spellings

    said, selection = said_by(scope, of), of.view.selection
    _, own = words_of(scope, said.speeches)
    counts, written = stem_counts(own)
    usual, notes = background(scope, selection, said, counts.total())
    weights = telling = parsimonious(counts, usual)
    source, target = said.whose.source, said.whose.target
    has_second_round = bool(source and target) and method is Method.PARSIMONIOUS
    if method is Method.LOG_LIKELIHOOD:
        weights = overused(counts, usual)
    elif has_second_round and counts:
        ends = (source, None) if against is Background.SOURCE else (None, target)
        _, others = words_of(scope, fellow_links(scope, of, *ends))
        weights = two_step(counts, usual, stem_counts(others)[0])
    spelt = form_spellings(own, (written[stem] for stem in weights))
    single = [_Weighed(weight, spelt[written[stem]], 1, counts[stem]) for stem, weight in weights.items()]
    # A phrase takes its share of the weights of its two ends.
    longer = [
        _Weighed(
            sum(weights[end] * uses / counts[end] for end in (run[0], run[-1])) / 2, text, len(run), uses
        )
        for run, (text, uses) in phrases(own, telling.keys() & weights).items()
    ]
    items = _heaviest(own, single, limit)
    if said.speeches and counts.total() < _FEW_WORDS:
        notes.append(f"There is little to go on: {counts.total()} word{'' if counts.total() == 1 else 's'}.")
    return Cloud(
        **dict(looked_up(scope, selection)),
        **dict(said.whose),
        about=of.about.phrases if of.about else [],
        method=method,
        background=against if has_second_round else None,
        items=items,
        phrases=_heaviest(own, longer, limit, but={each.text for each in single}),
        total=len(weights),
        speeches=len(said.speeches),
        words=counts.total(),
        background_words=usual.total(),
        notes=said.notes + notes,
    )


def _heaviest(own: "Words", terms: list[_Weighed], limit: int, but: Collection[str] = ()) -> list[CloudTerm]:
    """List the heaviest terms but numbers. A hyphenated word is listed once, as its heaviest part."""
    from mavenrank.words.phrases import occurrences
    from mavenrank.words.spelling import is_wording

    found: dict[str, CloudTerm] = {}
    for weight, text, length, count in sorted(terms, key=lambda each: (-each.weight, each.text.lower())):
        if len(found) < limit and is_wording(text) and text not in found and text not in but:
            if len(parts := words(text)) > length:
                count = len(occurrences(own, own.vocabulary.stemmer.stems(parts)))
            found[text] = CloudTerm(term=text, weight=weight, count=count)
    return list(found.values())


def cloud_sentences(scope: Scope, of: CloudOf, term: str, limit: int = 20, offset: int = 0) -> Page[Quote]:
    """Quote a cloud's sentences that use a word or phrase in any form, in the order of time."""
    found = _sentences(scope, of, tuple(Stemmer.of(scope.language).stems(words(term))))
    page = found[offset : offset + limit]
    spoken = speeches(scope, list({speech for speech, *_ in page}))
    items = [quote(spoken[each[0]], *each[1:]) for each in page if each[0] in spoken]
    return Page[Quote](items=items, total=len(found), offset=offset, notes=said_by(scope, of).notes)


@remembered(16)
def _sentences(scope: Scope, of: CloudOf, stems: tuple[str, ...]) -> list[tuple[str, str, Span, list[Span]]]:
    """Give for each sentence its speech's id and text, its place there, and the places of the words."""
    from mavenrank.words.phrases import occurrences

    ids, own = words_of(scope, said_by(scope, of).speeches)
    at = occurrences(own, stems)
    places = sorted(set(own.text_at(at).tolist()))
    return [
        (ids[place], text, *sentence)
        for place, text in zip(places, own.take(places).texts(), strict=True)
        for sentence in by_sentence(text, own.spans(place, at, len(stems)))
    ]
