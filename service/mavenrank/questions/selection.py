"""Which part of a corpus a question is about."""

import datetime as dt
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress

from mavenrank.errors import InvalidRequestError, NotFoundError
from mavenrank.questions.answers import Date, DebateRef, Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.finding import with_parts
from mavenrank.questions.people.offices import office_notes, offices_like
from mavenrank.questions.periods import NamesPeriods
from mavenrank.questions.scope import Scope
from mavenrank_cypher.wording import option
from mavenrank_loaders.records import Occasion

_CHOICES_SHOWN = 5
OCCASION_CAPTIONS = {Occasion.DEBATE: "without question time", Occasion.QUESTIONS: "question time only"}


class Order(StrEnum):
    DATE = "date"
    NEWEST = "newest"
    INTERRUPTIONS = "interruptions"
    REPLIES = "replies"
    HECKLES = "heckles"


@dataclass(frozen=True)
class Selection:
    """A part of a corpus, in which all that is given holds. With nothing given, it is the whole."""

    debate: str | None = None
    topic: str | None = None
    period: str | None = None
    since: dt.date | None = None
    until: dt.date | None = None
    office: str | None = None
    """Like a topic, it chooses speeches, and with them the interruptions and heckles that fall in them."""
    occasion: Occasion | None = None


class Selected(NamesPeriods):
    """A selection with its names looked up."""

    debate: DebateRef | None = None
    topic: Ref | None = None
    period: str | None = None
    since: Date | None = None
    until: Date | None = None
    office: str | None = None
    occasion: Occasion | None = None

    @property
    def caption(self) -> str:
        debate = self.debate
        parts = (
            debate and debate.title,
            debate and debate.date,
            self.topic and self.topic.name,
            self.period and self.period_names.caption(self.period),
            self.since and f"from {self.since}",
            self.until and f"until {self.until}",
            self.office and f"speeches as {self.office}",
            self.occasion and OCCASION_CAPTIONS[self.occasion],
        )
        return ", ".join(str(part) for part in parts if part) or "all debates"


@remembered(256)
def looked_up(scope: Scope, selection: Selection) -> Selected:
    if selection.since and selection.until and selection.since > selection.until:
        raise InvalidRequestError(
            "The first date lies after the last.", "Swap " + option("since") + " and " + option("until") + "."
        )
    offices = offices_like(scope, selection.office) if selection.office else []
    return Selected(
        debate=find_debate(scope, selection.debate) if selection.debate else None,
        topic=scope.topic(selection.topic).ref if selection.topic else None,
        period=scope.period(selection.period) if selection.period else None,
        since=selection.since,
        until=selection.until,
        office=offices[0] if len(offices) == 1 else selection.office,
        occasion=selection.occasion,
    ).naming_periods(scope.period_names)


def topic_key(scope: Scope, selected: Selected) -> str | None:
    return scope.topic_key(selected.topic) if selected.topic else None


def speech_filters(scope: Scope, selection: Selection) -> dict[str, object]:
    """Give the parameters by which a statement chooses among the speeches of the selected debates."""
    return {
        "topic": topic_key(scope, looked_up(scope, selection)),
        "offices": offices_like(scope, selection.office) if selection.office else None,
    }


def filters(scope: Scope, selection: Selection) -> dict[str, object]:
    """Give a whole selection as the parameters of a statement."""
    selected = looked_up(scope, selection)
    return dict(selected) | {
        "debate": scope.key(selected.debate.id) if selected.debate else None,
        "occasion": selected.occasion and selected.occasion.value,
        **speech_filters(scope, selection),
    }


@remembered(8)
def debate_ids(
    scope: Scope,
    selection: Selection,
    speaker_id: str | None = None,
    title: str | None = None,
    order: Order = Order.DATE,
) -> list[str]:
    speaker = speaker_id and scope.key(speaker_id)
    (row,) = scope.read("debates/selected", **filters(scope, selection), speaker=speaker, order=str(order))
    if not title:
        return list(row["ids"])
    return list(compress(row["ids"], map(with_parts(title), row["titles"])))


@remembered(4)
def question_hours(scope: Scope) -> dict[str, str]:
    """Give the question time of each debate that is a question, by the debate's id."""
    return dict(scope.read("debates/hours")[0]["hours"])


def occasion_notes(scope: Scope, occasion: Occasion | None) -> list[str]:
    if occasion and not question_hours(scope):
        return ["This corpus marks no question time, so all that it has counts as debate."]
    return []


def find_debate(scope: Scope, wanted: str) -> DebateRef:
    """Find a debate by its id, or by a title or parts of one that only it has."""

    def refs(ids: list[str]) -> list[DebateRef]:
        return [DebateRef(**row["debate"]) for row in scope.read("debates/summaries", ids=ids)]

    if found := refs([wanted]):
        return found[0]
    ids = debate_ids(scope, Selection(), None, wanted.strip(), Order.INTERRUPTIONS)
    listing = scope.action("debates") + " lists them."
    if not ids:
        raise NotFoundError(f"There is no debate {wanted[:100]!r}.", listing)
    found = refs(ids[:1000])
    text = wanted.strip().lower()
    exact = [debate for debate in found if debate.title.lower() == text]
    exact = exact or [debate for debate in found if text in debate.title.lower()]
    if len(found) == len(ids) and len(exact or found) == 1:
        return (exact or found)[0]
    choices = "; ".join(
        f"{debate.id} ({debate.title[:60]}, {debate.date or 'undated'})"
        for debate in (exact or found)[:_CHOICES_SHOWN]
    )
    raise InvalidRequestError(
        f"{wanted[:100]!r} fits {len(ids):,} debates.", f"Use an id, such as {choices}. " + listing
    )


def status_notes(statuses: dict[str, str | None]) -> list[str]:
    """Note which transcripts are provisional, given the status of each debate behind an answer."""
    found = [status for status in statuses.values() if status]
    if len(statuses) == 1:
        return [f"The transcript is {status}." for status in found]
    counts = "; ".join(f"{found.count(status):,} {status}" for status in sorted(set(found)))
    return [f"Of these {len(statuses):,} transcripts: {counts}."] if found else []


def selection_notes(scope: Scope, selection: Selection) -> list[str]:
    return (
        office_notes(scope, selection.office)
        + occasion_notes(scope, selection.occasion)
        + (stale_topic_notes(scope) if selection.topic else [])
    )


def stale_topic_notes(scope: Scope) -> list[str]:
    return (
        ["The topics are older than the last load. Run " + scope.action("analyze") + "."]
        if scope.stale
        else []
    )
