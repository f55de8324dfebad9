"""What a ranking is on, and which documents that comes to."""

import datetime as dt
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel, Field

from mavenrank.questions.answers import Basis, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.language.uses import Wording
from mavenrank.questions.periods import SPAN
from mavenrank.questions.rankings.subject_words import FurtherWord, further_words, titled_debates
from mavenrank.questions.scope import Scope, provisional_notes
from mavenrank.questions.selection import Selection, looked_up, question_hours
from mavenrank.questions.words.queries import Query, corpus_words, matching, query_notes
from mavenrank_loaders.ids import digest
from mavenrank_loaders.records import Occasion

if TYPE_CHECKING:
    from mavenrank.scores.support.job import DocumentInfo
    from mavenrank.words.finding import Found

SUBJECT_PREFIX = "about:"
_MOST_FORMS = 50


@dataclass(frozen=True)
class Subject:
    """What a ranking is on: a topic, or some words, or with neither all topics together."""

    topic: str | None = None
    about: tuple[str, ...] = ()
    period: str | None = None
    since: dt.date | None = None
    until: dt.date | None = None
    compounds: bool | None = None
    without: tuple[str, ...] = ()
    occasion: Occasion | None = None

    @property
    def is_stored(self) -> bool:
        return not (self.about or self.since or self.until or self.occasion)

    @property
    def bounds(self) -> dict[str, Any]:
        """Its dates and occasion, as an answer states them."""
        return {"since": self.since, "until": self.until, "occasion": self.occasion}


class MatchedForm(BaseModel):
    form: str
    uses: int


class SubjectUse(BaseModel):
    """What a subject's words matched, and how many documents are about it."""

    words: list[str]
    forms: list[MatchedForm] = Field(description="The commonest of those that the words matched.")
    further_words: list[FurtherWord] = Field(description="Others that go with it, and could be added to it.")
    documents: int = Field(description="Those that are about it, and were scored.")
    titled_debates: int = Field(description="Debates that count whole, because their titles have its words.")
    in_passing: int = Field(description="The other documents that use its words.")


class Material(NamedTuple):
    """The documents of one graph, in time order."""

    ref: Ref
    period: str
    documents: "list[DocumentInfo]"
    subject: SubjectUse | None
    notes: list[str]
    speeches: list[list[int]] | None = None
    """On a subject, the speeches of each document that are scored, as places among the corpus's words."""


class _Mention(NamedTuple):
    document: "DocumentInfo"
    """Its `words` and `digest` are those of these speeches alone."""
    is_about: bool
    speeches: list[int]
    """Their places among the corpus's words."""


@remembered(64)
def material(scope: Scope, subject: Subject) -> Material:
    """Gather the documents that a ranking rests on.

    With dates and no period, it takes every period between the dates. With neither, a subject's words take
    the last period in which they were discussed.
    """
    looked_up(scope, Selection(period=subject.period, since=subject.since, until=subject.until))
    if subject.about:
        return _of_subject(scope, subject)
    topic, span = scope.topic(subject.topic or ""), {"since": subject.since, "until": subject.until}
    period = subject.period if subject.since or subject.until else scope.analysed_period(subject.period)
    rows = scope.read("read/topic_documents", topic=scope.topic_key(topic), period=period, **span)
    hours = question_hours(scope)
    documents = [_document(row, hours) for row in rows[0]["documents"] if _fits(subject, row[1] in hours)]
    return Material(
        topic.ref, periods_of(scope, subject, documents), sorted(documents, key=_in_time), None, []
    )


def periods_of(scope: Scope, subject: Subject, documents: "Sequence[DocumentInfo]") -> str:
    """Name the period of the documents, or the first and the last where they span several."""
    periods, found = scope.corpus.get("periods") or [""], {document.period for document in documents}
    first, *later = [period for period in periods if period in found] or [subject.period or periods[-1]]
    return first + SPAN + later[-1] if later else str(first)


