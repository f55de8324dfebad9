"""What is said: word clouds and search."""

from dataclasses import replace
from typing import Annotated

from mavenrank import limits
from mavenrank.corpus import options as o
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.comparisons import wording_of
from mavenrank.corpus.options import Option
from mavenrank.corpus.subjects import About
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Selection
from mavenrank.questions.words.cloud_sources import CloudOf
from mavenrank.questions.words.clouds import Background, Cloud, Method, cloud, cloud_sentences
from mavenrank.questions.words.queries import Match, Query
from mavenrank.questions.words.quotes import Quote
from mavenrank.questions.words.search import SearchResults, search


class WordMethods(Connection):
    @question
    def cloud(
        self,
        *,
        speaker: o.BySpeaker = None,
        party: o.ByParty = None,
        source: o.Source = None,
        target: o.Target = None,
        debate: o.InDebate = None,
        topic: o.OnTopic = None,
        about: About = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        office: o.InOffice = None,
        by: o.Between = SPEAKER,
        kind: o.OfKind = Kind.INTERRUPTIONS,
        method: Annotated[Method, Option("The model, or its baseline.")] = Method.PARSIMONIOUS,
        background: Annotated[
            Background, Option("For an arrow: all that its source made, or its target received.")
        ] = Background.SOURCE,
        term: Annotated[str | None, Option("Give the sentences with this word or phrase.")] = None,
        limit: o.Limit = 20,
        offset: Annotated[int, Option("How many sentences to skip.", least=0, most=limits.OFFSET)] = 0,
    ) -> Cloud | Page[Quote]:
        """Show the words that set apart a speaker, a party or an arrow, or the sentences behind one."""
        view = View(Selection(debate, topic, period, since, until, office, occasion), kind, by, speaker)
        of = CloudOf(view, party, source, target, wording_of(about, compounds, without))
        if term:
            return self._ask(cloud_sentences, of, term, limit, offset)
        return self._ask(cloud, of, method, background, limit)

    @question
    def search(
        self,
        words: Annotated[list[str], Option("Plain text, never syntax.")],
        *,
        match: o.Matching = Match.ALL,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        speaker: o.BySpeaker = None,
        party: o.ByParty = None,
        debate: o.InDebate = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        office: o.InOffice = None,
        graph: Annotated[
            bool, Option("Show who speaks of this, and who interrupts whom over it.", flags=("--graph",))
        ] = False,
        by: o.Between = SPEAKER,
        kind: o.OfKind = Kind.INTERRUPTIONS,
        limit: o.Limit = 10,
        offset: o.Offset = 0,
    ) -> SearchResults | Arrows:
        """Find the speeches that use some words, or the heckles, best first, each with a snippet."""
        query = Query(" ".join(words), match, party, compounds, tuple(without or ()))
        selection = Selection(debate, topic, period, since, until, office, occasion)
        if graph:
            return self._ask(interruption_graph, View(selection, kind, by, speaker, query))
        query = replace(query, in_heckles=kind is Kind.HECKLES)
        return self._ask(search, query, selection, speaker, limit, offset)
