from fastapi import Response

from mavenrank import limits
from mavenrank.api.files import FIGURE_ROUTE, FigureKind
from mavenrank.api.parameters import Corpus, Limit, Name, Offset, corpus_router
from mavenrank.api.selecting import ArrowLimit, By, End, Focus, MinCount, SearchedViewing, Topic, Viewing
from mavenrank.questions.debates.exchanges import Exchanges, exchanges
from mavenrank.questions.debates.interruptions import Arrows, interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Selection
from mavenrank.render.figures import FigureFormat
from mavenrank.render.interruption_figure import interruption_figure

router = corpus_router("Interruptions")


@router.get("/interruptions")
def interruptions(
    reader: Corpus,
    view: Viewing,
    min_count: MinCount = 1,
    limit: ArrowLimit = limits.PAGE_SIZE,
    offset: Offset = 0,
) -> Arrows:
    """Who interrupts whom, or replies to whom, in the corpus or a part of it."""
    return reader.ask(interruption_graph, view, min_count, limit, offset)


@router.get("/interruptions/figure", **FIGURE_ROUTE)
def draw_interruptions(
    reader: Corpus, view: SearchedViewing, min_count: MinCount = 1, file_format: FigureKind = FigureFormat.SVG
) -> Response:
    """The graph as a figure for print."""
    graph = reader.ask(interruption_graph, view, min_count)
    return Response(interruption_figure(graph, file_format), media_type=file_format.media_type)


@router.get("/debates/{debate}/interruptions")
def debate_interruptions(
    reader: Corpus,
    debate: Name,
    topic: Topic = None,
    kind: Kind = Kind.INTERRUPTIONS,
    by: By = SPEAKER,
    speaker: Focus = None,
    min_count: MinCount = 1,
    limit: ArrowLimit = limits.PAGE_SIZE,
    offset: Offset = 0,
) -> Arrows:
    """The graph of one debate."""
    view = View(Selection(debate, topic), kind, by, speaker)
    return reader.ask(interruption_graph, view, min_count, limit, offset)


@router.get("/exchanges")
def list_exchanges(
    reader: Corpus,
    view: SearchedViewing,
    source: End = None,
    target: End = None,
    limit: Limit = 20,
    offset: Offset = 0,
) -> Exchanges:
    """What was said behind an arrow. Give the parameters of its graph, and its two ends."""
    return reader.ask(exchanges, view, source, target, limit, offset)
