"""What took off, without being told what to look for."""

from typing import Annotated

from mavenrank.corpus import options as o
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.language import OwnParty
from mavenrank.corpus.options import Option
from mavenrank.questions.language.phrases import Phrases, phrases
from mavenrank.questions.language.speeches import Part
from mavenrank.questions.selection import Selection


class PhraseMethods(Connection):
    @question
    def phrases(
        self,
        *,
        crossed: Annotated[bool, Option("List those that were one party's and spread to another.")] = False,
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
    ) -> Phrases:
        """List the phrases that took off, with who said them then and who followed."""
        part = Part(Selection(None, topic, period, since, until, office, occasion), party, speaker)
        return self._ask(phrases, part, crossed, limit, offset)
