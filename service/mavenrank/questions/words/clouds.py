"""Word clouds of speakers, parties and arrows, and the sentences behind their terms."""

from collections.abc import Iterable
from enum import StrEnum

from pydantic import BaseModel, Field

from mavenrank.analysis.text.log_likelihood import overused
from mavenrank.analysis.text.passages import occurrences, sentences
from mavenrank.analysis.text.phrases import phrases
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
    counted,
    fellow_links,
    said_by,
    texts,
)
from mavenrank.questions.words.quotes import Quote, quote

_FEW_WORDS = 50


class Method(StrEnum):
    PARSIMONIOUS = "parsimonious"
    LOG_LIKELIHOOD = "log-likelihood"


class Background(StrEnum):
    """Of an arrow's second round: all that its source made, or all that its target received."""

    SOURCE = "source"
    TARGET = "target"


class CloudTerm(BaseModel):
    term: str = Field(description="As it is most often written here.")
    weight: float = Field(description="The probability in the parsimonious model, or the log-likelihood G².")
    count: int


class Cloud(Answer, Whose, Selected):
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
    whole = _cloud(scope, of, Method(method), Background(against))
    shown = {"items": whole.items[:limit], "phrases": whole.phrases[:limit], "notes": list(whole.notes)}
    return whole.model_copy(update=shown)


@remembered(64)
def _cloud(scope: Scope, of: CloudOf, method: Method, against: Background) -> Cloud:
    from mavenrank.analysis.text.parsimony import parsimonious, two_step

    said, selection = said_by(scope, of), of.view.selection
    own = list(texts(scope, said.speeches).values())
    usual, notes = background(scope, selection, said)
    counts, written = counted(scope, own)
    weights = telling = parsimonious(counts, usual)
    source, target = said.whose.source, said.whose.target
    has_second_round = bool(source and target) and method is Method.PARSIMONIOUS
    if method is Method.LOG_LIKELIHOOD:
        weights = overused(counts, usual)
    elif has_second_round and counts:
        ends = (source, None) if against is Background.SOURCE else (None, target)
        others = texts(scope, fellow_links(scope, of.view, *ends))
        weights = two_step(counts, usual, counted(scope, list(others.values()))[0])
    # A phrase takes its share of the weights of its two ends.
    found = [
        CloudTerm(
            term=text,
            count=uses,
            weight=sum(weights[end] * uses / counts[end] for end in (run[0], run[-1])) / 2,
        )
        for run, (text, uses) in phrases(own, Stemmer.of(scope.language), telling.keys() & weights).items()
    ]
    if said.speeches and counts.total() < _FEW_WORDS:
        notes.append(f"There is little to go on: {counts.total()} word{'' if counts.total() == 1 else 's'}.")
    return Cloud(
        **dict(looked_up(scope, selection)),
        **dict(said.whose),
        method=method,
        background=against if has_second_round else None,
        items=_ranked(
            CloudTerm(term=written[stem], weight=w, count=counts[stem]) for stem, w in weights.items()
        ),
        phrases=_ranked(found),
        total=len(weights),
        speeches=len(said.speeches),
        words=counts.total(),
        background_words=usual.total(),
        notes=said.notes + notes,
    )


def _ranked(terms: Iterable[CloudTerm]) -> list[CloudTerm]:
    return sorted(terms, key=lambda term: (-term.weight, term.term))


def cloud_sentences(scope: Scope, of: CloudOf, term: str, limit: int = 20, offset: int = 0) -> Page[Quote]:
    """The sentences of a cloud's speeches that use a word or phrase in any form, in the order of time."""
    stemmer = Stemmer.of(scope.language)
    stems = tuple(stemmer.stems(words(term)))
    found = _sentences(scope, of, stems)
    page = found[offset : offset + limit]
    spoken = speeches(scope, list({speech for speech, _ in page}))
    items = [
        quote(spoken[speech], sentence, list(occurrences(sentence, stems, stemmer)))
        for speech, sentence in page
        if speech in spoken
    ]
    return Page[Quote](items=items, total=len(found), offset=offset, notes=said_by(scope, of).notes)


@remembered(16)
def _sentences(scope: Scope, of: CloudOf, stems: tuple[str, ...]) -> list[tuple[str, str]]:
    stemmer, own = Stemmer.of(scope.language), texts(scope, said_by(scope, of).speeches)
    vocabularies = {speech: set(words(text)) for speech, text in own.items()}
    everything = list(set().union(*vocabularies.values()))
    stem_of = dict(zip(everything, stemmer.stems(everything), strict=True))
    forms = [{word for word in everything if stem_of[word] == stem} for stem in stems]

    def has_all(used: Iterable[str]) -> bool:
        return not any(each.isdisjoint(used) for each in forms)

    return [
        (speech, sentence)
        for speech, text in own.items()
        if forms and has_all(vocabularies[speech])
        for sentence in sentences(text)
        if has_all(words(sentence)) and any(occurrences(sentence, stems, stemmer))
    ]
