"""`mavenrank --help` and `--version`, from a stored list of the commands, which spares importing them.

After you add a command or change its summary, renew the list with `python -m mavenrank.cli.app`.
"""

import json
from pathlib import Path
from typing import Annotated

import typer

LISTING = Path(__file__).with_name("overview.json")


def bare_app() -> typer.Typer:
    # A pretty traceback would show local variables, the password among them.
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    return app


def overview() -> typer.Typer:
    """Its commands can only be listed."""
    app = bare_app()
    for heading, summaries in json.loads(LISTING.read_text(encoding="utf-8")).items():
        for name, summary in summaries.items():
            app.command(name, help=summary, rich_help_panel=heading)(lambda: None)
    return app


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"mavenrank {version('mavenrank')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Who leads the debate on each topic, and who interrupts whom about what. Start with `mavenrank demo`."""
