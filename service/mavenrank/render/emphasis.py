"""Emphasis as a table and as a figure."""

import math
from typing import TYPE_CHECKING

from mavenrank.questions.language.emphasis import Change, Emphasis, GroupEmphasis
from mavenrank.render.figures import caveats, drawing, label
from mavenrank.render.tables import PrintedTable, with_notes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_GROUPS, _MOST_TOPICS = 8, 60
_MORE, _LESS, _UNSURE, _GREY = "#9b2226", "#1f5f8b", "#b4b4b4", "#555555"


@with_notes
def emphasis_table(answer: Emphasis) -> PrintedTable:
    def cells(item: GroupEmphasis) -> tuple[object, ...]:
        shown = item.change if answer.earlier else item
        if answer.earlier:
            basis: tuple[object, ...] = (item.change and item.change.earlier_ratio, item.ratio)
        else:
            basis = (item.words, 100 * item.share, 100 * item.chamber_share)
        interval = (
            (shown.ratio, shown.low, shown.high, "yes" if shown.marked else "no") if shown else [None] * 4
        )
        return item.topic.name, item.group, *basis, *interval

    middle = (
        ["Earlier", "Later", "Change"] if answer.earlier else ["Words", "Share in %", "Chamber's %", "Ratio"]
    )
    return PrintedTable(
        ["Topic", answer.by.capitalize(), *middle, "95% from", "95% to", "Marked"],
        [*map(cells, answer.items)],
        f"{answer.title} ({answer.caption})",
        PrintedTable([], []) if not answer.items else _all_columns(answer),
    )


def _all_columns(answer: Emphasis) -> PrintedTable:
    rows = answer.to_rows()
    return PrintedTable.of(
        [
            {name: value for name, value in row.items() if answer.earlier or not name.startswith("change")}
            for row in rows
        ]
    )


@drawing
def emphasis_figure(answer: Emphasis, figure: "Figure") -> None:
    """Draw a panel for each group and a row for each topic, with colour only for what is marked."""
    from matplotlib.ticker import NullLocator

    groups = answer.groups[:_MOST_GROUPS]
    cells: dict[tuple[str, str], GroupEmphasis | Change] = {
        (item.group_id, item.topic.id): shown
        for item in answer.items
        if (shown := item.change if answer.earlier else item)
    }

    def owner(topic: str) -> tuple[int, float]:
        low, place = max(
            (cells[each.id, topic].low if (each.id, topic) in cells else 0, at)
            for at, each in enumerate(groups)
        )
        return place if low > 1 else len(groups), -low

    topics = sorted(answer.topics[:_MOST_TOPICS], key=lambda topic: owner(topic.id))
    what = (
        "The later ratio over the earlier"
        if answer.earlier
        else "A group's share of words on a topic over the chamber's"
    )
    method = f"{what}, with its 95% interval. "
    method += "Red lies above 1, blue below, and grey could be chance."
    if len(groups) < len(answer.groups) or len(topics) < len(answer.topics):
        method += f" Only the {len(groups)} largest groups and {len(topics)} largest topics are drawn."
    width = max(7.5, 2.9 + 0.95 * len(groups))
    notes = caveats([*([method] if cells else []), *answer.remarks], int(17 * width))
    figure.set_size_inches(width, 1.5 + 0.2 * len(topics) + 0.13 * notes.count("\n"))
    figure.suptitle(
        label(f"{answer.title} ({answer.caption})", 85), x=0.01, ha="left", weight="bold", fontsize=10
    )
    figure.supxlabel(notes, x=0.01, ha="left", fontsize=7.5, color=_GREY)
    if not cells:
        return
    # The scale fits most of what is marked. What lies beyond it is drawn as an arrow at the edge.
    sizes = sorted(abs(math.log(each.ratio)) for each in cells.values() if each.marked and each.ratio) or [0]
    tick = next((each for each in (1.5, 2, 3) if 1.5 * math.log(each) >= sizes[len(sizes) * 9 // 10]), 5)
    edge = tick**1.5
    for axes, group in zip(
        figure.subplots(1, len(groups), sharey=True, squeeze=False)[0], groups, strict=True
    ):
        for place, topic in enumerate(topics):
            if each := cells.get((group.id, topic.id)):
                colour = _UNSURE if not each.marked else _MORE if each.ratio > 1 else _LESS
                at = min(max(each.ratio, 1 / edge), edge)
                axes.plot(
                    [max(each.low, 1 / edge), min(max(each.high, 1 / edge), edge)],
                    [place] * 2,
                    color=colour,
                    linewidth=1.2,
                )
                marker = "o" if at == each.ratio else ">" if at > 1 else "<"
                axes.plot(
                    at, place, marker, color=colour, markersize=4 if each.marked else 2.5, clip_on=False
                )
        axes.axvline(1, color=_GREY, linewidth=0.6, zorder=1)
        axes.set(xscale="log", xlim=(1 / edge, edge), ylim=(len(topics) - 0.5, -0.5))
        axes.set_xticks([1 / tick, 1, tick], [f"{1 / tick:.2g}", "1", f"{tick:g}"], fontsize=7.5)
        axes.xaxis.set_minor_locator(NullLocator())
        axes.set_yticks(range(len(topics)), [label(topic.name, 44, 1) for topic in topics], fontsize=8)
        axes.tick_params(axis="y", length=0)
        axes.spines["left"].set_visible(False)
        axes.grid(axis="y", color="#efefef")
        axes.set_title(label(group.name, 13, 3), fontsize=8.5)
