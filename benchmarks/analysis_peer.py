"""A hand-made analysis, which reads documents with their topics from Neo4j and writes its results there."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

from benchmarks.scoring_peer import PeerGraph, peer_graphs, peer_scores
from benchmarks.servers import CORPUS
from mavenrank.database import open_graph
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph

_PREFIX = f"{CORPUS}/"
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


def peer_analysis(settings: Settings, language: str = "english"):
    def work():
        with open_graph(settings) as graph:
            with graph.session() as session:
                documents = session.run(_READ, prefix=_PREFIX).to_df()
            graphs = list(peer_graphs(documents.assign(text=documents["text"].map("\n".join)), language))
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
