"""Parties, words and change: the life of a phrase, and the sentences behind any count of words."""

from typing import Annotated

from mavenrank.corpus import options as o
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.options import Option
from mavenrank.questions.language.speeches import PARTY, Part
from mavenrank.questions.language.trend import Every, Trend, trend
from mavenrank.questions.language.uses import Sentences, Wording, sentences
from mavenrank.questions.selection import Selection

Phrases = Annotated[
    list[str], Option("Words or quoted phrases, any of which counts. They match as in `about`.", most=50)
]
GroupedBy = Annotated[str, Option("The groups: party, speaker, side, period or an attribute such as gender.")]
OwnParty = Annotated[str | None, Option("At the time of speaking. Ministers count with their own party.")]


class LanguageMethods(Connection):
    @question
    def trend(
        self,
        words: Phrases,
        *,
        by: GroupedBy = PARTY,
        every: Annotated[Every | None, Option("By default one that suits the span of the dates.")] = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        party: OwnParty = None,
        speaker: o.BySpeaker = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        office: o.InOffice = None,
        occasion: o.Occasion = None,
        limit: Annotated[int, Option("How many groups to give, by their uses.", most=100)] = 12,
    ) -> Trend:
        """Show how often each group uses some words over time, who said them first and their take-off."""
        wording = Wording(tuple(words), compounds, tuple(without or ()))
        part = Part(Selection(None, topic, period, since, until, office, occasion), party, speaker)
        return self._ask(trend, wording, part, by, every, limit)

    @question
    def sentences(
        self,
        words: Phrases,
        *,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        by: GroupedBy = PARTY,
        group: Annotated[str | None, Option("Only this one of the groups.")] = None,
        party: OwnParty = None,
        speaker: o.BySpeaker = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        office: o.InOffice = None,
        occasion: o.Occasion = None,
        limit: o.Limit = 20,
        offset: o.Offset = 0,
    ) -> Sentences:
        """List each use of some words with its sentence and citation, earliest first."""
        wording = Wording(tuple(words), compounds, tuple(without or ()))
        part = Part(Selection(None, topic, period, since, until, office, occasion), party, speaker)
        return self._ask(sentences, wording, part, by, group, limit, offset)
