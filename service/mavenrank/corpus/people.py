"""Speakers, parties and committees."""

from typing import Annotated

from mavenrank.corpus import options as o
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.options import Option
from mavenrank.questions.answers import Page
from mavenrank.questions.people.committees import CommitteeSummary, Members, committee_list, members
from mavenrank.questions.people.parties import Party, party_list
from mavenrank.questions.people.speakers import (
    AlikeSpeakers,
    Profile,
    Speaker,
    alike_speakers,
    profile,
    speaker_list,
)
from mavenrank.questions.rankings.scores import Granularity, Score


class PeopleMethods(Connection):
    @question
    def speakers(
        self,
        name: Annotated[str, Option("Any parts of a name, in any order.")] = "",
        *,
        limit: o.Limit = 1000,
        offset: o.Offset = 0,
    ) -> Page[Speaker]:
        """List the speakers, most speeches first."""
        return self._ask(speaker_list, name, limit, offset)

    @question
    def profile(
        self,
        speaker: o.SpeakerName,
        *,
        period: o.InPeriod = None,
        granularity: o.Grain = Granularity.SPEECH,
        score: o.RankedBy = Score.MAVENRANK,
    ) -> Profile:
        """Show one speaker's committee seats, and how they stand across topics and periods."""
        return self._ask(profile, speaker, period, granularity, score)

    @question
    def similar_speakers(
        self,
        speaker: o.SpeakerName,
        *,
        topic: Annotated[str | None, Option("By default all but the procedural.")] = None,
        period: o.InPeriod = None,
        limit: o.Limit = 20,
        offset: o.Offset = 0,
    ) -> AlikeSpeakers:
        """Show who speaks most like a speaker, per topic and period."""
        return self._ask(alike_speakers, speaker, topic, period, limit, offset)

    @question
    def parties(self) -> Page[Party]:
        """List the parties with their colours. Without one, a minister is Government and others Unknown."""
        return self._ask(party_list)

    @question
    def committees(
        self,
        committee: Annotated[str | None, Option("An id or a name, to list its members.")] = None,
        *,
        period: o.Period = None,
        limit: o.Limit = 1000,
        offset: o.Offset = 0,
    ) -> Page[CommitteeSummary] | Members:
        """List the committees with their related topics, or the members of one, leaders first."""
        if committee:
            return self._ask(members, committee, period, limit, offset)
        return self._ask(committee_list, period, limit, offset)
