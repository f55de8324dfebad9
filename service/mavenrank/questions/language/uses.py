"""The single uses of some words, each with its sentence and its citation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic import Field

from mavenrank.analysis.text.passages import Span
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Cited, Date, DebateRef, Page, Ref
from mavenrank.questions.debates.debates import speeches
from mavenrank.questions.language.speeches import (
    ChosenPart,
    Group,
    Part,
    chosen_part,
    corpus_facts,
    group_code,
    groups,
    speeches_in,
)
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import selection_notes
from mavenrank.questions.words.queries import Match, Query, matching, query_notes
from mavenrank.questions.words.quotes import Mark, by_sentence, quote

if TYPE_CHECKING:
    from mavenrank.words.finding import Found
    from mavenrank.words.numbered import Places


@dataclass(frozen=True)
class Wording:
    """Words or phrases, any of which counts. They match as those of a subject do."""

    words: tuple[str, ...]
    compounds: bool | None = None
    without: tuple[str, ...] = ()

    @property
    def phrases(self) -> list[str]:
        phrases = [" ".join(each.split()) for each in self.words]
        if not (phrases and all(phrases)):
            raise InvalidRequestError("The subject is empty.", "Give a word or more.")
        return phrases

    @property
    def query(self) -> Query:
        # A search takes words that are joined by a hyphen to stand in a row.
        text = " ".join(each.replace(" ", "-") for each in self.phrases)
        return Query(text, Match.ANY, compounds=self.compounds, without=self.without)


class Use(Cited):
    """One use of a word or a phrase."""

    speaker: Ref
    party: str | None = Field(description="Their own on that day, also for a minister.")
    office: str | None
    date: Date | None
    sentence: str = Field(description="Plain text, never markup.")
    marks: list[Mark]
    speech: str = Field(description="Its id.")
    debate: DebateRef
    rivals: int = Field(
        default=0,
        description="Of a first use or a take-off: how many others may have come before it that day, "
        "where the record does not give the order of its debates.",
    )

    @property
    def who(self) -> str:
        name = f"{self.speaker} ({self.party})" if self.party else str(self.speaker)
        return name + self.or_others

    @property
    def or_others(self) -> str:
        return {0: "", 1: " or another"}.get(self.rivals, f" or one of {self.rivals:,} others")

    def __str__(self) -> str:
        return f"{self.who}, {self.date or 'undated'}"


class Sentences(Page[Use], ChosenPart):
    words: list[str]
    group: Group | None


def found_words(scope: Scope, wording: Wording) -> "Found":
    """Search all speeches, the chair's too."""
    return matching(scope, wording.query.rule(scope.language), False)[1]


def texts_of_uses(scope: Scope, wording: Wording) -> "Places":
    """Give the speech of each use in a ranked speech, in the order of time. The undated come last."""
    texts, order = found_words(scope, wording).text_of_use, corpus_facts(scope).order
    texts = texts[order[texts] >= 0]
    return texts[order[texts].argsort()]


def uses_at(scope: Scope, runs: Sequence[tuple[int, int]]) -> list[Use]:
    """Quote runs of words in ranked speeches, each given by its start among the words and its length."""
    import numpy as np

    words = corpus_facts(scope).stored.words
    texts = words.text_at(np.array([at for at, _ in runs], np.intp)).tolist()
    spans = (words.spans(text, np.array([at]), size)[0] for text, (at, size) in zip(texts, runs, strict=True))
    return _quoted(scope, list(zip(texts, spans, strict=True)))


def uses_in(scope: Scope, wording: Wording, uses: Sequence[tuple[int, int]]) -> list[Use]:
    """Quote uses of some words, each given by its speech and by how many come before it there."""
    found = found_words(scope, wording)
    spans = {text: sorted(set().union(*found.marked(text)[1])) for text, _ in uses}
    return _quoted(scope, [(text, spans[text][min(nth, len(spans[text]) - 1)]) for text, nth in uses])


def sentences(
    scope: Scope, wording: Wording, part: Part, by: str, group: str | None, limit: int, offset: int
) -> Sentences:
    """List the uses of some words in the order of time."""
    facts, texts = corpus_facts(scope), texts_of_uses(scope, wording)
    texts, chosen = texts[speeches_in(scope, part)[texts]], None
    if group:
        divided = groups(scope, by)
        code = group_code(scope, divided, group)
        texts, chosen = texts[divided.labels.codes[texts] == code], divided.groups[code]
    order = facts.order[texts]
    page = range(len(texts))[offset : offset + limit]
    return Sentences(
        **dict(chosen_part(scope, part)),
        words=wording.phrases,
        group=chosen,
        items=uses_in(
            scope, wording, [(int(texts[at]), at - int(order.searchsorted(order[at]))) for at in page]
        ),
        total=len(texts),
        offset=offset,
        notes=query_notes(scope, wording.query) + selection_notes(scope, part.selection),
    )


def _quoted(scope: Scope, places: Sequence[tuple[int, Span]]) -> list[Use]:
    import numpy as np

    facts, texts = corpus_facts(scope), np.array([text for text, _ in places], np.intp)
    ids, written = facts.stored.ids(texts), facts.stored.words.take(texts).texts()
    spoken, uses = speeches(scope, list(set(ids))), []
    for (text, span), id, whole in zip(places, ids, written, strict=True):
        speech = spoken[id]
        quoted = quote(speech, whole, *by_sentence(whole, [span])[0])
        shared = {
            name: getattr(speech, name) for name in ("speaker", "office", "debate", *Cited.model_fields)
        }
        when = {"party": facts.party.at(text), "date": facts.day[text].item()}
        uses.append(Use(**shared, **when, sentence=quoted.text, marks=quoted.marks, speech=id))
    return uses
