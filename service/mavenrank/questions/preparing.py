"""What the explorer's costliest views need, worked out before anyone opens them."""

from mavenrank.questions.debates.interruptions import interruption_graph
from mavenrank.questions.debates.links import PARTY, Kind, View
from mavenrank.questions.rates.rows import Direction, rate_rows
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selection
from mavenrank.questions.words.queries import corpus_words

MOST_SPEECHES = 500_000
"""A larger corpus's index would take over half a gigabyte that nobody has asked for."""


def prepare(scope: Scope) -> None:
    """It is all remembered, and so serves any grouping of the whole corpus."""
    if scope.corpus.get("loading") or scope.corpus.get("speeches", 0) > MOST_SPEECHES:
        return
    corpus_words(scope)
    for kind in filter(scope.corpus.get, Kind):
        interruption_graph(scope, View(Selection(), kind, PARTY))
        rate_rows(scope, Selection(), kind, Direction.RECEIVED, [PARTY])
