"""What groups say differently, and which topics they make their own."""

from dataclasses import replace
from functools import partial
from typing import Any

import typer

from mavenrank.cli.commands.language import show_use
from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableOrFigureFile, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.language.contrast import Contrast, ContrastSentences
from mavenrank.questions.language.emphasis import Emphasis
from mavenrank.render.contrast import contrast_figure, contrast_table
from mavenrank.render.emphasis import emphasis_figure, emphasis_table
from mavenrank.render.figures import FigureFormat

_ROWS_SHOWN = 30

app = Commands("Who said it first, and who took it up")


def _contrast_options(given: dict[str, Any]) -> dict[str, Any]:
    """Ask only for marked terms where a figure is wanted, as it shows no others."""
    drawn = bool(given["output"]) and given["output"].suffix.lower().removeprefix(".") in list(FigureFormat)
    return {"marked": given["marked"] or drawn}


@app.question(Corpus.contrast, _contrast_options)
def contrast(answer: Contrast | ContrastSentences, output: TableOrFigureFile = None) -> None:
    if isinstance(answer, Contrast):
        save(output, contrast_table(answer), partial(contrast_figure, answer))
        if answer.items:
            show_table(contrast_table(answer))
        tell(answer.verdict)
    elif output:
        raise typer.BadParameter("--output writes a contrast. For its sentences use --json.")
    else:
        tell(f"{len(answer.items):,} of {answer.total:,} uses", "bold")
        for use in answer.items:
            show_use(use)


@app.question(Corpus.emphasis)
def emphasis(answer: Emphasis, output: TableOrFigureFile = None) -> None:
    table = emphasis_table(answer)
    save(output, table, partial(emphasis_figure, answer))
    if answer.items:
        show_table(
            replace(table, rows=table.rows[:_ROWS_SHOWN]), spare=["Words", "Chamber's %", "Share in %"]
        )
    if answer.total > (shown := min(_ROWS_SHOWN, len(answer.items))):
        tell(f"These are the first {shown} of {answer.total:,}. --output writes more.")
