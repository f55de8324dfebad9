"""The life of a phrase as tables and as a figure."""

import datetime as dt
from importlib import import_module
from typing import TYPE_CHECKING, Any

from mavenrank.analysis.text.passages import excerpt
from mavenrank.questions.language.speeches import PARTY
from mavenrank.questions.language.trend import GroupUse, Point, Rate, Trend
from mavenrank.questions.language.uses import Use
from mavenrank.render.figures import COLOURS, caveats, drawing, label
from mavenrank.render.tables import PrintedTable, Rough, with_notes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_COLUMNS = 3
_QUOTED_CHARACTERS = 170
_INK, _GREY, _ACCENT = "#1a1a1a", "#62666d", "#9b2226"
_RATE = ("Uses", "Words", "Rate", "95% from", "95% to")


@with_notes
def trend_table(answer: Trend) -> PrintedTable:
    rows = [(each.group, answer.every.name_of(each.start), *_numbers(each)) for each in answer.items]
    columns = [answer.by.capitalize(), answer.every.capitalize(), *_RATE]
    caption = f"{answer.quoted}. {answer.measure}. {answer.verdict}"
    return PrintedTable(columns, rows, caption, PrintedTable.of(answer.to_rows()) if rows else None)


def rate_grid(answer: Trend) -> PrintedTable:
    """Set the rates in a row for each stretch of time, and a column for each of the groups that are drawn."""
    groups = [group for group in answer.groups if group.drawn]
    rates = {(each.group_id, each.start): each.rate for each in answer.items}
    rows = [
        (
            answer.every.name_of(each.start),
            each.uses,
            each.rate,
            *(rates.get((own.id, each.start)) for own in groups),
        )
        for each in answer.overall
    ]
    rows = [
        (name, uses, *(rate if rate is None else Rough(rate) for rate in own)) for name, uses, *own in rows
    ]
    return PrintedTable(
        [answer.every.capitalize(), "Uses", "All", *(each.name for each in groups)], rows, answer.measure
    )


def group_table(answer: Trend) -> PrintedTable:
    rows = [
        (each.name, *_numbers(each))
        + ((each.first.date, each.first.speaker.name + each.first.or_others) if each.first else (None, None))
        for each in answer.groups
    ]
    return PrintedTable([answer.by.capitalize(), *_RATE, "First use", "By"], rows, "Over the whole time")


def _numbers(each: Rate) -> tuple[float, ...]:
    return each.uses, each.words, Rough(each.rate), Rough(each.low), Rough(each.high)


