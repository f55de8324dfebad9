"""Rebuild docs/validation.md."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import fmean, stdev
from string import Template
from typing import NamedTuple

import numpy as np

from mavenrank.analysis.statistics.agreement import area_under_curve
from mavenrank.cli.common import opened
from mavenrank.cli.console import progress_bars, tell
from mavenrank.questions.rankings.standings import standings
from mavenrank.questions.scope import Reader, Scope
from mavenrank.render.tables import PrintedTable, markdown
from mavenrank_cypher.errors import MavenRankError
from scripts.validation import keys
from scripts.validation.halves import overlaps

HERE = Path(__file__).parent
PAGE = HERE.parents[1] / "docs" / "validation.md"
TITLES = {
    "documents": "Counting documents",
    "words": "Counting words",
    "paper": "MavenRank at a threshold of 0.25",
    "score": "MavenRank, the default",
    "prominence": "Prominence",
}
STORED = ("documents", "words", "score", "prominence")


class House(NamedTuple):
    title: str
    name: str
    files: tuple[str, ...]
    topics: str
    period: str
    cases: Callable[[Scope, Path], list[keys.Case]]


HOUSES = (
    House("106th Senate", "senate", ("us-senate", "us-rosters/*.xls"), "us-senate", "106", keys.senate_cases),
    House("20th Bundestag", "bundestag", ("de-bundestag",), "auto", "20", keys.bundestag_cases),
    House("Austria, 2021", "austria", ("at-parlamint",), "auto", "27", keys.austria_cases),
)


class Figures(NamedTuple):
    aucs: dict[str, list[float]]
    """By score, one for each topic."""
    overlaps: dict[str, float]

    def gain(self, name: str) -> str:
        better = max(self.aucs["documents"], self.aucs["words"], key=fmean)
        gains = [own - count for own, count in zip(self.aucs[name], better, strict=True)]
        return f"{fmean(gains):+.3f} ± {stdev(gains) / len(gains) ** 0.5:.3f}"


def rebuild(data: Path, prefix: str) -> None:
    houses = [_measured(house, data, prefix) for house in HOUSES]
    gaining = ("score", "prominence")
    tables: dict[str, list[list[object]]] = {
        "aucs": [[title, *(fmean(each.aucs[name]) for each in houses)] for name, title in TITLES.items()],
        "gains": [[TITLES[name], *(each.gain(name) for each in houses)] for name in gaining],
        "overlaps": [[TITLES[name], *(f"{each.overlaps[name]:.1f}" for each in houses)] for name in STORED],
    }
    columns = ["Score", *(house.title for house in HOUSES)]
    parts = {name: markdown(PrintedTable(columns, rows)).strip() for name, rows in tables.items()}
    sizes = {house.name: len(each.aucs["score"]) for house, each in zip(HOUSES, houses, strict=True)}
    PAGE.write_text(Template((HERE / "page.md").read_text("utf-8")).substitute(parts, **sizes), "utf-8")
    tell(f"Wrote {PAGE}")


def _measured(house: House, data: Path, prefix: str) -> Figures:
    with opened(prefix + house.name) as corpus, progress_bars() as progress:
        corpus.load(*(path for each in house.files for path in sorted(data.glob(each))), progress=progress)
        reader = Reader(corpus._graph, corpus.name)
        corpus.analyze(house.topics, threshold=0.25, extras="none", progress=progress)
        paper = reader.ask(_aucs, house, data / "keys", ["score"])["score"]
        corpus.analyze(threshold="auto", extras="recognition", progress=progress)
        aucs = reader.ask(_aucs, house, data / "keys", list(STORED)) | {"paper": paper}
        progress("Ranking two halves", 0, None)
        return Figures(aucs, reader.ask(overlaps, house.period))


def _aucs(scope: Scope, house: House, folder: Path, names: list[str]) -> dict[str, list[float]]:
    """Of the topics on which both a leader and someone else spoke."""
    cases = house.cases(scope, folder)
    found: dict[str, list[float]] = {name: [] for name in names}
    for case, speakers in zip(
        cases, standings(scope, [case.topic for case in cases], house.period, names), strict=True
    ):
        for name in names:
            auc = area_under_curve(speakers.columns[name], np.array(case.leaders(speakers), bool))
            found[name] += [] if auc is None else [auc]
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m scripts.validation", description=__doc__)
    parser.add_argument("data", type=Path, help="The folder with the records and the keys.")
    parser.add_argument("--prefix", default="validation-", help="Of the three corpora that it writes.")
    try:
        rebuild(**vars(parser.parse_args()))
    except MavenRankError as error:
        sys.exit(str(error))
