"""The tutorial's own commands run in order, and show what the page says that they show."""

import csv
import re
import shlex
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

PAGE = Path(__file__).parents[2] / "docs" / "tutorial.md"
TEXT = PAGE.read_text(encoding="utf-8")
# How the reader labels a document, by a word in its debate's title.
TITLES = {
    "Ferries": "ferry",
    "Housing": "lets|rents|airfield",
    "Fisheries": "quota|salmon",
    "Schools": "school|teachers",
}


def blocks(language, text):
    return re.findall(rf"```{language}\n(.*?)```", text, re.S)


def steps(text):
    """Each command's arguments, with the lines of output that the page shows."""
    for block in blocks("console", text):
        for step in block.split("$ mavenrank ")[1:]:
            command, *shown = step.splitlines()
            yield shlex.split(command), shown


def squeezed(text):
    return " ".join(text.split())


def words_in(figure):
    return [each.text for each in ElementTree.parse(figure).iterfind(".//{*}text")]


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def label(path):
    rows = rows_of(path)
    for row in rows:
        (row["topic"],) = (name for name, words in TITLES.items() if re.search(words, row["debate"], re.I))
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)


@pytest.mark.slow
def test_the_tutorial_leads_from_a_table_to_a_published_page(cli, corpus, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"(?<=corpus )island|(?<=#/)island", corpus, TEXT)
    excerpt, scheme = blocks("csv", text)
    speeches = Path(shutil.copy(PAGE.parent / re.search(r"\[speeches\.csv\]\((.*?)\)", text)[1], tmp_path))
    assert set(excerpt.splitlines()) <= set(speeches.read_text(encoding="utf-8").splitlines())
    Path("topics.csv").write_text(scheme, encoding="utf-8")

    for arguments, shown in steps(text):
        if arguments[:3] == ["topics", "check", "sample.csv"]:
            label("sample.csv")
        done = cli(*arguments)
        printed = done.stdout + done.stderr
        assert done.returncode == 0, printed
        assert [line for line in shown if squeezed(line) not in squeezed(printed)] == [], printed

    assert words_in("ferries.svg") == words_in(PAGE.parent / "images" / "tutorial-ferries.svg") != []
    embedded = re.search(r'src="https://example\.org/site/(.*?)"', text)[1]
    assert embedded in [row["address"] for row in rows_of("site/embeds.csv")]
    assert Path("site/index.html").is_file()
    assert Path("site/embed.html").is_file()
