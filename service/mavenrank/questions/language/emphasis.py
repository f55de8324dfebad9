"""Who makes a topic their own: each group's share of words on it, over the chamber's."""

import datetime as dt
import math
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import BaseModel, Field

from mavenrank.errors import InvalidRequestError
from mavenrank.questions.answers import Analysed, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.language.about import speeches_about
from mavenrank.questions.language.sides import UNDATED, by_time
from mavenrank.questions.language.speeches import (
    FEWEST_WORDS,
    PARTY,
    ChosenPart,
    Group,
    Part,
    chosen_part,
    corpus_facts,
    groups,
    speeches_in,
    topic_labels,
)
from mavenrank.questions.language.uses import Wording
from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.questions.rankings.subjects import SUBJECT_PREFIX
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import selection_notes
from mavenrank.questions.words.queries import query_notes
from mavenrank_cypher.wording import Note
from mavenrank_loaders.records import GOVERNMENT

if TYPE_CHECKING:
    from mavenrank.analysis.statistics.share_ratios import Ratios
    from mavenrank.words.numbered import Mask

FEWEST_DEBATES = 5
THIN_TOPICS = "Left out for coming up in under three debates"
_NAMES_SHOWN = 6


@dataclass(frozen=True)
class EmphasisOf:
    """The part's topic, party and speaker choose among the rows. The rest of it narrows the chamber too."""

    part: Part
    by: str = PARTY
    subjects: tuple[Wording, ...] = ()
    at: dt.date | None = None
    against: str | None = None


class Change(BaseModel):
    earlier_ratio: float
    ratio: float = Field(description="The later ratio over the earlier.")
    low: float
    high: float
    marked: bool = Field(description="Whether the interval lies on one side of 1.")


class GroupEmphasis(BaseModel):
    topic: Ref
    group: str
    group_id: str
    ratio: float = Field(description="The group's share over the chamber's.")
    low: float = Field(description="Of the 95% interval.")
    high: float
    marked: bool = Field(description="Whether the interval lies on one side of 1.")
    words: int = Field(description="The group's on the topic.")
    share: float = Field(description="Of all the group's words.")
    chamber_share: float
    change: Change | None = None


class Emphasis(Analysed, ChosenPart):
    by: str
    items: list[GroupEmphasis] = Field(description="Those that are most surely above 1 come first.")
    total: int
    topics: list[Ref] = Field(description="Those of the items, largest first.")
    groups: list[Group] = Field(description="Those of the items, largest first.")
    later: str | None = Field(description="With a change, the time that the ratios are of.")
    earlier: str | None = Field(description="With a change, the time that they are set against.")

    @property
    def is_of_analysis(self) -> bool:
        return not all(topic.id.startswith(SUBJECT_PREFIX) for topic in self.topics)

    @property
    def title(self) -> str:
        change = f": {self.later} against {self.earlier}" if self.earlier else ""
        return f"Who makes a topic their own, by {self.by}{change}"


class _Time(NamedTuple):
    name: str | None
    speeches: "Mask"


def emphasis(scope: Scope, of: EmphasisOf, only_marked: bool, limit: int) -> Emphasis:
    whole = _emphasis(scope, of)
    items = whole.items
    if only_marked:
        items = [
            each for each in items if (each.change and each.change.marked if whole.earlier else each.marked)
        ]
    topics, ids = {each.topic.id for each in items[:limit]}, {each.group_id for each in items[:limit]}
    return whole.model_copy(
        update={
            "items": items[:limit],
            "total": len(items),
            "topics": [topic for topic in whole.topics if topic.id in topics],
            "groups": [group for group in whole.groups if group.id in ids],
        }
    )


