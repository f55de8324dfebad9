"""The two sets of speeches that a contrast compares."""

import datetime as dt
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from mavenrank.errors import InvalidRequestError
from mavenrank.questions.cache import remembered
from mavenrank.questions.language.about import speeches_about
from mavenrank.questions.language.speeches import (
    PARTY,
    SPEAKER,
    Group,
    Part,
    corpus_facts,
    group_code,
    groups,
    speeches_in,
)
from mavenrank.questions.language.uses import Wording, found_words
from mavenrank.questions.people.offices import office_notes
from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.questions.scope import Scope
from mavenrank.questions.words.queries import query_notes
from mavenrank_cypher.wording import Note, option

if TYPE_CHECKING:
    from mavenrank.words.numbered import Mask, Places

TIME = "time"
LATER = Group(id="later", name="", colour="#9b2226")
EARLIER = Group(id="earlier", name="", colour="#1f5f8b")
_OTHERS = Group(id="", name="all others", colour="#62666d")
_GROUPS_OFFERED = 30
UNDATED = "These speeches have no dates, so two times cannot be compared."


@dataclass(frozen=True)
class Comparison:
    """Two groups, or one and all others, or with neither the two largest. Or else the times around a day."""

    part: Part
    about: Wording | None = None
    by: str = PARTY
    a: str | None = None
    b: str | None = None
    at: dt.date | None = None
    in_passing: bool = True
    """Whether a subject also takes in the speeches that merely name it."""


class Side(Group):
    words: int
    speeches: int
    speakers: int
    debates: int


class Sides(NamedTuple):
    a: Side
    b: Side
    by: str
    speeches: "Places"
    """Of both, in the order of time."""
    is_a: "Mask"
    """For each of those."""
    clustered_by: list[Literal["speaker", "debate"]]
    groups: list[Group]
    notes: list[Note]


class _Division(NamedTuple):
    by: str
    halves: "list[tuple[Group, Mask]]"
    groups: list[Group]
    notes: list[Note]


@remembered(8)
def sides_of(scope: Scope, comparison: Comparison) -> Sides:
    facts, kept = corpus_facts(scope), speeches_in(scope, comparison.part)
    notes = office_notes(scope, comparison.part.selection.office)
    if comparison.about:
        on_subject = speeches_about(scope, comparison.about).copy()
        if comparison.in_passing:
            on_subject[found_words(scope, comparison.about).texts] = True
        kept = kept & on_subject
        notes = notes + query_notes(scope, comparison.about.query)
    divided = by_time(scope, comparison.at, kept) if comparison.at else _by_group(scope, comparison, kept)
    (_, in_a), (_, in_b) = divided.halves
    a, b = (
        Side(
            **dict(group),
            words=facts.words[own].sum(),
            speeches=own.sum(),
            speakers=len(set(facts.speaker.codes[own].tolist())),
            debates=len(set(facts.hour.codes[own].tolist())),
        )
        for group, own in divided.halves
    )
    speeches = (in_a | in_b).nonzero()[0]
    speeches = speeches[facts.order[speeches].argsort()]
    if comparison.about and (passing := (in_a | in_b) & ~speeches_about(scope, comparison.about)).any():
        share = facts.words[passing].sum() / (a.words + b.words)
        notes.append(f"Speeches that name the subject only in passing have {share:.0%} of these words.")
    clustered_by: list[Literal["speaker", "debate"]] = [] if divided.by == SPEAKER else ["speaker"]
    # Where the sides sit in different debates, one debate's word would else pass for a whole side's.
    if divided.by in (SPEAKER, TIME, "period", "occasion"):
        clustered_by.append("debate")
    return Sides(
        a, b, divided.by, speeches, in_a[speeches], clustered_by, divided.groups, divided.notes + notes
    )


def by_time(scope: Scope, at: dt.date, kept: "Mask") -> _Division:
    """Divide speeches into those from a day on, and those before it."""
    import numpy as np

    day, undated = corpus_facts(scope).day, int((kept & ~corpus_facts(scope).dated).sum())
    notes: list[Note] = [f"Left out: speeches without a date ({undated:,})."] if undated else []
    if undated and undated == kept.sum():
        notes = [UNDATED]
    halves = [
        (LATER.model_copy(update={"name": f"From {at}"}), kept & (day >= np.datetime64(at))),
        (EARLIER.model_copy(update={"name": f"Before {at}"}), kept & (day < np.datetime64(at))),
    ]
    return _Division(TIME, halves, [], notes)


def _by_group(scope: Scope, comparison: Comparison, kept: "Mask") -> _Division:
    import numpy as np

    found = groups(scope, comparison.by)
    codes, known = found.labels.codes, kept & ~found.labels.among([UNKNOWN])
    sizes = np.bincount(codes[known], corpus_facts(scope).words[known], len(found.groups))
    by_size = [
        code for code in np.argsort(-sizes, kind="stable").tolist() if found.groups[code].id != UNKNOWN
    ]
    chosen = [group_code(scope, found, name) for name in (comparison.a, comparison.b) if name] or by_size[:2]
    if len(by_size) < 2 and len(chosen) < 2:
        raise InvalidRequestError(
            f"The speeches do not differ by {found.by}.",
            "Compare other groups, such as with " + option("by", SPEAKER) + ".",
        )
    if len(set(chosen)) < len(chosen):
        raise InvalidRequestError(
            f"Both sides are {found.groups[chosen[0]].name}.", "Name two different groups."
        )
    halves = [(found.groups[code], kept & (codes == code)) for code in chosen]
    halves += [(_OTHERS, known & (codes != chosen[0]))] * (2 - len(halves))
    return _Division(
        found.by, halves, [found.groups[code] for code in by_size[:_GROUPS_OFFERED] if sizes[code]], []
    )
