"""What the docs and the Browser files tell people to run does run, on the sample."""

import re
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

import mavenrank
from mavenrank_cypher.browser import favourites, for_corpus

ROOT = Path(__file__).parents[2]


def blocks(page, language):
    return re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text(encoding="utf-8"), re.M | re.S)


def queries():
    for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        for number, query in enumerate(blocks(page, "cypher"), 1):
            # Those for Graph Data Science need its plug-in, and are run in test_plugins.py.
            if "gds." not in query:
                yield pytest.param(query, id=f"{page.name}-{number}")
    with zipfile.ZipFile(BytesIO(favourites("demo"))) as archive:
        for name in archive.namelist():
            # Browser's own commands are run in test_neo4j_browser.py.
            if not re.search("^:", query := archive.read(name).decode(), re.M):
                yield pytest.param(query, id=name)


@pytest.mark.parametrize("query", list(queries()))
def test_a_query_only_reads_and_gives_rows(graph, demo, query):
    with graph.session() as session:
        assert session.execute_read(lambda transaction: transaction.run(for_corpus(query, demo)).values())


@pytest.mark.filterwarnings("error::UserWarning", "ignore:The scores leave out 50 speeches by the chair")
def test_the_python_page_runs(settings, corpus, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    connect = mavenrank.connect
    monkeypatch.setattr(mavenrank, "connect", lambda _: connect(corpus, settings))
    names = {}
    for block in blocks(ROOT / "docs" / "python.md", "python"):
        exec(block.replace("'notebook/'", f"'{corpus}/'"), names)
    assert names["ranking"]["speaker"][0] == "Ines Kalloway"
