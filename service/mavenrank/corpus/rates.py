"""Who gets more than their share."""

from typing import Annotated

from mavenrank.corpus import options as o
from mavenrank.corpus.asking import Connection, question
from mavenrank.corpus.options import Option
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.rates.rates import Rates, rates
from mavenrank.questions.rates.rows import Direction
from mavenrank.questions.selection import Selection

_FACTORS = "party, side, role, topic, period or an attribute such as gender"


class RateMethods(Connection):
    @question
    def rates(
        self,
        *,
        kind: Annotated[Kind, Option("What to count.")] = Kind.INTERRUPTIONS,
        by: Annotated[str, Option(f"The groups to compare: {_FACTORS}.")] = "party",
        control: Annotated[list[str] | None, Option("What to hold equal. May be repeated.", most=6)] = None,
        direction: Annotated[Direction, Option("Whose they are counted as.")] = Direction.RECEIVED,
        reference: Annotated[str | None, Option("The group to compare with. By default the largest.")] = None,
        topic: o.OnTopic = None,
        period: o.InPeriod = None,
        since: o.Since = None,
        until: o.Until = None,
        occasion: o.Occasion = None,
    ) -> Rates:
        """Show who is interrupted, heckled or replied to more than their share, other things equal."""
        selection = Selection(None, topic, period, since, until, occasion=occasion)
        return self._ask(rates, selection, kind, direction, by, control or [], reference)
