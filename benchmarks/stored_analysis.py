"""`analyze` of both Senates with given topics, results stored, on a managed Neo4j in the work folder.

python -m benchmarks.stored_analysis DATA WORK_FOLDER
"""

import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.analysis_peer import peer_analysis
from benchmarks.measure import Line, Run, measure, same_numbers
from benchmarks.senate_table import senate_table
from benchmarks.servers import CORPUS, new_server
from mavenrank.database import open_graph
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.settings import Settings
from mavenrank_loaders.load import LoadOptions, load

_PREFIX = f"{CORPUS}/"
_STORED = """
    MATCH (t:Topic)<-[m:MAVEN_OF {granularity: 'speech'}]-(s:Speaker)
    WHERE t.mavenrank_key STARTS WITH $prefix
    RETURN t.name, m.period, s.id, m.score"""


def _ours(settings: Settings, parameters: Parameters):
    def work():
        with open_graph(settings) as graph:
            return analyze(graph, CORPUS, parameters, home=settings.home)

    return work


def _phases(run: Run) -> str:
    return ", ".join(f"{phase} {seconds:.1f} s" for phase, seconds in run.answer.seconds.items())


def lines(data: Path, folder: Path) -> list[Line]:
    """Ours runs first, so that it is the peer that finds the server warm."""
    with new_server(folder) as settings, open_graph(settings) as graph:
        load(graph, CORPUS, [senate_table(data, folder)], LoadOptions(language="en"))
        first = measure(_ours, settings, Parameters("given", threshold=0.25, escape=0.2))
        second = measure(_ours, settings, Parameters("given", threshold=0.25))
        with graph.session() as session:
            stored = {tuple(row[:3]): row[3] for row in session.run(_STORED, prefix=_PREFIX).values()}
        peer = measure(peer_analysis, settings)
    same, clean_up = same_numbers(stored, peer.answer), second.answer.seconds["clean_up"]
    second = replace(second, seconds=second.seconds - clean_up)
    return [
        Line(f"Analyse and store ({_phases(first)})", first, peer, same),
        Line(f"Again, less {clean_up:.1f} s of clean-up ({_phases(second)})", second, peer, same),
    ]


if __name__ == "__main__":
    print(*lines(*map(Path, sys.argv[1:])), sep="\n")
