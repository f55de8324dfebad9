"""Puts the families of commands together."""

from importlib.metadata import version
from typing import Annotated

import typer

from mavenrank.cli.commands import (
    building,
    comparisons,
    db,
    debates,
    exports,
    fetching,
    language,
    manage,
    people,
    phrases,
    rankings,
    rates,
    reporting,
    sources,
    topics,
    words,
)

# A pretty traceback would show local variables, the password among them.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for family in (
    building,
    fetching,
    sources,
    topics,
    rankings,
    people,
    debates,
    rates,
    words,
    language,
    phrases,
    comparisons,
    exports,
    reporting,
    manage,
):
    app.add_typer(family.app)
app.add_typer(db.app, name="db", rich_help_panel="Manage")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"mavenrank {version('mavenrank')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Who leads the debate on each topic, and who interrupts whom about what. Start with `mavenrank demo`."""
