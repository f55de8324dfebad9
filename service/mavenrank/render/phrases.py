"""The phrases that took off or crossed, as a table and as a figure."""

import datetime as dt
from typing import TYPE_CHECKING

from mavenrank.questions.language.phrases import MANY_SPEAKERS, Phrase, Phrases
from mavenrank.render.figures import COLOURS, caveats, drawing, label
from mavenrank.render.tables import PrintedTable, with_notes

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_DRAWN = 20
_GREY = "#555555"


@with_notes
def phrase_table(answer: Phrases) -> PrintedTable:
    crossing = ["From", "To", "Early use", "Lag in days"] if answer.crossed else []
    columns = [
        "Phrase",
        *crossing,
        "Date",
        "Speaker",
        "Party",
        "Earlier uses",
        "Speakers that day",
        "Followers",
    ]
    caption = " ".join(filter(None, [answer.title + "." * bool(answer.reason), answer.reason]))
    quoted = [(*_cells(item), item.take_off.sentence, item.take_off.url) for item in answer.items]
    whole = PrintedTable([*columns, "By party", "Citation", "Sentence", "URL"], quoted)
    return PrintedTable([*columns, "By party", "Citation"], list(map(_cells, answer.items)), caption, whole)


def _cells(item: Phrase) -> tuple[object, ...]:
    use, crossing = item.take_off, item.crossing
    crossed = (
        (crossing.source.name, crossing.target.name, crossing.early.date, crossing.lag) if crossing else ()
    )
    counts = item.earlier_uses, item.first_day_speakers, item.followers
    parties = ", ".join(map(str, item.parties))
    return (
        item.phrase,
        *crossed,
        use.date,
        use.speaker.name + use.or_others,
        use.party,
        *counts,
        parties,
        use.citation,
    )


@drawing
def phrase_figure(answer: Phrases, figure: "Figure") -> None:
    """Draw a row of months for each of the strongest phrases, in the order in which they took off."""
    items = sorted(answer.items[:_MOST_DRAWN], key=lambda item: item.take_off.date or dt.date.min)
    key = (
        "Bars are the speeches that use it each month, the first party's upwards and the second's downwards."
        if answer.crossed
        else "Bars are the speeches that use it each month."
    )
    key += f" Each row has its own scale. The line marks the {'jump' if answer.crossed else 'take-off'}."
    notes = caveats([answer.reason or key, *answer.remarks], 125)
    figure.set_size_inches(7.5, 1.1 + 0.4 * len(items) + 0.13 * notes.count("\n"))
    figure.suptitle(label(answer.title, 85, 3), x=0.01, ha="left", weight="bold", fontsize=10)
    figure.supxlabel(notes, x=0.01, ha="left", fontsize=7.5, color=_GREY)
    if not items:
        return
    axes = figure.subplots()
    starts = [*answer.months, (answer.months[-1] + dt.timedelta(31)).replace(day=1)]
    edges = [each.toordinal() for each in starts]
    for row, item in enumerate(items):
        _draw_row(axes, -row, item, edges, (item.take_off.date or starts[0]).toordinal())
    step = next((months for months in (3, 6, 12, 24, 60) if len(starts) <= 6 * months), 120)
    ticks = [each for each in starts if (12 * each.year + each.month - 1) % step == 0]
    axes.set_xticks(
        [each.toordinal() for each in ticks],
        [f"{each:%b %Y}" if step < 12 else str(each.year) for each in ticks],
    )
    axes.set(xlim=(edges[0], edges[-1]), ylim=(0.5 - len(items), 0.5))
    axes.set_yticks(
        [-row for row in range(len(items))], [label(item.phrase, 26) for item in items], weight="bold"
    )
    axes.tick_params(axis="y", length=0)
    axes.spines["left"].set_visible(False)
    axes.grid(axis="x")


def _draw_row(axes: "Axes", middle: int, item: Phrase, edges: list[int], day: int) -> None:
    base, room = (middle, 0.42) if item.crossing else (middle - 0.38, 0.76)
    most = max(count for course in item.courses for count in course.speeches)
    for side, course in zip((1, -1), item.courses, strict=False):
        tops = [base + side * room * count / most for count in course.speeches]
        axes.stairs(
            tops, edges, baseline=base, fill=True, color=course.party.colour if course.party else COLOURS[0]
        )
    axes.axhline(base, color="#bbbbbb", linewidth=0.5)
    axes.plot([day, day], [middle - 0.42, middle + 0.42], color=COLOURS[5], linewidth=1)
    use = item.take_off
    if crossing := item.crossing:
        lines = f"{crossing.source} to {crossing.target}", f"{use.date}, after {crossing.lag:,} days"
    else:
        others = f" and {item.first_day_speakers - 1} others" * (item.first_day_speakers >= MANY_SPEAKERS)
        lines = f"{use.speaker}{use.or_others or others}", f"{use.date}, {item.followers:,} followers"
    text = "\n".join(label(line, 42, 1) for line in lines)
    axes.annotate(text, (1.02, middle), xycoords=("axes fraction", "data"), va="center", fontsize=8)
