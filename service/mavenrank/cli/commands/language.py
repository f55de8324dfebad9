"""Parties, words and change."""

from functools import partial

from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableOrFigureFile, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.language.trend import Trend
from mavenrank.questions.language.uses import Sentences, Use
from mavenrank.render.trend import group_table, rate_grid, trend_figure, trend_table

_FORMS_SHOWN = 12

app = Commands("Who said it first, and who took it up")


@app.question(Corpus.trend)
def trend(answer: Trend, output: TableOrFigureFile = None) -> None:
    save(output, trend_table(answer), partial(trend_figure, answer))
    tell(f"{answer.quoted}. {answer.verdict}")
    if not answer.first:
        return
    show_use(answer.first, "First use: ")
    if answer.take_off and answer.take_off != answer.first:
        show_use(answer.take_off, "Take-off: ")
    for table in (rate_grid(answer), group_table(answer)):
        tell()
        show_table(table, spare=["Words"])
    forms = ", ".join(f"{each.form} {each.uses:,}" for each in answer.forms[:_FORMS_SHOWN])
    tell(f"\nMatched most: {forms}. Strike one out with --without FORM.")


@app.question(Corpus.sentences)
def sentences(answer: Sentences) -> None:
    tell(f"{len(answer.items):,} of {answer.total:,} uses", "bold")
    for use in answer.items:
        show_use(use)


def show_use(use: Use, heading: str = "") -> None:
    tell(f"\n{heading}{use}", "bold")
    tell(f"  {use.sentence}")
    source = filter(None, [use.citation or use.debate.title, use.url])
    tell(f"  {', '.join(source)}", "dim")
