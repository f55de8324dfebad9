import csv
import io

import pytest
from lxml import etree

from mavenrank.cli.output import show_table
from mavenrank.questions.rankings.percentiles import Percentiles
from mavenrank.render.figures import FigureFormat
from mavenrank.render.score_figures import percentile_figure
from mavenrank.render.tables import PrintedTable, PValue, Small, TableFormat, render


def text_of(cells, table_format):
    return render(PrintedTable(["Name"] * len(cells), [cells], "50% & up"), table_format).decode("utf-8-sig")


def test_csv_keeps_every_digit_and_runs_no_formula():
    cells = ["=1+1", " @SUM(A1)", "-Bo", "\tx", 'Zoë, "Z"', -0.123456789, PValue(1e-9), None]
    row = list(csv.reader(io.StringIO(text_of(cells, TableFormat.CSV))))[1]
    assert row == ["'=1+1", "' @SUM(A1)", "'-Bo", "'\tx", 'Zoë, "Z"', "-0.123456789", "1e-09", ""]


def test_markdown_shows_text_as_text():
    lines = text_of(
        ["a|b\n<i>[x](y)*", PValue(0.0004), Small(0.00123), 1200], TableFormat.MARKDOWN
    ).splitlines()
    assert lines[-2:] == ["|---|--:|--:|--:|", r"| a\|b \<i\>\[x\](y)\* | \<0.001 | 0.00123 | 1,200 |"]


def test_latex_shows_text_as_text():
    latex = text_of([r"[1] \input{x} $&_#^", PValue(0.0004)], TableFormat.LATEX)
    assert r"{[}1{]} \textbackslash{}input\{x\} \$\&\_\#\textasciicircum{} & \textless{}0.001 \\" in latex
    assert r"\caption{50\% \& up}" in latex


NAMES = ["$5 or $\\frac", "_<b>&amp;", "Bell\x07 \ufffe"]
ANSWER = Percentiles(
    items=[{"speaker": {"id": name, "name": name}, "percentiles": [0.5, None]} for name in NAMES],
    total=3,
    topics=[{"id": "1", "name": "$x$"}, {"id": "2", "name": "Rail"}],
    period="2020",
    granularity="speech",
    ranked_by="mavenrank",
)


def test_a_figure_shows_names_as_they_are():
    texts = set(etree.fromstring(percentile_figure(ANSWER, FigureFormat.SVG)).itertext())
    assert texts >= {*NAMES[:2], "Bell", "$x$", "50", "did not speak"}


@pytest.mark.parametrize(
    ("figure_format", "start"), [(FigureFormat.SVG, b"<?xml"), (FigureFormat.PNG, b"\x89PNG")]
)
def test_a_figure_comes_out_the_same_each_time(figure_format, start):
    figure = percentile_figure(ANSWER, figure_format)
    assert figure.startswith(start) and figure == percentile_figure(ANSWER, figure_format)


@pytest.mark.parametrize(("width", "hidden"), [(200, False), (60, True)])
def test_a_narrow_terminal_loses_whole_spare_columns(capsys, monkeypatch, width, hidden):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", str(width))
    show_table(PrintedTable(["A" * 25, "B" * 25, "Spare" * 4], [[1, 2, 3]]), spare=["Spare" * 4])
    out, err = capsys.readouterr()
    assert ("Spare" in err, "Spare" in out) == (hidden, not hidden)
