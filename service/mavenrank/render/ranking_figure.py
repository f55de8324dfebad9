"""A ranking as bars."""

from typing import TYPE_CHECKING

from mavenrank.questions.people.parties import UNKNOWN
from mavenrank.questions.rankings.mavens import Maven, Ranking
from mavenrank.questions.rankings.scores import KINDS, Score
from mavenrank.render.figures import caveats, drawing, label

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_BARS = 50


@drawing
def ranking_figure(ranking: Ranking, figure: "Figure") -> None:
    from matplotlib.patches import Patch

    mavens = ranking.items[:_MOST_BARS]
    remarks = caveats([*ranking.remarks, *([f"The graph has {ranking.graph}."] if mavens else [])], 115)
    title = f"{label(ranking.caption, 75)}\n{label(ranking.verdict, 75, 3)}"
    figure.suptitle(title, x=0.01, ha="left", weight="bold")
    parties = [maven.party or UNKNOWN for maven in mavens]
    if mavens:
        figure.set_size_inches(7.5, 2.3 + 0.23 * len(mavens) + 0.15 * len(remarks.splitlines()))
        _draw_bars(ranking, mavens, figure.subplots())
    keys = [
        Patch(color=_colour(ranking, party), label=label(party, 24, 1)) for party in dict.fromkeys(parties)
    ]
    figure.legend(
        handles=keys, loc="outside lower center", ncols=5, title=remarks, title_fontsize=8, fontsize=8
    )


def _draw_bars(ranking: Ranking, mavens: list[Maven], axes: "Axes") -> None:
    colours = [_colour(ranking, maven.party) for maven in mavens]
    bars = axes.barh(range(len(mavens)), [maven.score for maven in mavens], 0.7, color=colours)
    axes.bar_label(bars, [_remark(maven) for maven in mavens], padding=3, fontsize=7, color="#555555")
    axes.set_yticks(range(len(mavens)), [label(f"{one.rank}. {one.speaker.name}", 34, 1) for one in mavens])
    axes.set(ylim=(len(mavens) - 0.4, -0.6), xlabel=KINDS[ranking.ranked_by].title)
    if ranking.ranked_by is Score.MAVENRANK:
        axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
    axes.margins(x=0.55)
    axes.tick_params(axis="y", length=0)


def _remark(maven: Maven) -> str:
    said = f"{maven.documents:,} {'document' if maven.documents == 1 else 'documents'}"
    if not (interval := maven.interval):
        return said
    return f"{said}; could rank {'–'.join(map(str, sorted({interval.best_rank, interval.worst_rank})))}"


def _colour(ranking: Ranking, party: str | None) -> str:
    return ranking.colours.get(party or UNKNOWN, "#c3c7cd")
