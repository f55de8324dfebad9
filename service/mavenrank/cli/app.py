"""All commands. Importing this imports nearly all of MavenRank."""

import json
from typing import Any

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
from mavenrank.cli.overview import LISTING, bare_app

app = bare_app()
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


def listing() -> str:
    """What `overview.json` should hold."""
    headings: dict[str, dict[str, str]] = {}
    group: Any = typer.main.get_command(app)
    for name, command in group.commands.items():
        headings.setdefault(command.rich_help_panel, {})[name] = command.help.partition("\n\n")[0]
    return json.dumps(headings, indent=2) + "\n"


if __name__ == "__main__":
    LISTING.write_text(listing(), encoding="utf-8")