def scored_speeches(scope: Scope, query: Query) -> list[int]:
    """List the speeches of all periods that are about a subject, as places among the corpus's words."""
    _, found = matching(scope, query.rule(scope.language), False)
    mentions = _mentions(scope, Subject(), found, titled_debates(scope, found.rule))
    return [speech for each in mentions if each.is_about for speech in each.speeches]


def _of_subject(scope: Scope, subject: Subject) -> Material:
    wording = Wording(subject.about, subject.compounds, subject.without)
    words, query = wording.phrases, wording.query
    _, found = matching(scope, query.rule(scope.language), False)
    titled = titled_debates(scope, found.rule)
    mentions, notes = _mentions(scope, subject, found, titled), query_notes(scope, query)
    discussed = {each.document.period for each in mentions if each.is_about}
    if discussed and not (subject.since or subject.until):
        *earlier, last = [period for period in scope.corpus["periods"] if period in discussed]
        mentions = [each for each in mentions if each.document.period == last]
        if earlier:
            listed = scope.period_names.listed(earlier)
            notes.append(f"It was also discussed in {listed}. Choose a period, or dates that span them.")
    if mentions and not discussed:
        notes.append("It comes up only in passing. " + scope.action("search", words[0]) + " shows where.")
    documents = [each.document for each in mentions if each.is_about]
    notes += provisional_notes(scope, Basis(debates=sorted({each.debate for each in documents})))
    speeches = [each.speeches for each in mentions if each.is_about]
    forms = found.form_counts([speech for each in mentions for speech in each.speeches])
    use = SubjectUse(
        words=words,
        forms=[MatchedForm(form=each.form, uses=each.uses) for each in forms[:_MOST_FORMS]],
        further_words=further_words(scope, found, speeches),
        documents=len(documents),
        titled_debates=len(titled & {each.debate for each in documents}),
        in_passing=len(mentions) - len(documents),
    )
    ref = Ref(id=SUBJECT_PREFIX + ",".join(words), name=", ".join(words))
    period = periods_of(scope, subject, [each.document for each in mentions])
    return Material(ref, period, documents, use, notes, speeches)


def _mentions(scope: Scope, subject: Subject, found: "Found", titled: Collection[str]) -> list[_Mention]:
    """Gather by document the speeches that have the words, and all those of the `titled` debates."""
    import numpy as np

    from mavenrank.analysis.text.aboutness import is_about

    stored = corpus_words(scope)
    places = np.union1d(found.texts, stored.in_debates(titled))
    span = {"period": subject.period, "since": subject.since, "until": subject.until}
    rows, hours = (
        scope.read("read/subject_documents", ids=stored.ids(places), **span)[0]["documents"],
        question_hours(scope),
    )
    if not (rows := [row for row in rows if _fits(subject, row[3] in hours)]):
        return []
    speeches = [sorted(places[row[0]].tolist()) for row in rows]
    said = stored.words.gathered(speeches)
    documents = [
        _document(row[2:], hours)._replace(digest=digest(tokens.tobytes()))
        for row, tokens in zip(rows, np.split(said.said, said.starts[1:-1]), strict=True)
    ]
    uses_in = np.bincount(found.text_of_use, minlength=len(stored.words))
    uses, words = np.array([uses_in[each].sum() for each in speeches]), [each.words for each in documents]
    debate = np.unique([each.debate for each in documents], return_inverse=True)[1]
    chosen = is_about(uses, np.array(words), debate, np.array([row[1] for row in rows]))
    chosen |= [each.debate in titled for each in documents]
    mentions = map(_Mention, documents, chosen.tolist(), speeches)
    return sorted(mentions, key=lambda each: _in_time(each.document))


def _fits(subject: Subject, is_question: bool) -> bool:
    return not subject.occasion or is_question == (subject.occasion == Occasion.QUESTIONS)


def _document(row: list[Any], hours: Mapping[str, str]) -> "DocumentInfo":
    from mavenrank.scores.support.job import DocumentInfo

    document = DocumentInfo(*row)
    return document._replace(date=row[5] and dt.date.fromisoformat(row[5]), hour=hours.get(document.debate))


def _in_time(document: "DocumentInfo") -> tuple[dt.date, str]:
    return document.date or dt.date.min, document.id
