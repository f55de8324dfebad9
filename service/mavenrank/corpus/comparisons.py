"""What groups say differently, and which topics they make their own."""

import datetime as dt
from enum import StrEnum
from typing import Annotated

from mavenrank import limits
from mavenrank.corpus import options as o
from mavenrank.corpus.asking import ClashingOptionsError, Connection, question
from mavenrank.corpus.language import GroupedBy, OwnParty
from mavenrank.corpus.options import Option
from mavenrank.corpus.subjects import About
from mavenrank.questions.language.contrast import (
    Contrast,
    ContrastSentences,
    Listing,
    contrast,
    contrast_sentences,
)
from mavenrank.questions.language.emphasis import Emphasis, EmphasisOf, emphasis
from mavenrank.questions.language.sides import Comparison
from mavenrank.questions.language.speeches import PARTY, Part
from mavenrank.questions.language.uses import Wording
from mavenrank.questions.selection import Selection
from mavenrank_cypher.wording import option

At = Annotated[dt.date | None, Option("Compare the time from this day on with the time before it.")]
OnlyMarked = Annotated[bool, Option("Give only what is marked.", flags=("--marked",))]


class OneSide(StrEnum):
    A = "a"
    B = "b"


def wording_of(about: list[str] | None, compounds: bool | None, without: list[str] | None) -> Wording | None:
    """Give the subject that some options name, if any."""
    if not about and (without or compounds is not None):
        raise ClashingOptionsError(
            "There is no subject whose words could be matched.", "Add " + option("about", "WORD") + "."
        )
    return Wording(tuple(about), compounds, tuple(without or ())) if about else None


class ComparisonMethods(Connection):
    @question
    def contrast(
        self,
        a: Annotated[str | None, Option("A group. By default the two largest are compared.")] = None,
        b: Annotated[str | None, Option("Another. By default all others.")] = None,
        *,
        by: GroupedBy = PARTY,
        at: At = None,
        about: About = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        in_passing: Annotated[bool, Option("Also count the speeches that merely name the subject.")] = True,
        topic: o.OnTopic = None,
        party: OwnParty = None,
        speaker: o.BySpeaker = None,
        debate: o.InDebate = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        office: o.InOffice = None,
        occasion: o.Occasion = None,
        marked: OnlyMarked = False,
        everyday: Annotated[
            bool, Option("Also give the commonest words where they differ little.", flags=("--everyday",))
        ] = False,
        term: Annotated[str | None, Option("Give the sentences with this word or phrase.")] = None,
        side: Annotated[OneSide | None, Option("Give only this side's sentences.")] = None,
        limit: Annotated[int, Option("How many to give, half from each side.")] = 40,
        offset: Annotated[int, Option("How many sentences to skip.", least=0, most=limits.OFFSET)] = 0,
    ) -> Contrast | ContrastSentences:
        """Show the words and phrases that two groups, or two times, use differently."""
        if at and (a or b):
            raise ClashingOptionsError(
                "A contrast is of two groups or of two times.",
                "For one group's change, give " + option("at", at) + " with " + option("party", "NAME") + ".",
            )
        part = Part(Selection(debate, topic, period, since, until, office, occasion), party, speaker)
        comparison = Comparison(part, wording_of(about, compounds, without), by, a, b, at, in_passing)
        if term:
            return self._ask(contrast_sentences, comparison, term, side, limit, offset)
        return self._ask(contrast, comparison, Listing(limit, marked, everyday))

    @question
    def emphasis(
        self,
        *,
        by: GroupedBy = PARTY,
        about: Annotated[
            list[str] | None,
            Option("A subject in place of the topics, with commas between its words. Repeatable.", most=50),
        ] = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        topic: Annotated[str | None, Option("Only this topic, by its id or name.")] = None,
        party: Annotated[str | None, Option("Only the groups that this party's members are in.")] = None,
        speaker: Annotated[str | None, Option("Only the groups that this speaker is in.")] = None,
        at: At = None,
        against: Annotated[str | None, Option("Give the change since this period.")] = None,
        period: Annotated[str | None, Option("By default all periods, or for a change the last.")] = None,
        since: o.Since = None,
        until: o.Until = None,
        office: o.InOffice = None,
        occasion: o.Occasion = None,
        marked: OnlyMarked = False,
        limit: o.Limit = limits.PAGE_SIZE,
    ) -> Emphasis:
        """Show each group's share of words on each topic or subject, over the chamber's."""
        if at and against:
            raise ClashingOptionsError("A change is since a day or since a period.", "Give one of the two.")
        part = Part(Selection(None, topic, period, since, until, office, occasion), party, speaker)
        subjects = tuple(
            Wording(tuple(each.split(",")), compounds, tuple(without or ()))
            for each in dict.fromkeys(about or ())
        )
        return self._ask(emphasis, EmphasisOf(part, by, subjects, at, against), marked, limit)
