"""Who interrupts whom, as in Figure 1 of Kaptein, Marx and Kamps (2009)."""

import cmath
import math
from itertools import chain, combinations
from typing import TYPE_CHECKING, Any

from mavenrank.questions.debates.interruptions import Arrow, Arrows, Node
from mavenrank.questions.debates.links import SPEAKER, Kind
from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.render.figures import drawing, label
from mavenrank_cypher.wording import for_readers

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.lines import Line2D

MOST_NODES = 40
MOST_ARROWS = 200
_NUMBERED_ARROWS = 12
_NAMES_UPRIGHT = 22
_THICKEST = 7.0
_KEYS_ACROSS = 5
_INCHES = 7.5
_REACH = 1.6
"""From the centre to the edge of the page, in radii."""
_BEND = 0.14
_GREY = "#555555"
_WORDING = {
    Kind.INTERRUPTIONS: ("interrupts", "the floor holder"),
    Kind.HECKLES: ("heckles", "the one speaking"),
    Kind.REPLIES: ("replies to", "the one replied to"),
}


@drawing
def interruption_figure(graph: Arrows, figure: "Figure") -> None:
    arrows = _legible(graph.items)
    drawn = {end.id for arrow in arrows for end in (arrow.source, arrow.target)}
    nodes = [node for node in graph.nodes if node.id in drawn]
    places, upright = _places(nodes, arrows), len(nodes) <= _NAMES_UPRIGHT
    verb = _WORDING[graph.kind][0]
    title, footnote = label(f"Who {verb} whom: {graph.caption}", 70, 3), _footnote(graph, arrows)
    keys = _keys(nodes, arrows)
    reach = (1.3 if upright else 1.55) if arrows else 0.1
    # The margins, in inches, follow their lines of text.
    top, bottom = 0.4 + 0.2 * title.count("\n"), 0.35 + 0.13 * footnote.count("\n")
    bottom += 0.18 * math.ceil(len(keys) / _KEYS_ACROSS) + 0.1
    height = top + bottom + _INCHES * reach / _REACH
    figure.set_layout_engine("none")
    figure.set_size_inches(_INCHES, height)
    axes = figure.add_axes((0, bottom / height, 1, 1 - (top + bottom) / height))
    axes.set(xlim=(-_REACH, _REACH), ylim=(-reach, reach))
    axes.set_axis_off()
    figure.text(0.5, 1 - 0.15 / height, title, ha="center", va="top", fontsize=12, fontweight="bold")
    figure.text(0.04, 0.12 / height, footnote, va="bottom", fontsize=7.5, color=_GREY)
    if keys:
        names, handles = zip(*keys, strict=True)
        axes.legend(
            handles, names, loc="upper center", bbox_to_anchor=(0.5, 0), ncols=_KEYS_ACROSS, fontsize=8
        )
    for node in nodes:
        _draw_node(axes, node, places[node.id], upright)
    colours = {node.id: node.colour for node in nodes}
    # Equal counts are all numbered, or none of them.
    unnumbered = arrows[_NUMBERED_ARROWS].count if len(arrows) > _NUMBERED_ARROWS else 0
    for arrow in reversed(arrows):
        ends = places[arrow.source.id], places[arrow.target.id]
        width = _width(arrow.count, arrows)
        _draw_arrow(axes, arrow, ends, width, colours[arrow.source.id], arrow.count > unnumbered)


def _places(nodes: list[Node], arrows: list[Arrow]) -> dict[str, complex]:
    """Seat the nodes on a circle by party, and swap parties while that makes thick arrows longer."""
    blocks: dict[str, list[str]] = {}
    for node in nodes:
        blocks.setdefault(_party(node) or node.id, []).append(node.id)
    seats = [cmath.rect(1, math.pi / 2 - 2 * math.pi * index / len(nodes)) for index in range(len(nodes))]
    chords = [(each.source.id, each.target.id, each.count) for each in arrows if each.source != each.target]
    # Arrowheads pile up at those who receive most, so these keep apart too.
    busiest = sorted(nodes, key=lambda node: -node.received)[:5]
    chords += [(one.id, other.id, other.received) for one, other in combinations(busiest, 2)]

    def seated(order: list[list[str]]) -> dict[str, complex]:
        return dict(zip(chain.from_iterable(order), seats, strict=True))

    def crowding(order: list[list[str]]) -> float:
        place = seated(order)
        return sum(count / abs(place[source] - place[target]) ** 2 for source, target, count in chords)

    best = list(blocks.values())
    for one, other in list(combinations(range(len(best)), 2)) * 2:
        swapped = best.copy()
        swapped[one], swapped[other] = best[other], best[one]
        best = min(best, swapped, key=crowding)
    return seated(best)


def _party(node: Node) -> str | None:
    return None if node.party == UNKNOWN else node.party


