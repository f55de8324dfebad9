"""The files for Neo4j Browser."""

from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli.commands.export import PANEL
from mavenrank.cli.common import AsJson, CorpusName, reading
from mavenrank.cli.console import print_json, tell
from mavenrank.render.replacing import replacing
from mavenrank_cypher.browser import favourites, style

app = typer.Typer()


@app.command(rich_help_panel=PANEL)
def browser(
    folder: Annotated[Path, typer.Argument(help="Where to write the two files.")] = Path(),
    corpus: CorpusName = None,
    as_json: AsJson = False,
) -> None:
    """Write a style, a guided tour and favourite queries for Neo4j Browser."""
    with reading(corpus) as reader:
        name = reader.ask(lambda scope: scope.name)
    paths = {"style": folder / f"{name}-style.grass", "favourites": folder / f"{name}-favourites.zip"}
    for path, content in zip(paths.values(), (style(name).encode(), favourites(name)), strict=True):
        with replacing(path) as file:
            file.write(content)
    if as_json:
        print_json(paths)
        return
    tell(f"Wrote {paths['style']} and {paths['favourites']}.", "bold")
    tell("1. Open Neo4j Browser and log in. `mavenrank db status` says how.")
    tell("2. Drag each file onto its window.")
    tell(f"3. Under Favorites (the star), open “MavenRank tour ({name})” and click its first step.")
