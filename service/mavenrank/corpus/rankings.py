"""Who leads the debate, and how far a ranking can be trusted."""

from typing import Annotated

from mavenrank.corpus import options as o
from mavenrank.corpus import subjects as t
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.options import Option
from mavenrank.questions.rankings.evaluation_models import Evaluation, Model
from mavenrank.questions.rankings.explanation import Explanation, explain
from mavenrank.questions.rankings.leading import leading
from mavenrank.questions.rankings.listing import Listing
from mavenrank.questions.rankings.mavens import Ranking
from mavenrank.questions.rankings.percentiles import MOST_SPEAKERS, MOST_TOPICS, Percentiles, percentiles
from mavenrank.questions.rankings.scores import Granularity, Score, ScoreList, score_list
from mavenrank.questions.rankings.sensitivity import Sensitivity, sensitivity
from mavenrank.questions.rankings.timeline import Timeline, timeline


class RankingMethods(Connection):
    @question
    def top(
        self,
        topic: t.Topic = None,
        *,
        about: t.About = None,
        overall: Annotated[
            bool, Option("In place of a topic: all but the procedural, weighted by size.")
        ] = False,
        period: o.Period = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        office: t.Office = None,
        party: t.Party = None,
        granularity: o.Grain = Granularity.SPEECH,
        score: o.RankedBy = Score.MAVENRANK,
        limit: o.Limit = 20,
        offset: o.Offset = 0,
    ) -> Ranking:
        """Rank the speakers on a topic, on any subject or overall, with their volume beside them."""
        subject = t.subject_of(topic, about, period, since, until, occasion, compounds, without, overall)
        return self._ask(leading, subject, granularity, score, Listing(office, party), limit, offset)

    @question
    def scores(self) -> ScoreList:
        """List the scores by which speakers can be ranked, and what each means."""
        return self._ask(score_list)

    @question
    def evaluate(
        self,
        *,
        period: o.Period = None,
        granularity: o.Grain = Granularity.SPEECH,
        score: o.RankedBy = Score.MAVENRANK,
        model: Annotated[Model, Option("The regression to give for each topic.")] = Model.PLAIN,
    ) -> Evaluation:
        """Test per topic whether scores follow committee seniority and rank, beside plain counts."""
        from mavenrank.questions.rankings.evaluation import evaluate

        return self._ask(evaluate, period, granularity, score, model)

    @question
    def explain(
        self, topic: o.Named, speaker: o.SpeakerName, *, period: o.Period = None, limit: o.Limit = 5
    ) -> Explanation:
        """Show which documents carry a speaker's score, who echoes them, and on which words."""
        return self._ask(explain, topic, speaker, period, limit)

    @question
    def timeline(
        self,
        topic: t.Topic = None,
        *,
        about: t.About = None,
        period: o.Period = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
        compounds: o.InCompounds = None,
        without: o.Without = None,
        office: t.Office = None,
        party: t.Party = None,
        speaker: Annotated[
            list[str] | None,
            Option("One or several. By default those with the highest scores.", most=MOST_SPEAKERS),
        ] = None,
        limit: Annotated[int, Option("How many speakers, highest score first.")] = 5,
        offset: o.Offset = 0,
    ) -> Timeline:
        """Follow scores through a period, in a sliding window."""
        subject = t.subject_of(topic, about, period, since, until, occasion, compounds, without)
        return self._ask(
            timeline, subject, speaker or (), len(speaker or ()) or limit, offset, Listing(office, party)
        )

    @question
    def percentiles(
        self,
        speakers: Annotated[list[str], Option("Ids or names.", most=MOST_SPEAKERS, rest_name="speaker")],
        *,
        topic: Annotated[
            list[str] | None, Option("One or several. By default their best four.", most=MOST_TOPICS)
        ] = None,
        period: o.Period = None,
        granularity: o.Grain = Granularity.SPEECH,
        score: o.RankedBy = Score.MAVENRANK,
    ) -> Percentiles:
        """Compare speakers across topics, as the first paper's Figure 2 does."""
        return self._ask(percentiles, speakers, topic or (), period, granularity, score)

    @question
    def sensitivity(
        self,
        topic: Annotated[str | None, Option("By default all but the procedural.")] = None,
        *,
        period: o.Period = None,
        granularity: o.Grain = Granularity.SPEECH,
    ) -> Sensitivity:
        """Show how far ranks move with other thresholds and other scores."""
        return self._ask(sensitivity, topic, period, granularity)
