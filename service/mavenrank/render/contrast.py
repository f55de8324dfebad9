"""A contrast as a table and as a figure."""

from typing import TYPE_CHECKING

from mavenrank.questions.language.contrast import Contrast
from mavenrank.render.figures import caveats, drawing, label
from mavenrank.render.tables import PrintedTable, with_notes

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_MOST_DRAWN = 40
_GREY = "#555555"


@with_notes
def contrast_table(answer: Contrast) -> PrintedTable:
    a, b = answer.a.name, answer.b.name
    rows = [
        (each.term, a if each.z > 0 else b, each.z, "yes" if each.marked else "no", each.uses_a, each.uses_b)
        for each in sorted(answer.items, key=lambda each: each.z <= 0)
    ]
    columns = ["Term", "More by", "z", "Marked", f"Uses: {a}", f"Uses: {b}"]
    caption = f"{answer.title} ({answer.caption}), from {answer.a.words:,} and {answer.b.words:,} words"
    return PrintedTable(columns, rows, caption, PrintedTable.of(answer.to_rows()) if rows else None)


@drawing
def contrast_figure(answer: Contrast, figure: "Figure") -> None:
    """Draw each side's marked terms as bars, with both sides' rates beside them."""
    halves = [(answer.a, answer.drawn(1)[:_MOST_DRAWN]), (answer.b, answer.drawn(-1)[:_MOST_DRAWN])]
    rows = max(2, *(len(terms) for _, terms in halves))
    method = (
        "Bars: z of the log-odds ratio with an informative Dirichlet prior. Numbers: uses per 100,000 words, "
        f"by this side and by the other. {answer.verdict} Only marked ones are shown."
    )
    notes = caveats([*([method] if answer.total else []), *answer.remarks], 125)
    figure.set_size_inches(7.5, 1.55 + 0.21 * rows + 0.13 * notes.count("\n"))
    figure.suptitle(
        label(f"{answer.title} ({answer.caption})", 85), x=0.01, ha="left", weight="bold", fontsize=10
    )
    longest = max((abs(each.z) for _, terms in halves for each in terms), default=1)
    for axes, (side, terms) in zip(figure.subplots(1, 2), halves, strict=True):
        axes.barh(range(len(terms)), [abs(each.z) for each in terms], 0.62, color=side.colour)
        axes.set_yticks(range(len(terms)), [label(each.term, 30, 1) for each in terms])
        axes.set(xlim=(0, longest * 1.02), ylim=(rows - 0.5, -0.6), xlabel="z")
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="x")
        axes.set_title(label(side.name, 28), loc="left", fontsize=9.5, pad=17)
        size = f"{side.words:,} words, {side.speakers:,} speaker{'s' * (side.speakers != 1)}"
        axes.annotate(size, (0, 1), (0, 5), "axes fraction", "offset points", fontsize=7.5, color=_GREY)
        for place, each in enumerate(terms):
            rates = sorted((each.rate_a, each.rate_b), reverse=True)
            text = " : ".join(f"{rate:,.0f}" if rate >= 9.95 or not rate else f"{rate:.1f}" for rate in rates)
            axes.annotate(
                text,
                (1.03, place),
                xycoords=("axes fraction", "data"),
                va="center",
                fontsize=7.5,
                color=_GREY,
            )
        if not terms:
            axes.set_axis_off()
            axes.text(0, 0.2, "No word is marked.", color=_GREY)
    figure.supxlabel(notes, x=0.01, ha="left", fontsize=7.5, color=_GREY)
