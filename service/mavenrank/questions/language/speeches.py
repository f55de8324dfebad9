"""The speeches that a question about language rests on, and the groups that they fall into."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from pydantic import Field

from mavenrank.questions.answers import Ref
from mavenrank.questions.cache import remembered
from mavenrank.questions.debates.sums import topics_of_documents
from mavenrank.questions.people.attributes import people
from mavenrank.questions.people.offices import offices_like
from mavenrank.questions.people.parties import UNKNOWN, Voice, find_group, palette, party_colours
from mavenrank.questions.rates.factors import Occasion, factor, varies_by_day
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection, looked_up
from mavenrank.questions.words.queries import corpus_words

if TYPE_CHECKING:
    from mavenrank.words.facts import Facts, Labels
    from mavenrank.words.numbered import Mask

PARTY, SPEAKER = "party", "speaker"
PER_WORDS = 100_000
FEWEST_WORDS = 500
"""A group with fewer gets no numbers."""


@dataclass(frozen=True)
class Part:
    """Some of a corpus's ranked speeches: those of a selection, and perhaps of one party or speaker."""

    selection: Selection = field(default_factory=Selection)
    party: str | None = None
    speaker: str | None = None


class ChosenPart(Selected):
    """A part with its names looked up."""

    party: str | None = None
    speaker: Ref | None = None

    @property
    def caption(self) -> str:
        return ", ".join(str(each) for each in (self.speaker, self.party, super().caption) if each)


class Group(Ref):
    colour: str = Field(description="As #rrggbb.")


class Groups(NamedTuple):
    by: str
    labels: "Labels"
    """Its names are the groups' ids. Every ranked speech has one, if only `Unknown`."""
    groups: list[Group]
    """One for each of those names."""


@remembered(3)
def corpus_facts(scope: Scope) -> "Facts":
    # Arrow and NumPy are slow to import, and most commands do without.
    from mavenrank.words.facts import speech_facts

    return speech_facts(scope.graph, scope.name, scope.home, corpus_words(scope))


@remembered(3)
def topic_labels(scope: Scope) -> "Labels":
    """Give the id of each speech's topic."""
    ids = {topic.name: topic.id for topic in scope.topics}
    names = topics_of_documents(scope, scope.topics)
    return corpus_facts(scope).document.mapped(lambda document: ids.get(names.get(document, "")))


@remembered(64)
def chosen_part(scope: Scope, part: Part) -> ChosenPart:
    return ChosenPart(
        **dict(looked_up(scope, part.selection)),
        party=find_group(PARTY, part.party, groups(scope, PARTY).labels.names) if part.party else None,
        speaker=scope.speaker(part.speaker) if part.speaker else None,
    )


@remembered(8)
def speeches_in(scope: Scope, part: Part) -> "Mask":
    """Tell for each stored text whether it is one of a part's speeches."""
    import numpy as np

    facts, chosen = corpus_facts(scope), chosen_part(scope, part)
    kept = facts.ranked.copy()
    for labels, wanted in (
        (facts.debate, chosen.debate and chosen.debate.id),
        (facts.speaker, chosen.speaker and chosen.speaker.id),
        (facts.period, chosen.period),
        (facts.occasion, chosen.occasion and chosen.occasion.value),
    ):
        if wanted:
            kept &= labels.among([wanted])
    if chosen.party:
        kept &= groups(scope, PARTY).labels.among([chosen.party])
    if chosen.topic:
        kept &= facts.document.among([*filter(None, topics_of_documents(scope, [chosen.topic]))])
    if part.selection.office:
        kept &= facts.office.among(offices_like(scope, part.selection.office))
    if chosen.since:
        kept &= facts.day >= np.datetime64(chosen.since)
    if chosen.until:
        kept &= facts.day <= np.datetime64(chosen.until)
    return kept


@remembered(8)
def groups(scope: Scope, by: str) -> Groups:
    """Divide the speeches by party, speaker, side, period, role, occasion or a speaker's attribute."""
    import numpy as np

    from mavenrank.words.facts import NONE, Labels

    facts = corpus_facts(scope)
    plain = {"period": facts.period, "role": facts.role, "occasion": facts.occasion, SPEAKER: facts.speaker}
    by = find_group("grouping", by, [PARTY, "side", *plain, *scope.corpus.get("attributes", [])])
    if (labels := plain.get(by)) is None:
        # The group is worked out once for each kind of speech that may differ in it.
        parts = [facts.party.codes, facts.role.codes] if by in (PARTY, "side") else [facts.speaker.codes]
        kinds = (
            np.unique(facts.day, return_inverse=True)[1]
            if varies_by_day(scope, by)
            else np.zeros(len(facts.day), int)
        )
        for codes in parts:
            kinds = kinds * (codes.max(initial=0) + 2) + codes + 1
        _, examples, kind = np.unique(kinds[facts.ranked], return_index=True, return_inverse=True)
        group_of = factor(scope, by)
        found = Labels.of(
            group_of(_occasion(facts, text)) or UNKNOWN for text in np.flatnonzero(facts.ranked)[examples]
        )
        labels = Labels(np.full(len(kinds), NONE, np.int32), found.distinct)
        labels.codes[facts.ranked] = found.codes[kind]
    names = people(scope).names if by == SPEAKER else {}
    if by == "period":
        names = {each: scope.period_names.name(each) for each in labels.names}
    colours = palette(sorted(labels.names)) | (party_colours(scope) if by == PARTY else {})
    return Groups(
        by, labels, [Group(id=id, name=names.get(id, id), colour=colours[id]) for id in labels.names]
    )


def group_code(scope: Scope, found: Groups, wanted: str) -> int:
    """Find a group by its name, and give its place among the groups."""
    name = scope.speaker(wanted).id if found.by == SPEAKER else wanted
    return found.labels.names.index(find_group(found.by, name, found.labels.names))


def _occasion(facts: "Facts", text: int) -> Occasion:
    voice = Voice(facts.speaker.at(text) or "", facts.party.at(text), facts.role.at(text) or "")
    return Occasion(voice, facts.day[text].item(), facts.period.at(text), None)
