"""Who gets more than their share."""

from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableOrFigureFile, save, show_table
from mavenrank.corpus import Corpus
from mavenrank.questions.rates.rates import Rates
from mavenrank.render.rates import fitted_table, rate_figure, rate_table

app = Commands("Who says what to whom")
RowFile = Annotated[Path | None, typer.Option(help="Also write the rows that were fitted to a .csv file.")]


@app.question(Corpus.rates)
def rates(answer: Rates, output: TableOrFigureFile = None, rows: RowFile = None) -> None:
    save(output, rate_table(answer), partial(rate_figure, answer))
    save(rows, fitted_table(answer))
    show_table(rate_table(answer), without=["Remark"], spare=["Words"])
    for item in answer.items:
        tell(item.sentence)
