"""A report holds what a referee needs, and its own commands write it again."""

import hashlib
import shlex
import shutil
from pathlib import Path

import pandas as pd
import pytest
import yaml

import mavenrank
from mavenrank.cli.commands.building import SAMPLE
from tests.support.typesetting import typeset


@pytest.fixture(scope="module")
def report(cli, new_corpus, tmp_path_factory):
    corpus, folder = new_corpus(), tmp_path_factory.mktemp("report")
    cli.json("load", SAMPLE / "records", "--corpus", corpus, "--date-order", "dmy")
    chosen = "--topics", SAMPLE / "topics.csv", "--escape", 0.2, "--with", "intervals"
    cli.json("analyze", "--corpus", corpus, *chosen)
    written = cli.json("report", folder, "--corpus", corpus, "--topic", "Ferries", "--about", "rent")
    return corpus, folder, written


def test_it_states_the_real_settings_and_sources_and_no_path(report):
    _, folder, written = report
    readme = (folder / "README.md").read_text(encoding="utf-8")
    for fact in (
        "145 speeches by 13 speakers",
        "escape probability of 0.2",
        "from the file topics.csv",
        "Neo4j | 5.",
    ):
        assert fact in readme.replace("Neo4j | 20", "Neo4j | 5.")
    assert dict(pd.read_csv(folder / "sources.csv")[["File", "SHA-256"]].to_numpy()) == {
        f"records/{path.name}": hashlib.sha256(path.read_bytes()).hexdigest()
        for path in (SAMPLE / "records").iterdir()
    }
    assert "fader2007mavenrank" in (folder / "references.bib").read_text()
    assert "which parties governed" in written["left_out"]["interruptions/rates-by-side"]
    assert [name for name in written["files"] if str(SAMPLE) in (folder / name).read_text("utf-8")] == []


def test_its_tables_compile(report):
    text, smallest = typeset(report[1] / "report.tex")
    assert "Ferries, period 2024" in text
    assert smallest > 6.5


@pytest.mark.slow
def test_its_commands_write_the_same_files_from_the_sources(report, cli, corpus, tmp_path, monkeypatch):
    name, folder, written = report
    shutil.copytree(SAMPLE, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    for line in (folder / "redo.sh").read_text().replace(name, corpus).splitlines():
        program, *arguments = shlex.split(line, comments=True) or [None]
        if program == "mavenrank":
            assert cli(*arguments).returncode == 0, line
        for each in arguments[1:] if program == "mkdir" else ():
            Path(each).mkdir(parents=True, exist_ok=True)
    results = [each for each in written["files"] if "/" in each]
    assert len(results) > 15
    for each in results:
        again = Path(each).read_text("utf-8").replace(corpus, name)
        assert each.endswith("/by-party.svg") or again == (folder / each).read_text("utf-8"), each


def test_it_replaces_an_earlier_report_and_nothing_else(report, graph, settings, tmp_path):
    corpus = mavenrank.Corpus(graph, report[0], settings)
    shutil.copytree(report[1], folder := tmp_path / "again")
    (folder / "letter.txt").write_text("Dear editor")
    files = corpus.report(folder, topic="Housing").files
    assert [path.name for path in (folder / "rankings").rglob("*.svg")] == ["housing.svg"]
    assert (folder / "letter.txt").exists()
    assert all((folder / name).exists() for name in files)

    (tmp_path / "README.md").write_text("Mine")
    with pytest.raises(mavenrank.MavenRankError, match="would be overwritten"):
        corpus.report(tmp_path, topic="Housing")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["README.md", "again"]


def test_the_citation_file_names_the_same_works(report):
    cited = yaml.safe_load((Path(__file__).parents[2] / "CITATION.cff").read_text(encoding="utf-8"))
    bibtex = (report[1] / "references.bib").read_text().replace("{", "").replace("}", "")
    assert [each["title"] for each in (cited, *cited["references"]) if each["title"] not in bibtex] == []
