"""A command imports only what it needs."""

import re

import pytest

from mavenrank.cli.app import listing
from mavenrank.cli.overview import LISTING


def started(cli, *arguments):
    """What it prints, and the modules that it imports."""
    environment = {"PYTHONPROFILEIMPORTTIME": "1"}
    with cli.start(*arguments, environment=environment) as process:
        printed, log = process.communicate()
    assert process.returncode == 0, log[-2000:]
    return printed, {line.rpartition("|")[2].strip() for line in log.splitlines()}


def words(text):
    return re.findall(r"\w+", text)


def test_the_stored_list_of_commands_is_current():
    assert LISTING.read_text(encoding="utf-8") == listing(), "Run `python -m mavenrank.cli.app`."


@pytest.mark.parametrize("option", ["--help", "--version"])
def test_the_overview_says_the_same_without_the_commands(cli, option):
    printed, modules = started(cli, option)
    assert words(printed) == words(cli(option).stdout)
    assert not modules & {"neo4j", "pydantic"}


def test_a_ranking_needs_no_pandas(cli, demo):
    printed, modules = started(cli, "top", "Housing", "--corpus", demo)
    assert "Maud Fenwright" in printed
    assert not modules & {"pandas.core", "pyarrow.lib", "scipy"}
