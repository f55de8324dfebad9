"""A command imports only what it needs."""

import re


def started(cli, *arguments):
    """What it prints, and the modules that it imports."""
    environment = {"PYTHONPROFILEIMPORTTIME": "1"}
    with cli.start(*arguments, environment=environment) as process:
        printed, log = process.communicate()
    assert process.returncode == 0, log[-2000:]
    return printed, {line.rpartition("|")[2].strip() for line in log.splitlines()}


def test_the_help_lists_the_commands_without_the_libraries_of_the_analysis(cli):
    printed, modules = started(cli, "--help")
    assert {"demo", "top", "publish", "db"} <= set(re.findall(r"\w+", printed))
    assert not modules & {"pandas.core", "pyarrow.lib", "scipy", "fastapi", "matplotlib"}


def test_a_ranking_needs_no_pandas(cli, demo):
    printed, modules = started(cli, "top", "Housing", "--corpus", demo)
    assert "Maud Fenwright" in printed
    assert not modules & {"pandas.core", "pyarrow.lib", "scipy"}
