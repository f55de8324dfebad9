"""Rebuild docs/replication.md and its figure."""

import argparse
import sys
from pathlib import Path
from string import Template

from mavenrank.cli.common import connect
from mavenrank.cli.console import progress_bars, tell
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.questions.rankings.percentiles import percentiles
from mavenrank.questions.scope import Reader
from mavenrank.render.figures import FigureFormat
from mavenrank.render.score_figures import percentile_figure
from mavenrank.scores import EXTRAS
from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.load import load
from scripts.replication import paper
from scripts.replication.senate import TEST, senate_parts
from scripts.replication.simulations import simulation_parts

HERE = Path(__file__).parent
DOCS = HERE.parents[1] / "docs"


def rebuild(paths: list[Path], corpus: str) -> None:
    extras = tuple(name for name in EXTRAS if not name.endswith("intervals"))
    with connect() as graph, progress_bars() as progress:
        if paths:
            load(graph, corpus, paths, progress=progress)
        analyze(graph, corpus, Parameters("us-senate", threshold=0.25, extras=extras), progress=progress)
        reader = Reader(graph, corpus)
        progress("Evaluating", 0, None)
        parts = reader.ask(senate_parts)
        figure = reader.ask(percentiles, paper.FIGURE_SPEAKERS, paper.FIGURE_TOPICS, TEST)
        progress("Simulating", 0, None)
        page = Template((HERE / "page.md").read_text("utf-8")).substitute(parts | simulation_parts())
    (DOCS / "images" / "replication-percentiles.svg").write_bytes(percentile_figure(figure, FigureFormat.SVG))
    (DOCS / "replication.md").write_text(page, "utf-8")
    tell(f"Wrote {DOCS / 'replication.md'}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.replication", description=__doc__)
    parser.add_argument(
        "paths", nargs="*", type=Path, help="The speeches and rosters, unless they are loaded."
    )
    parser.add_argument("--corpus", default="replication")
    try:
        rebuild(**vars(parser.parse_args()))
    except MavenRankError as error:
        sys.exit(str(error))
