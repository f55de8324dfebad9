"""The `mavenrank` command."""

import io
import signal
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from mavenrank.cli.commands import (
    building,
    db,
    debates,
    exports,
    fetching,
    manage,
    people,
    rankings,
    rates,
    reporting,
    sources,
    topics,
    words,
)
from mavenrank.cli.console import say, tell
from mavenrank_cypher.errors import MavenRankError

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
    exports,
    reporting,
    manage,
):
    app.add_typer(family.app)
app.add_typer(db.app, name="db", rich_help_panel="Manage")


def _show_version(asked: bool) -> None:
    if asked:
        tell(f"mavenrank {version('mavenrank')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Who leads the debate on each topic, and who interrupts whom about what. Start with `mavenrank demo`."""


def run(arguments: Sequence[str]) -> None:
    try:
        app(arguments, prog_name="mavenrank")
    except MavenRankError as error:
        say(f"Error: {error.cause}", "bold red")
        if error.remedy:
            say(error.remedy)
        sys.exit(1)


def main() -> None:
    # Like Ctrl-C, a plain kill should remove temporary files and end worker processes.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A terminal that cannot show a name should still show the rest.
        sys.stdout.reconfigure(errors="replace")
    run(sys.argv[1:])
