"""`analyze` of both Senates with given topics, results stored, on a managed Neo4j in the work folder.

python -m benchmarks.stored_analysis DATA WORK_FOLDER
"""

import shutil
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.measure import Line, Run, measure, same_numbers
from benchmarks.scoring_peer import PeerGraph, peer_graphs, peer_scores
from benchmarks.senate_table import senate_table
from mavenrank.database import open_graph
from mavenrank.managed.server import ManagedServer
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph
from mavenrank_loaders.load import LoadOptions, load

_CORPUS = "bench"
_PREFIX = f"{_CORPUS}/"
_BATCH = 20_000
_READ = """
    MATCH (d:Document)-[:BY]->(who:Speaker) WHERE d.mavenrank_key STARTS WITH $prefix
    WITH d, who, [(s:Speech)-[:PART_OF]->(d) | s] AS speeches
    RETURN d.id AS id, speeches[0].topic AS topic, d.period AS period, who.id AS speaker_id,
      [s IN speeches | s.text] AS text"""
_WRITE_DOCUMENT_EDGES = """
    UNWIND $rows AS row
    MATCH (a:Document {mavenrank_key: $prefix + row[0]}), (b:Document {mavenrank_key: $prefix + row[1]})
    CREATE (a)-[:PEER_SIMILAR_TO {cosine: row[2]}]->(b)"""
_WRITE_SPEAKER_EDGES = _WRITE_DOCUMENT_EDGES.replace("Document", "Speaker")
_WRITE_SCORES = "UNWIND $rows AS row MATCH (d:Document {mavenrank_key: $prefix + row[0]}) SET d.peer = row[1]"
_STORED = """
    MATCH (t:Topic)<-[m:MAVEN_OF {granularity: 'speech'}]-(s:Speaker)
    WHERE t.mavenrank_key STARTS WITH $prefix
    RETURN t.name, m.period, s.id, m.score"""


def _peer(settings: Settings):
    def work():
        with open_graph(settings) as graph:
            with graph.session() as session:
                documents = session.run(_READ, prefix=_PREFIX).to_df()
            graphs = list(peer_graphs(documents.assign(text=documents["text"].map("\n".join))))
            # Documents of different graphs share no edges, so two threads can write them.
            with ThreadPoolExecutor(2) as pool:
                list(pool.map(partial(_write_documents, graph), graphs))
            for each in graphs:
                _write(graph, _WRITE_SPEAKER_EDGES, _edge_rows(each.speakers, each.speaker_edges))
        return peer_scores(iter(graphs))

    return work


def _write_documents(graph: Graph, found: PeerGraph) -> None:
    ids = found.documents["id"].tolist()
    _write(graph, _WRITE_SCORES, list(zip(ids, found.document_scores.tolist(), strict=True)))
    _write(graph, _WRITE_DOCUMENT_EDGES, _edge_rows(ids, found.document_edges))


def _edge_rows(ids, edges):
    ends = zip(edges.row.tolist(), edges.col.tolist(), edges.data.tolist(), strict=True)
    return [(ids[one], ids[other], cosine) for one, other, cosine in ends]


def _write(graph: Graph, statement: str, rows: list) -> None:
    with graph.session() as session:
        for start in range(0, len(rows), _BATCH):
            batch = rows[start : start + _BATCH]
            session.execute_write(
                lambda tx, batch=batch: tx.run(statement, rows=batch, prefix=_PREFIX).consume()
            )


def _ours(settings: Settings, parameters: Parameters):
    def work():
        with open_graph(settings) as graph:
            return analyze(graph, _CORPUS, parameters, home=settings.home)

    return work


def _phases(run: Run) -> str:
    return ", ".join(f"{phase} {seconds:.1f} s" for phase, seconds in run.answer.seconds.items())


def lines(data: Path, folder: Path) -> list[Line]:
    """Ours runs first, so that it is the peer that finds the server warm."""
    settings = Settings(home=Path(tempfile.mkdtemp(dir=folder)))
    try:
        with open_graph(settings) as graph:
            load(graph, _CORPUS, [senate_table(data, folder)], LoadOptions(language="en"))
            first = measure(_ours, settings, Parameters("given", threshold=0.25, escape=0.2))
            second = measure(_ours, settings, Parameters("given", threshold=0.25))
            with graph.session() as session:
                stored = {tuple(row[:3]): row[3] for row in session.run(_STORED, prefix=_PREFIX).values()}
            peer = measure(_peer, settings)
    finally:
        ManagedServer(settings).stop()
        shutil.rmtree(settings.home)
    same, clean_up = same_numbers(stored, peer.answer), second.answer.seconds["clean_up"]
    second = replace(second, seconds=second.seconds - clean_up)
    return [
        Line(f"Analyse and store ({_phases(first)})", first, peer, same),
        Line(f"Again, less {clean_up:.1f} s of clean-up ({_phases(second)})", second, peer, same),
    ]


if __name__ == "__main__":
    print(*lines(*map(Path, sys.argv[1:])), sep="\n")
