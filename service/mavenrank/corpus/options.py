"""The parameters that many questions take. Python, REST and the command line all read them from here."""

import datetime as dt
from dataclasses import dataclass
from os import PathLike
from typing import Annotated

from mavenrank import limits
from mavenrank.questions.debates.links import Kind
from mavenrank.questions.rankings.scores import Granularity, Score
from mavenrank.questions.words.queries import Match
from mavenrank_loaders import records


@dataclass(frozen=True)
class Option:
    """Describes a parameter of a question. One that lacks this is offered in Python only."""

    help: str
    least: int = 1
    """Of a whole number."""
    most: int = limits.PAGE_SIZE
    """REST's bound on a whole number, or on the length of a list."""
    flags: tuple[str, ...] = ()
    """Its names on the command line, where they are not the parameter's."""
    rest_name: str | None = None


File = str | PathLike[str]

Named = Annotated[str, Option("An id or a name.")]
SpeakerName = Annotated[str, Option("An id, a name or a surname.")]
Period = Annotated[str | None, Option("By default the last with speeches.")]
Grain = Annotated[Granularity, Option("speech sums over a speaker's documents; speaker joins them into one.")]
RankedBy = Annotated[Score, Option("What to rank by. `scores` gives the meaning of each.")]
Limit = Annotated[int, Option("How many to give.")]
Offset = Annotated[int, Option("How many to skip.", least=0, most=limits.OFFSET)]

InDebate = Annotated[str | None, Option("An id, or a title or part of one that fits one debate.")]
OnTopic = Annotated[str | None, Option("An id or a name. Needs an analysis.")]
InPeriod = Annotated[str | None, Option("By default all periods.")]
Since = Annotated[dt.date | None, Option("The first day.")]
Until = Annotated[dt.date | None, Option("The last day.")]
Occasion = Annotated[
    records.Occasion | None, Option("debate leaves out question time, and questions keeps only that.")
]
InOffice = Annotated[str | None, Option("Only speeches made in this office. Its first words will do.")]
BySpeaker = Annotated[str | None, Option("An id, a name or a surname.")]
ByParty = Annotated[str | None, Option("The speaker's own party on that day, also for a minister.")]

Between = Annotated[str, Option("The nodes: speaker, party, or an attribute of the speakers.")]
OfKind = Annotated[Kind, Option("What the arrows stand for.")]
Source = Annotated[str | None, Option("The node that interrupts, heckles or replies.", flags=("--from",))]
Target = Annotated[str | None, Option("The node that the arrow points at.", flags=("--to",))]
MinCount = Annotated[int, Option("Leave out thinner arrows.", most=limits.GRAPH_EDGES)]
UsingWords = Annotated[str | None, Option("Only what uses these words.", rest_name="q")]
Matching = Annotated[Match, Option("All of the words, any of them, or the phrase as it is typed.")]
InCompounds = Annotated[
    bool | None, Option("Also find a word within longer ones. By default the language decides.")
]
Without = Annotated[list[str] | None, Option("A matched form to strike out. Repeatable.", most=50)]