@remembered(8)
def _emphasis(scope: Scope, of: EmphasisOf) -> Emphasis:
    import numpy as np

    from mavenrank.analysis.statistics.share_ratios import changes, share_ratios

    facts, found, chosen = corpus_facts(scope), groups(scope, of.by), chosen_part(scope, of.part)
    times, notes = _times(scope, of)
    # Were those without a group part of the chamber, all groups could lie above it at once.
    unknown = found.labels.among([UNKNOWN])
    if count := sum(int((own & unknown).sum()) for _, own in times):
        notes.append(f"Left out of the chamber: speeches whose {found.by} is unknown ({count:,}).")
    times = [_Time(name, own & ~unknown) for name, own in times]
    now, codes = times[0].speeches, found.labels.codes
    shown, left_out = _groups_shown(scope, of, times)
    totals = np.bincount(codes[now], facts.words[now], len(found.groups))
    items, topics, thin = [], [], []
    for topic, on in _topics(scope, of) if shown else ():
        ratios, *earlier = (
            share_ratios(facts.words[own], on[own], codes[own], facts.hour.codes[own], len(found.groups))
            for _, own in times
        )
        if np.isnan(ratios.ratio).all():
            thin.append(topic.name)
            continue
        said = np.bincount(codes[now & on], facts.words[now & on], len(found.groups))
        changed = earlier and changes(earlier[0], ratios)
        topics.append((said.sum(), topic))
        items += [
            GroupEmphasis(
                topic=topic,
                group=found.groups[code].name,
                group_id=found.groups[code].id,
                **_interval(ratios, code),
                words=said[code],
                share=said[code] / totals[code],
                chamber_share=said.sum() / totals.sum(),
                change=Change(earlier_ratio=earlier[0].ratio[code], **_interval(changed, code))
                if changed and math.isfinite(changed.ratio[code])
                else None,
            )
            for code in shown
        ]
    notes += [] if UNDATED in notes else left_out
    if found.by == PARTY and any(item.group_id == GOVERNMENT for item in items):
        notes.append(f"{GOVERNMENT} stands for the ministers whose party the records do not give.")
    if thin:
        notes.append(f"{THIN_TOPICS}: {_some(thin)}.")
    if len(times) > 1 and any(not item.change for item in items):
        notes.append("No change is given where one of the times has too little on the topic.")
    if items:
        notes.append("Up to one ratio in twenty is marked by chance alone.")
    return Emphasis(
        **dict(chosen),
        by=found.by,
        items=sorted(
            items, key=lambda item: -(item.change.low if item.change else 0 if times[1:] else item.low)
        ),
        total=len(items),
        topics=[topic for _, topic in sorted(topics, key=lambda each: -each[0])],
        groups=[found.groups[code] for code in shown],
        later=times[0].name,
        earlier=times[1].name if times[1:] else None,
        notes=notes
        + selection_notes(scope, replace(of.part.selection, topic=None))
        + [note for each in of.subjects for note in query_notes(scope, each.query)],
    )


def _interval(ratios: "Ratios", code: int) -> dict[str, Any]:
    ratio, low, high = (each[code] for each in ratios)
    return {"ratio": ratio, "low": low, "high": high, "marked": not low <= 1 <= high}


def _times(scope: Scope, of: EmphasisOf) -> tuple[list[_Time], list[Note]]:
    """Give the chamber's speeches, and after them those of any earlier time."""
    selection = replace(of.part.selection, topic=None)

    def chamber(period: str | None) -> "Mask":
        kept = speeches_in(scope, Part(replace(selection, period=period)))
        # Speeches that are newer than the analysis have no topic, and would lower their groups' shares.
        return kept if of.subjects else kept & (topic_labels(scope).codes >= 0)

    if of.against:
        later, earlier = (
            scope.period(selection.period or scope.corpus["periods"][-1]),
            scope.period(of.against),
        )
        if later == earlier:
            raise InvalidRequestError(f"Both periods are {later}.", "Name two different periods.")
        return [_Time(scope.period_names.caption(each), chamber(each)) for each in (later, earlier)], []
    if of.at:
        divided = by_time(scope, of.at, chamber(selection.period))
        return [_Time(time.name.lower(), own) for time, own in divided.halves], list(divided.notes)
    return [_Time(None, chamber(selection.period))], []


def _topics(scope: Scope, of: EmphasisOf) -> "list[tuple[Ref, Mask]]":
    """List the topics and subjects that were named, or else all topics but the procedural."""
    named = of.part.selection.topic
    topics = (
        [scope.topic(named)]
        if named
        else []
        if of.subjects
        else [t for t in scope.topics if not t.procedural]
    )
    return [(topic.ref, topic_labels(scope).among([topic.id])) for topic in topics] + [
        (
            Ref(id=SUBJECT_PREFIX + ",".join(each.phrases), name=", ".join(each.phrases)),
            speeches_about(scope, each),
        )
        for each in of.subjects
    ]


def _groups_shown(scope: Scope, of: EmphasisOf, times: list[_Time]) -> tuple[list[int], list[Note]]:
    """Give the codes of the groups that say enough at each time, largest first, and a note on the others."""
    import numpy as np

    facts, found = corpus_facts(scope), groups(scope, of.by)
    codes, size = found.labels.codes, len(found.groups)
    words = np.array([np.bincount(codes[own], facts.words[own], size) for _, own in times])
    debates = [
        np.bincount(np.unique(facts.hour.codes[own].astype(int) * size + codes[own]) % size, minlength=size)
        for _, own in times
    ]
    enough = (words.min(axis=0) >= FEWEST_WORDS) & (np.min(debates, axis=0) >= FEWEST_DEBATES)
    wanted = np.zeros(size, bool)
    wanted[codes[speeches_in(scope, Part(party=of.part.party, speaker=of.part.speaker))]] = True
    present = [
        code
        for code in np.argsort(-words[0], kind="stable").tolist()
        if wanted[code] and words[:, code].any()
    ]
    if not present:
        return [], [f"There are no speeches here whose {found.by} is known."]
    few = [found.groups[code].name for code in present if not enough[code]]
    needed = f"{FEWEST_WORDS} words in {FEWEST_DEBATES} debates{' at both times' if times[1:] else ''}"
    notes: list[Note] = [f"Left out for too few words ({needed} are needed): {_some(few)}."] if few else []
    return [code for code in present if enough[code]], notes


def _some(names: list[str]) -> str:
    rest = len(names) - _NAMES_SHOWN
    return "; ".join(names[:_NAMES_SHOWN]) + (f"; and {rest:,} more" if rest > 0 else "")
