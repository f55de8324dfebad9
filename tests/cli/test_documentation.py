"""The manual names every command and route, its links lead somewhere, and its examples run."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from mavenrank.cli.app import app
from mavenrank_loaders.reading import ReadOptions, Source

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
REFERENCE = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")


def commands(group, path="mavenrank"):
    for name, command in group.commands.items():
        if getattr(command, "invoke_without_command", True):
            yield f"{path} {name}", command
        if hasattr(command, "commands"):
            yield from commands(command, f"{path} {name}")


COMMANDS = dict(commands(typer.main.get_command(app)))


def examples(page):
    """Lines of code blocks that call the command."""
    return re.findall(
        r"^(?:    |\$ |)(mavenrank [a-z].*?)(?:\s{2,}.*|\s#.*|\s>.*)?$",
        page.read_text(encoding="utf-8"),
        re.M,
    )


def test_every_command_and_route_is_in_the_reference(client):
    paths = client.get("http://localhost/openapi.json").json()["paths"]
    routes = [path.removeprefix("/api/v1/corpora/{corpus}/") for path in paths]
    assert [name for name in COMMANDS if not re.search(f"`{name}[ `]", REFERENCE)] == []
    assert [route for route in routes if f"`{route}`" not in REFERENCE] == []


def anchors(page):
    """The anchors that GitHub gives the headings of a page."""
    prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", prose, re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_a_link_to_a_section_fits_exactly_one_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", page.read_text(encoding="utf-8"))
    assert [
        f"{path}#{anchor}"
        for path, anchor in links
        if anchors(page.parent / path if path else page).count(anchor) != 1
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_files_commands_and_options_exist(page):
    text = page.read_text(encoding="utf-8")
    links = [page.parent / link for link in re.findall(r"\]\((?!https?:)([^)#]+)", text)]
    tests = [ROOT / path for path in re.findall(r"`((?:tests|benchmarks|scripts)/[\w/.]*)`", text)]
    assert [path for path in links + tests if not path.exists()] == []
    for line in examples(page):
        command = COMMANDS.get(" ".join(line.split()[:3])) or COMMANDS[" ".join(line.split()[:2])]
        known = {
            option for parameter in command.params for option in parameter.opts + parameter.secondary_opts
        }
        assert set(re.findall(r"(?<=\s)--[a-z-]+", line)) <= known, line


def test_the_examples_on_the_sample_run(cli, client, demo, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [line for page in PAGES for line in examples(page) if "--corpus demo" in line]
    routes = [
        route
        for page in PAGES
        for route in re.findall(r"corpora/demo/([^\s'`>]+)", page.read_text(encoding="utf-8"))
    ]
    assert lines
    assert routes
    for line in lines:
        done = cli(*shlex.split(line.replace("--corpus demo", f"--corpus {demo}"))[1:])
        assert done.returncode == 0, (line, done.stderr)
    assert [route for route in routes if not client.get(f"corpora/{demo}/{route}").is_success] == []


def test_the_example_of_a_reader_reads(tmp_path):
    (code,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs" / "formats.md").read_text(encoding="utf-8"), re.S
    )
    exec(code, example := {})
    (path := tmp_path / "minutes.txt").write_text("MINUTES of May\nAda: Mend the bridge.\n")
    (debate,) = example["FORMAT"].read(Source.of(path), ReadOptions())
    assert example["FORMAT"].recognises(Source.of(path))
    assert (debate.speeches[0].speaker.name, debate.speeches[0].text) == ("Ada", "Mend the bridge.")
