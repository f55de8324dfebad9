"""The parameters that choose a part of a corpus, and a graph of it."""

import datetime as dt
from dataclasses import replace
from typing import Annotated

from fastapi import Depends, Query

from mavenrank import limits
from mavenrank.api.parameters import Filter
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Selection
from mavenrank.questions.words import fulltext
from mavenrank.questions.words.fulltext import Match

_LONGEST = limits.TEXT_CHARACTERS
Topic = Annotated[str | None, Query(max_length=_LONGEST, description="An id or a name. Needs an analysis.")]
Day = Annotated[dt.date | None, Query(description="Inclusive.")]
By = Annotated[
    str, Query(max_length=_LONGEST, description="speaker, party, or an attribute of the speakers.")
]
Focus = Annotated[
    str | None,
    Query(
        max_length=_LONGEST, description="Only arrows from or to this speaker, who stays a node of their own."
    ),
]
End = Annotated[str | None, Query(max_length=_LONGEST, description="The id of a node of the graph.")]
MinCount = Annotated[int, Query(ge=1, le=limits.GRAPH_EDGES, description="Leaves out thinner arrows.")]
ArrowLimit = Annotated[int, Query(ge=1, le=limits.GRAPH_EDGES)]


async def _selection(
    debate: Filter = None, topic: Topic = None, period: Filter = None, since: Day = None, until: Day = None
) -> Selection:
    return Selection(debate, topic, period, since, until)


Selecting = Annotated[Selection, Depends(_selection)]


async def _view(
    selection: Selecting, kind: Kind = Kind.INTERRUPTIONS, by: By = SPEAKER, speaker: Focus = None
) -> View:
    return View(selection, kind, by, speaker)


Viewing = Annotated[View, Depends(_view)]


async def _searched_view(
    view: Viewing,
    q: Annotated[str | None, Query(max_length=_LONGEST, description="For an arrow of a search.")] = None,
    match: Match = Match.ALL,
    party: Filter = None,
) -> View:
    return replace(view, query=fulltext.Query(q, match, party)) if q else view


SearchedViewing = Annotated[View, Depends(_searched_view)]
