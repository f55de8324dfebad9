"""A file that is handed on is legible, and says what its answer said."""

import io
import random
import re

import networkx as nx
import pyarrow.parquet
import pytest

from mavenrank import Corpus
from mavenrank.render.figures import FigureFormat
from mavenrank.render.interruption_figure import interruption_figure
from mavenrank.render.score_figures import timeline_figure
from mavenrank.render.tables import PrintedTable, Small, TableFormat, render
from mavenrank_cypher.wording import action
from tests.support.typesetting import typeset

FILES = {
    "topics/Ferries/mavens/table": ("csv", "md", "tex"),
    "evaluation/table": ("csv", "md", "tex"),
    "sensitivity/table": ("csv", "md", "tex"),
    "rates/table": ("csv", "md", "tex"),
    "rates/figure": ("svg",),
    "mavens/figure?topic=Ferries": ("svg",),
    "topics/Ferries/timeline/figure": ("svg",),
    "interruptions/figure": ("svg",),
    "export/similarity?topic=Ferries": ("gexf", "graphml", "json"),
    "export/interruption-network": ("gexf", "graphml", "json"),
}


@pytest.fixture
def as_the_sample(demo, monkeypatch):
    monkeypatch.setattr("mavenrank.questions.scope.DEMO_CORPUS", demo)


def download(client, corpus, route, ending):
    answer = client.get(f"corpora/{corpus}/{route}{'&' if '?' in route else '?'}format={ending}")
    assert answer.is_success, answer.text
    return answer


@pytest.mark.parametrize(("route", "ending"), [(route, each) for route in FILES for each in FILES[route]])
def test_every_file_of_the_sample_says_that_it_is_made_up(client, demo, as_the_sample, route, ending):
    # A figure may break the sentence into lines.
    text = re.sub(r"</text>\s*<text[^>]*>", " ", download(client, demo, route, ending).text)
    assert "sample, which is made up" in text


@pytest.mark.parametrize(
    ("route", "ending", "choices"),
    [
        *(
            ("mavens/table?about=ferry&without=ferries", each, "without: ferries")
            for each in ("csv", "md", "tex")
        ),
        ("interruptions/figure?min_count=2&since=2020-01-01", "svg", "since: 2020-01-01; min count: 2"),
        ("export/interruption-network?min_count=2", "graphml", "min count: 2"),
        ("export/speeches?since=2020-01-01", "parquet", "since: 2020-01-01"),
    ],
)
def test_a_file_records_the_choices_that_made_it(client, demo, route, ending, choices):
    assert choices in re.sub(r"</text>\s*<text[^>]*>", " ", download(client, demo, route, ending).text)


def test_parquet_keeps_the_notes_in_its_metadata(client, demo, as_the_sample):
    file = io.BytesIO(download(client, demo, "export/rankings", "parquet").content)
    assert b"made up" in pyarrow.parquet.read_schema(file).metadata[b"notes"]


def test_gexf_says_uncorrected_and_still_opens(client, dutch):
    gexf = download(client, dutch, "export/interruption-network", "gexf")
    assert "uncorrected" in gexf.text.partition("<description>")[2].partition("</description>")[0]
    assert nx.read_gexf(io.BytesIO(gexf.content)).size("weight") == 718


def page(folder, tables):
    preamble = r"\documentclass{article}\usepackage{booktabs}\begin{document}"
    (source := folder / "page.tex").write_bytes(b"\n".join([preamble.encode(), *tables, rb"\end{document}"]))
    return source


def test_the_evaluations_tables_compile_to_legible_type(client, demo, tmp_path):
    routes = [f"evaluation/table?table={name}" for name in ("regression", "checks", "summary")]
    text, smallest = typeset(page(tmp_path, [download(client, demo, each, "tex").content for each in routes]))
    assert "Ferries" in text
    assert smallest > 6.5


def test_wide_and_long_tables_fit_their_pages_and_lose_no_cell(tmp_path):
    chance, tables, numbers = random.Random(1), [], []
    words = ["Wirtschaftsstabilisierungsfonds", "CDU/CSU", "MÜLLER", "and", "50%", "[a_b]", "Housing", "R&D"]
    for width, height in ((2, 120), (8, 40), (20, 30)):
        columns = [f"Mean of column {place}" for place in range(width)]
        rows = [
            [
                Small(-chance.random())
                if place % 3
                else " ".join(chance.choices(words, k=chance.randint(1, 5)))
                for place in range(width)
            ]
            for _ in range(height)
        ]
        numbers += [f"{-cell:.5f}" for row in rows for cell in row if isinstance(cell, float)]
        tables.append(
            render(PrintedTable(columns, rows, "A caption", notes="A note. " * 40), TableFormat.LATEX)
        )
    text, smallest = typeset(page(tmp_path, tables))
    assert [number for number in numbers if number not in text] == []
    assert smallest > 6.5


def test_a_figure_spells_an_action_as_a_command(graph, settings, demo):
    corpus = Corpus(graph, demo, settings, warn=False)
    noted = {"notes": ["Run " + action("uk", "analyze") + "."]}
    for figure in (
        interruption_figure(corpus.interruptions().model_copy(update=noted), FigureFormat.SVG),
        timeline_figure(corpus.timeline("Ferries", offset=999).model_copy(update=noted), FigureFormat.SVG),
    ):
        assert "mavenrank analyze --corpus uk" in re.sub(r"</text>\s*<text[^>]*>", " ", figure.decode())