def _legible(arrows: list[Arrow]) -> list[Arrow]:
    """Keep the thickest arrows, down to the count at which the page is full."""
    ends: set[str] = set()
    for index, arrow in enumerate(arrows):
        ends |= {arrow.source.id, arrow.target.id}
        if len(ends) > MOST_NODES or index == MOST_ARROWS:
            return [each for each in arrows if each.count > arrow.count] or arrows[:index]
    return arrows


def _width(count: int, arrows: list[Arrow]) -> float:
    return count * min(1.5, _THICKEST / arrows[0].count)


def _draw_node(axes: "Axes", node: Node, place: complex, upright: bool) -> None:
    axes.plot(place.real, place.imag, "o", ms=15 if upright else 10, color=node.colour, mec="white", zorder=4)
    text, right = place * 1.08, place.real > 0
    party = label(f"({node.party})", 22, 1) if _party(node) else ""
    if upright:
        across = "center" if abs(place.real) < 0.2 else "left" if right else "right"
        down = "center" if abs(place.imag) < 0.85 else "bottom" if place.imag > 0 else "top"
        name = f"{label(node.name, 18)}\n{party}".strip()
        axes.text(text.real, text.imag, name, ha=across, va=down, fontsize=8)
    else:
        turn = math.degrees(cmath.phase(place if right else -place))
        side = "left" if right else "right"
        along: dict[str, Any] = {"ha": side, "va": "center", "rotation": turn, "rotation_mode": "anchor"}
        axes.text(text.real, text.imag, label(node.name, 22), fontsize=7, **along)


def _draw_arrow(
    axes: "Axes", arrow: Arrow, ends: tuple[complex, complex], width: float, colour: str, numbered: bool
) -> None:
    from matplotlib.patches import FancyArrowPatch
    from matplotlib.path import Path

    start, end = ends
    if start == end:
        corners = [start * point for point in (0.95 + 0.05j, 0.45, 0.95 - 0.05j)]
    else:
        # Each bends to its own right, so that the two arrows of a pair lie apart.
        bend = (start + end) / 2 * 0.75 - 1j * _BEND * (end - start)
        corners = [_towards(start, bend, 0.05), bend, _towards(end, bend, 0.07)]
    curve = Path([(point.real, point.imag) for point in corners], [Path.MOVETO, Path.CURVE3, Path.CURVE3])
    shape = f"simple,tail_width={width},head_width={3.5 + 1.9 * width},head_length={6 + 1.1 * width}"
    opacity = 0.95 if numbered else 0.6
    axes.add_patch(FancyArrowPatch(path=curve, arrowstyle=shape, facecolor=colour, lw=0, alpha=opacity))
    if numbered:
        spot = 0.42 * corners[0] + 0.46 * corners[1] + 0.12 * corners[2]
        box = {"boxstyle": "round,pad=0.2", "facecolor": "white", "edgecolor": colour, "linewidth": 0.8}
        axes.text(spot.real, spot.imag, f"{arrow.count:,}", ha="center", va="center", size=7.5, bbox=box)


def _towards(start: complex, end: complex, distance: float) -> complex:
    return start + cmath.rect(distance, cmath.phase(end - start))


def _keys(nodes: list[Node], arrows: list[Arrow]) -> list[tuple[str, "Line2D"]]:
    from matplotlib.lines import Line2D

    parties = sorted({party: node.colour for node in nodes if (party := _party(node))}.items())
    keys = [
        (label(name, 18, 1), Line2D([], [], c=colour, marker="o", ms=7, ls="")) for name, colour in parties
    ]
    for count in sorted({arrow.count for arrow in arrows[:1] + arrows[-1:]}):
        line = Line2D([], [], c=_GREY, lw=_width(count, arrows), solid_capstyle="butt")
        keys.append((f"{count:,} times" if count > 1 else "once", line))
    return keys


def _footnote(graph: Arrows, arrows: list[Arrow]) -> str:
    shown = sum(arrow.count for arrow in arrows)
    parts = [graph.summary + ("." if graph.by == SPEAKER else f", by {graph.by}.")]
    if graph.speaker:
        parts.append(f"Only those from or to {graph.speaker.name}.")
    if arrows and shown < graph.count:
        parts.append(f"The arrows drawn, of {arrows[-1].count:,} or more, stand for {shown:,} of them.")
    whom = _WORDING[graph.kind][1]
    parts.append(f"An arrow has the colour of its source, and points at {whom}.")
    records = ", ".join([*graph.chambers, f"corpus {graph.corpus}"])
    source = f"Source: {records}. Counted and drawn by MavenRank."
    parts += map(for_readers, graph.remarks)
    return "\n".join(label(line, 125, 7) for line in (" ".join(parts), source))
