"""The speeches that a word cloud sums up, and the words that it is set against."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from pydantic import BaseModel

from mavenrank import limits
from mavenrank.analysis.text.words import Stemmer
from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.links import PARTY, Grouping, Kind, View, behind_arrow, link_notes, links_in
from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import (
    Selection,
    debate_ids,
    looked_up,
    selection_notes,
    speech_filters,
    status_notes,
)
from mavenrank_loaders.records import SIDE_OF_ROLE

Ids = tuple[str, ...]
_ALONE = 0.9
_SAMPLE_DEBATES = 3000
_SAMPLE_WORDS = 2_000_000


@dataclass(frozen=True)
class CloudOf:
    """An arrow of the view's graph if an end is given, else the party, else the view's speaker."""

    view: View
    party: str | None = None
    source: str | None = None
    target: str | None = None


class Whose(BaseModel):
    speaker: Ref | None = None
    party: Ref | None = None
    source: Ref | None = None
    target: Ref | None = None


@dataclass(frozen=True)
class Said:
    whose: Whose
    speeches: Ids
    """In the order of time."""
    debates: Ids
    notes: list[str]
    heckles: bool = False
    """The speeches are heckles, so the background must hold those too."""


@remembered(64)
def said_by(scope: Scope, of: CloudOf) -> Said:
    view, is_arrow = of.view, bool(of.source or of.target)
    if bool(of.party) == (is_arrow or bool(view.speaker)):
        raise InvalidRequestError(
            "A cloud is of one speaker, one party or one arrow.",
            "Give a speaker, or a party, or the two ends of an arrow.",
        )
    return _arrow(scope, of) if is_arrow else _floor(scope, of)


def _arrow(scope: Scope, of: CloudOf) -> Said:
    view = of.view
    focus, source, target, links = behind_arrow(scope, view, of.source, of.target)
    notes = link_notes(links, view.kind) if links else [f"There are no such {view.kind} here."]
    return Said(
        Whose(speaker=focus, source=source, target=target),
        tuple(link.speech for link in links),
        tuple(sorted({link.debate for link in links})),
        notes + selection_notes(scope, view.selection),
        view.kind is Kind.HECKLES,
    )


def _floor(scope: Scope, of: CloudOf) -> Said:
    selection = of.view.selection
    speaker = scope.speaker(of.view.speaker) if of.view.speaker else None
    party = Grouping(scope, PARTY).find(of.party) if of.party else None
    rows = scope.read(
        "clouds/turns",
        debates=debate_ids(scope, selection, speaker.id) if speaker else debate_ids(scope, selection),
        speaker=speaker and scope.key(speaker.id),
        party=party and party.id,
        **speech_filters(scope, selection),
        sides=SIDE_OF_ROLE,
        unknown=UNKNOWN,
        limit=limits.CLOUD_SPEECHES + 1,
    )
    _within(len(rows), limits.CLOUD_SPEECHES, "speeches")
    _within(sum(row["words"] for row in rows), limits.CLOUD_WORDS, "words")
    debates = tuple(sorted({row["debate"] for row in rows}))
    notes = status_notes({row["debate"]: row["status"] for row in rows})
    if not rows:
        notes.append("They never hold the floor here. Their interruptions are in the clouds of their arrows.")
    elif of.view.kind is Kind.HECKLES:
        notes.append(
            "This is what they said with the floor. Their heckles are in the clouds of their arrows."
        )
    speeches = tuple(row["speech"] for row in rows)
    return Said(
        Whose(speaker=speaker, party=party), speeches, debates, notes + selection_notes(scope, selection)
    )


def fellow_links(scope: Scope, view: View, source: Ref | None, target: Ref | None) -> Ids:
    """The speeches behind all arrows from the source, or to the target."""
    links = links_in(scope, view.selection, view.kind).between_people
    return tuple(
        link.speech for link in Grouping(scope, view.by, view.speaker).between(links, source, target)
    )


@remembered(4)
def texts(scope: Scope, speeches: Ids) -> dict[str, str]:
    _within(len(speeches), limits.CLOUD_SPEECHES, "speeches")
    _within(scope.read("clouds/words", ids=speeches)[0]["words"], limits.CLOUD_WORDS, "words")
    return {row["id"]: row["text"] for row in scope.read("clouds/texts", ids=speeches)}


def counted(scope: Scope, said: list[str]) -> tuple[Counter[str], dict[str, str]]:
    """By stem: its uses, and its commonest written form."""
    from mavenrank.analysis.text.terms import count_terms

    terms = count_terms(said, Stemmer.of(scope.language))
    uses = dict(zip(terms.stems, terms.matrix.sum(axis=0).tolist(), strict=True))
    return Counter(uses), dict(zip(terms.stems, terms.words, strict=True))


def background(scope: Scope, selection: Selection, said: Said) -> tuple[Counter[str], list[str]]:
    """The debates concerned, with any note. Where hardly anyone else speaks in them, others are added."""
    size = sum(_sizes(scope, said.debates).values())
    if said.heckles:
        return _heckle_background(scope, said.debates, size)
    _within(size, limits.CLOUD_BACKGROUND_WORDS, "words in their debates")
    if scope.read("clouds/words", ids=said.speeches)[0]["words"] <= _ALONE * size:
        return _debate_counts(scope, said.debates), []
    # Set against itself, a text keeps its commonest words.
    for wider in (
        Selection(None, selection.topic, selection.period, selection.since, selection.until),
        Selection(),
    ):
        sample = _sample(scope, wider)
        if added := len(set(sample) - set(said.debates)):
            own = tuple(sorted(set(said.debates) - set(sample)))
            note = (
                f"Hardly anyone else speaks in the debates concerned, so the background also has "
                f"{added:,} others, drawn from {looked_up(scope, wider).caption}."
            )
            return _debate_counts(scope, sample) + _debate_counts(scope, own), [note]
    return _debate_counts(scope, said.debates), [
        "There is hardly any other speech to set these words against."
    ]


def _heckle_background(scope: Scope, debates: Ids, size: int) -> tuple[Counter[str], list[str]]:
    """A few short heckles may be spread over more debates than can be read for one cloud."""
    if size <= _SAMPLE_WORDS:
        return _debate_counts(scope, debates, True), []
    drawn = _drawn(scope, debates)
    note = f"The background is {len(drawn):,} of the {len(debates):,} debates concerned, drawn at random."
    return _debate_counts(scope, drawn, True), [note]


@remembered(16)
def _sample(scope: Scope, selection: Selection) -> Ids:
    return _drawn(scope, debate_ids(scope, selection))


def _drawn(scope: Scope, ids: Sequence[str]) -> Ids:
    drawn = tuple(random.Random(0).sample(ids, min(len(ids), _SAMPLE_DEBATES)))
    sizes = _sizes(scope, drawn)
    words_before = accumulate((sizes.get(debate, 0) for debate in drawn), initial=0)
    return tuple(
        debate for debate, before in zip(drawn, words_before, strict=False) if before < _SAMPLE_WORDS
    )


def _sizes(scope: Scope, debates: Ids) -> dict[str, int]:
    return {row["id"]: row["words"] for row in scope.read("clouds/sizes", debates=debates)}


@remembered(16)
def _debate_counts(scope: Scope, debates: Ids, heckles: bool = False) -> Counter[str]:
    rows = scope.read("clouds/debate_texts", debates=debates, heckles=heckles)
    return counted(scope, [text for row in rows for text in row["texts"]])[0]


def _within(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise InvalidRequestError(
            f"This cloud would rest on more than {limit:,} {what}.",
            "Choose a topic, a period, dates or a debate.",
        )
