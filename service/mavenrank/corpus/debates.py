"""Debates, and who interrupts whom in them."""

import datetime as dt
from typing import Annotated

from mavenrank import limits
from mavenrank.corpus import options as o
from mavenrank.corpus.asking import ClashingOptionsError, Connection, question
from mavenrank.corpus.options import Option
from mavenrank.questions.answers import Page
from mavenrank.questions.debates import debates
from mavenrank.questions.debates.debates import DebateSummary, SpeechAnswer, Transcript
from mavenrank.questions.debates.exchanges import Exchanges, exchanges
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Order, Selection
from mavenrank.questions.words.queries import Match, Query
from mavenrank_cypher.wording import option

Focus = Annotated[str | None, Option("Only arrows from or to this speaker, who stays a node of their own.")]
WordsParty = Annotated[str | None, Option("With words to look for: only where this party uses them.")]


class DebateMethods(Connection):
    @question
    def debates(
        self,
        *,
        title: Annotated[str | None, Option("Any part of the title, in any letter case.")] = None,
        date: Annotated[dt.date | None, Option("One day.")] = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        office: o.InOffice = None,
        period: o.InPeriod = None,
        topic: o.OnTopic = None,
        speaker: o.BySpeaker = None,
        debate: o.InDebate = None,
        order: Annotated[Order, Option("A kind, such as heckles, puts the most first.")] = Order.DATE,
        limit: o.Limit = 50,
        offset: o.Offset = 0,
    ) -> Page[DebateSummary]:
        """List the debates by date and title."""
        if date and (since or until):
            raise ClashingOptionsError(
                option("date") + " does not go with " + option("since") + " or " + option("until") + ".",
                "Leave one out.",
            )
        selection = Selection(debate, topic, period, date or since, date or until, office, occasion)
        return self._ask(debates.debate_list, selection, title, speaker, order, limit, offset)

    @question
    def transcript(
        self,
        debate: Annotated[str, Option("An id, or a title or part of one that fits one debate.")],
        *,
        text: Annotated[bool, Option("Include what was said.", flags=("--text/--no-text",))] = True,
        limit: o.Limit = limits.OFFSET,
        offset: o.Offset = 0,
    ) -> Transcript:
        """Read a debate's turns in order: who spoke, who held the floor, who interrupted and who heckled."""
        return self._ask(debates.transcript, debate, text, limit, offset)

    @question
    def speech(self, speech: Annotated[str, Option("An id, as `transcript` gives it.")]) -> SpeechAnswer:
        """Read one turn, or one heckle."""
        return self._ask(debates.speech, speech)

    @question
    def interruptions(
        self,
        *,
        debate: o.InDebate = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        office: o.InOffice = None,
        speaker: Focus = None,
        by: o.Between = SPEAKER,
        kind: o.OfKind = Kind.INTERRUPTIONS,
        words: o.UsingWords = None,
        match: o.Matching = Match.ALL,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        party: WordsParty = None,
        min_count: o.MinCount = 1,
        limit: Annotated[int, Option("How many arrows.", most=limits.GRAPH_EDGES)] = limits.GRAPH_EDGES,
        offset: o.Offset = 0,
    ) -> Arrows:
        """Show who interrupts, heckles or replies to whom. With words, a node's `hits` count its uses."""
        query = _query(words, match, party, compounds, without)
        view = View(
            Selection(debate, topic, period, since, until, office, occasion), kind, by, speaker, query
        )
        return self._ask(interruption_graph, view, min_count, limit, offset)

    @question
    def exchanges(
        self,
        *,
        source: o.Source = None,
        target: o.Target = None,
        debate: o.InDebate = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        office: o.InOffice = None,
        speaker: Focus = None,
        by: o.Between = SPEAKER,
        kind: o.OfKind = Kind.INTERRUPTIONS,
        words: o.UsingWords = None,
        match: o.Matching = Match.ALL,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        party: WordsParty = None,
        limit: o.Limit = 10,
        offset: o.Offset = 0,
    ) -> Exchanges:
        """Read what was said behind an arrow. Give the options of its graph, and its two ends."""
        query = _query(words, match, party, compounds, without)
        view = View(
            Selection(debate, topic, period, since, until, office, occasion), kind, by, speaker, query
        )
        return self._ask(exchanges, view, source, target, limit, offset)


def _query(
    words: str | None, match: Match, party: str | None, compounds: bool | None, without: list[str] | None
) -> Query | None:
    if party and not words:
        raise ClashingOptionsError(
            option("party") + " only narrows a search for words.",
            "For the arrows between parties, use " + option("by", "party") + ".",
        )
    return Query(words, match, party, compounds, tuple(without or ())) if words else None