@drawing
def trend_figure(answer: Trend, figure: "Figure") -> None:
    """Draw all speeches in a wide panel, and below it the groups with the most uses on one scale."""
    shown = [group for group in answer.groups if group.drawn]
    columns = 2 if len(shown) in (2, 4) else _COLUMNS
    rows = -(-len(shown) // columns)
    points = {group.id: [each for each in answer.items if each.group_id == group.id] for group in shown}
    foot = caveats([*_key(answer, shown), *answer.remarks], 135)
    quotation = _quotation(answer.take_off or answer.first)
    figure.set_size_inches(7.5, 3.1 + 1.5 * rows + 0.13 * foot.count("\n") + 0.15 * quotation.count("\n"))
    figure.set_layout_engine("constrained", h_pad=0.07, w_pad=0.07)
    figure.suptitle(label(f"The use of {answer.quoted}", 58), x=0.01, ha="left", weight="bold", fontsize=14)
    figure.supxlabel(foot, x=0.01, ha="left", fontsize=7, color=_GREY)
    if not answer.overall:
        figure.text(0.5, 0.5, label(answer.verdict, 70, 3), ha="center")
        return
    grid = figure.add_gridspec(1 + rows, columns, height_ratios=[1.5, *[1] * rows], hspace=0.07)
    top = figure.add_subplot(grid[0, :])
    top.set_title(label(answer.measure, 105), loc="left", fontsize=9, weight="normal", color=_GREY, pad=8)
    top.set_xlabel(quotation, loc="left", fontsize=8, color=_ACCENT, labelpad=6, linespacing=1.4)
    _panel(top, answer, answer.overall, _INK, 1.35 * _ceiling(answer.overall), ticks=9)
    _annotate(top, answer)
    ceiling = _ceiling([each for own in points.values() for each in own])
    for place, group in enumerate(shown):
        axes = figure.add_subplot(grid[1 + place // columns, place % columns])
        colour = group.colour if answer.by == PARTY else COLOURS[0]
        _panel(axes, answer, points[group.id], colour, ceiling, ticks=5)
        axes.plot(*_line(answer.overall), color=_GREY, linewidth=0.7, linestyle=(0, (2, 1.5)))
        axes.set_title(label(group.name, 78 // columns, 1), loc="left", fontsize=9, pad=13)
        axes.annotate(
            label(_first_in(group), 135 // columns, 1), (0, 1), (0, 4), "axes fraction", "offset points",
            fontsize=7, color=_GREY,
        )  # fmt: skip
        axes.tick_params(labelleft=not place % columns)


def _key(answer: Trend, shown: list[GroupUse]) -> list[str]:
    if not answer.overall:
        return []
    key = "Bands, from the first use on, are 95% intervals that allow for bursts within a debate."
    key += " First means first in these speeches."
    key += " The dashed line is all speeches." * bool(shown)
    ids = {group.id for group in shown}
    if any(each.thin for each in [*answer.overall, *(each for each in answer.items if each.group_id in ids)]):
        key += f" A {answer.every} with few words is not drawn."
    if shown and len(answer.groups) > len(shown):
        key += " The table has further groups."
    return [key]


def _quotation(use: Use | None) -> str:
    if not use:
        return ""
    sentence, _ = excerpt(use.sentence, [(mark.start, mark.end) for mark in use.marks], _QUOTED_CHARACTERS)
    return label(f"“{sentence}” {use.speaker}, {use.citation or use.date}", 118, 3)


def _first_in(group: GroupUse) -> str:
    return (
        f"First: {group.first.date}, {group.first.speaker}{group.first.or_others}"
        if group.first
        else "Not used here"
    )


def _place(day: dt.date) -> float:
    """Give a day as Matplotlib counts it."""
    return (day - dt.date(1970, 1, 1)).days


def _middle(point: Point) -> float:
    return (_place(point.start) + _place(point.end)) / 2


def _line(points: list[Point]) -> tuple[list[float], list[float]]:
    drawn = [each for each in points if not each.thin]
    return [*map(_middle, drawn)], [each.rate for each in drawn]


def _ceiling(points: list[Point]) -> float:
    """Leave room for the rates, and cut off only the bands that would flatten them."""
    drawn = [each for each in points if not each.thin]
    rate, high = max((each.rate for each in drawn), default=0), max((each.high for each in drawn), default=1)
    return 1.03 * min(high, 1.5 * rate or high)


def _panel(axes: "Axes", answer: Trend, points: list[Point], colour: str, ceiling: float, ticks: int) -> None:
    dates: Any = import_module("matplotlib.dates")  # It has no type annotations.
    since = (answer.first and answer.first.date) or dt.date.min
    banded = [each for each in points if not each.thin and each.end >= since]
    band = [*map(_middle, banded)], [each.low for each in banded], [each.high for each in banded]
    if len(banded) > 1:
        axes.fill_between(*band, color=colour, alpha=0.17, linewidth=0)
    else:
        axes.vlines(*band, color=colour, alpha=0.17, linewidth=8)
    axes.plot(
        *_line(points), color=colour, linewidth=1.6, marker="o", markersize=2.5, clip_on=False, zorder=3
    )
    margin = 2 if answer.every == "day" else 0
    axes.set(
        xlim=(_place(answer.overall[0].start) - margin, _place(answer.overall[-1].end) + margin),
        ylim=(0, ceiling),
    )
    locator = dates.AutoDateLocator(minticks=2 if ticks < 9 else 3, maxticks=ticks + 1)
    axes.xaxis.set(
        major_locator=locator, major_formatter=dates.ConciseDateFormatter(locator, show_offset=False)
    )
    axes.locator_params(axis="y", nbins=4)
    axes.tick_params(labelsize=8, color=_GREY)
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="y")


def _annotate(axes: "Axes", answer: Trend) -> None:
    """Mark the first use and the take-off, each with a rule and on a line of its own."""
    first, jump = answer.first, answer.take_off
    marks: dict[str, Use | None] = {"First use": first, "Take-off": jump}
    if first and jump and first.speech == jump.speech:
        marks = {"First use and take-off": first}
    start, end = answer.overall[0].start, answer.overall[-1].end
    # Labels on the left of their rules stay clear of each other if the later is on top.
    step = -1 if jump and first and first.date and first.date - start > (end - start) / 2 else 1
    room = (75, 1) if jump and len(marks) > 1 else (62, 2)
    for line, (name, use) in enumerate(list(marks.items())[::step]):
        if use and use.date:
            height, is_late = 0.98 - 0.11 * line, use.date - start > (end - start) / 2
            axes.axvline(_place(use.date), 0, height, color=_ACCENT, linewidth=0.8)
            axes.annotate(
                label(f"{name}: {use}", *room), (_place(use.date), height), (-4 if is_late else 4, 0),
                ("data", "axes fraction"), "offset points", ha="right" if is_late else "left", va="top",
                fontsize=8, color=_ACCENT, bbox={"color": "white", "pad": 1}, in_layout=False,
            )  # fmt: skip
