"""All the answers about each of many debates, from a few reads for all of them."""

from collections.abc import Sequence
from typing import NamedTuple

from mavenrank.questions.answers import DebateRef
from mavenrank.questions.debates.debates import DebateSummary, Transcript, transcript_of, turns_in
from mavenrank.questions.debates.exchanges import Exchanges, exchange_list, exchanges_in
from mavenrank.questions.debates.interruptions import Arrows, graph_of
from mavenrank.questions.debates.links import SPEAKER, Grouping, Kind, View
from mavenrank.questions.debates.sums import by_debate, one_by_one, stored_sums, unpacked
from mavenrank.questions.scope import Scope
from mavenrank.questions.selection import Selected, Selection


class WholeDebate(NamedTuple):
    transcript: Transcript
    kinds: dict[Kind, tuple[Arrows, Exchanges]]
    """For each kind of link that the debate has, the graph between its speakers and all its exchanges."""


def whole_debates(scope: Scope, debates: Sequence[DebateSummary]) -> list[WholeDebate]:
    """Give what `transcript`, `interruption_graph` and `exchanges` answer for each debate."""
    ids = [debate.id for debate in debates]
    rows = {row["debate"]["id"]: row for row in turns_in(scope, ids)}
    stored = {each[0]: each for each in stored_sums(scope, ids)}
    whole = {each.id: WholeDebate(transcript_of(each, rows[each.id]["turns"]), {}) for each in debates}
    speakers = Grouping(scope, SPEAKER)
    for kind in Kind:
        sums = {each.id: unpacked([stored[each.id]], kind) for each in debates if getattr(each, kind)}
        summed = [link for own in sums.values() for link in own.between_people]
        links = by_debate(one_by_one(scope, speakers.focused(summed), kind))
        for id in sums:
            view, selected = View(Selection(id), kind), Selected(debate=DebateRef(**rows[id]["debate"]))
            own = links.get(id, [])
            whole[id].kinds[kind] = (
                graph_of(scope, view, selected, sums[id]),
                exchange_list(scope, view, selected, own, exchanges_in(rows[id], own, kind)),
            )
    return list(whole.values())
