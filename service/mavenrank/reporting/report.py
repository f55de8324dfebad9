"""A report's files, from the answers of a corpus."""

import platform
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from importlib.resources import files
from pathlib import PurePosixPath
from string import Template
from typing import Any

from mavenrank.errors import InvalidRequestError, NotComputedError, NotFoundError
from mavenrank.questions.corpora import AnalysisSummary, CorpusSummary
from mavenrank.questions.sources import LoadedSource
from mavenrank.render.figures import FigureFormat
from mavenrank.render.latex import escaped
from mavenrank.render.rates import fitted_table
from mavenrank.render.tables import PrintedTable, TableFormat, markdown, markdown_text, render
from mavenrank.reporting.exhibits import Exhibit
from mavenrank.reporting.methods import building, methods
from mavenrank_cypher.wording import call, for_command_line
from mavenrank_loaders.progress import Progress

_LIBRARIES = ("mavenrank", "numpy", "scipy", "statsmodels", "PyStemmer")
_TEX = r"""% For names outside the Latin script, use LuaLaTeX with a font that has their letters.
\documentclass{article}
\usepackage[T1]{fontenc}
\usepackage{booktabs}
\begin{document}
\section*{Methods}
"""


@dataclass
class ReportFiles:
    corpus: CorpusSummary
    analysis: AnalysisSummary
    sources: Sequence[LoadedSource]
    neo4j_version: str
    caveats: Sequence[str]
    ask: Callable[[Exhibit], Any]
    answered: list[tuple[Exhibit, Any]] = field(default_factory=list)
    left_out: dict[str, str] = field(default_factory=dict)
    """The exhibits that this corpus cannot give, each with the reason."""
    _commands: list[str] = field(default_factory=list)

    def make(self, exhibits: Sequence[Exhibit], progress: Progress) -> Iterator[tuple[str, bytes]]:
        for done, exhibit in enumerate(exhibits):
            progress("Writing the report", done, len(exhibits))
            try:
                answer = self.ask(exhibit)
            except (InvalidRequestError, NotComputedError, NotFoundError) as refusal:
                self.left_out[exhibit.name] = refusal.cause
                continue
            if exhibit.question == "evaluate" and not answer.summary.score.fitted:
                self.left_out[exhibit.name] = "No topic has enough members of a related committee."
                continue
            if exhibit.question in ("contrast", "emphasis") and not answer.items:
                self.left_out[exhibit.name] = getattr(answer, "verdict", "") or answer.notes[0]
                continue
            if exhibit.question == "phrases" and answer.reason:
                self.left_out[exhibit.name] = answer.reason
                continue
            self.answered.append((exhibit, answer))
            yield from self._files_of(exhibit, answer)
        paragraph = self._methods()
        references = files(__package__).joinpath("references.bib").read_text(encoding="utf-8")
        yield "sources.csv", render(self._source_table(), TableFormat.CSV)
        yield "references.bib", Template(references).substitute(version=version("mavenrank")).encode()
        yield "report.tex", self._latex(paragraph).encode()
        yield "redo.sh", self._script().encode()
        yield "README.md", self._readme(paragraph).encode()

    def _files_of(self, exhibit: Exhibit, answer: Any) -> Iterator[tuple[str, bytes]]:
        made: list[tuple[str, str, bytes]] = []
        if exhibit.table:
            table = exhibit.table(answer)
            made += [
                ("output", f".{kind}", render(table, kind)) for kind in (TableFormat.CSV, TableFormat.LATEX)
            ]
        if exhibit.figure:
            made.append(("output", ".svg", exhibit.figure(answer, FigureFormat.SVG)))
        if exhibit.question == "rates":
            made.append(("rows", "-rows.csv", render(fitted_table(answer), TableFormat.CSV)))
        for option, ending, content in made:
            options = exhibit.options | (exhibit.command_options or {}) | {option: exhibit.name + ending}
            self._commands.append(
                call(self.corpus.name, exhibit.question, *exhibit.arguments, **options).command()
            )
            yield exhibit.name + ending, content

    def _methods(self) -> str:
        ranked = (
            answer
            for each, answer in self.answered
            if each.question == "top" and "overall" not in each.options
        )
        thresholds = [ranking.graph.threshold for ranking in ranked if ranking.graph.edges]
        asked = {exhibit.question for exhibit, _ in self.answered}
        return methods(self.corpus, self.analysis, self.sources, thresholds, asked)

    def _source_table(self) -> PrintedTable:
        rows = [
            (each.name, each.format, each.speeches, each.roster_entries, each.checksum or "not recorded")
            for each in self.sources
        ]
        return PrintedTable(("File", "Format", "Speeches", "Roster entries", "SHA-256"), rows)

    def _latex(self, paragraph: str) -> str:
        tables = (rf"\input{{{exhibit.name}.tex}}" for exhibit, _ in self.answered if exhibit.table)
        return "\n".join([_TEX + escaped(paragraph), "", *tables, r"\end{document}", ""])

    def _script(self) -> str:
        folders = sorted({str(PurePosixPath(exhibit.name).parent) for exhibit, _ in self.answered})
        return "\n".join(
            [
                "#!/bin/sh",
                "# Run this beside the files of sources.csv, on a database that lacks this corpus.",
                "set -e",
                *building(self.corpus, self.analysis, self.sources),
                shlex.join(["mkdir", "-p", ".", *folders]),
                *self._commands,
                "",
            ]
        )

    def _readme(self, paragraph: str) -> str:
        versions = [(name, version(name)) for name in _LIBRARIES]
        versions += [("Python", platform.python_version()), ("Neo4j", self.neo4j_version)]
        results = [(exhibit.name, " ".join(_findings(answer))) for exhibit, answer in self.answered] + [
            (name, f"Left out. {for_command_line(reason)}") for name, reason in self.left_out.items()
        ]
        return "\n\n".join(
            [
                f"# Report on the corpus {markdown_text(self.corpus.name)}",
                *(f"**{markdown_text(for_command_line(note))}**" for note in self.caveats),
                "## Methods",
                markdown_text(paragraph),
                "## Results",
                "Tables are `.csv` and `.tex`, and figures `.svg`. Each carries its caveats. "
                "`report.tex` sets all the tables, and `references.bib` has the references.",
                markdown(PrintedTable(("Files", "In short"), results)),
                "## Redoing it",
                "`redo.sh` has the commands that load the sources, analyse them and write each result. "
                "It fits the topics anew, so any that were curated or kept through a refresh may differ.",
                "## Versions",
                f"The analysis is of {self.analysis.created_at:%Y-%m-%d}. These wrote the report:",
                markdown(PrintedTable(("Software", "Version"), versions)),
                "## Sources",
                markdown(self._source_table()),
            ]
        )


def _findings(answer: Any) -> list[str]:
    sentences = [getattr(answer, "verdict", ""), *(getattr(item, "sentence", "") for item in answer.items)]
    return [sentence for sentence in sentences if sentence]
