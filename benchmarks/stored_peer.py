"""A hand-made pipeline on Neo4j. It is given ready rows, with who is who and the topics worked out."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from benchmarks.scoring_peer import PeerGraph, peer_graphs, peer_scores
from benchmarks.servers import CORPUS
from mavenrank.database import open_graph
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.schema import ensure_schema

_PREFIX = f"{CORPUS}/"
_SPEECHES_PER_BATCH = 2500
_BATCH = 20_000
_READY_SPEAKERS = "MATCH (speaker:Speaker) RETURN properties(speaker)"
_READY_DEBATES = """
    MATCH (debate:Debate)
    CALL (debate) {
      MATCH (debate)<-[:IN]-(speech:Speech)-[:PART_OF]->(document)
      WITH document, collect(speech) AS speeches
      MATCH (topic:Topic)<-[:ABOUT]-(document)-[:BY]->(speaker)
      RETURN collect({speaker: speaker.mavenrank_key, document: properties(document),
                      speeches: [speech IN speeches | speech {.*, topic: topic.id}]}) AS documents
    }
    RETURN {debate: properties(debate), documents: documents, others: COLLECT {
      MATCH (debate)<-[:IN]-(speech:Speech) WHERE NOT (speech)-[:PART_OF]->() RETURN properties(speech)
    }}"""
_CREATE_SPEAKERS = "UNWIND $rows AS row CREATE (speaker:Speaker) SET speaker = row"
_CREATE_DEBATES = """
    UNWIND $rows AS row
    CREATE (debate:Debate) SET debate = row.debate
    FOREACH (properties IN row.others |
      CREATE (speech:Speech:Speech_bench)-[:IN]->(debate) SET speech = properties)
    WITH debate, row UNWIND row.documents AS part
    MATCH (speaker:Speaker {mavenrank_key: part.speaker})
    CREATE (document:Document)-[:BY]->(speaker) SET document = part.document
    FOREACH (properties IN part.speeches |
      CREATE (speaker)-[:GAVE]->(speech:Speech:Speech_bench)-[:IN]->(debate), (speech)-[:PART_OF]->(document)
      SET speech = properties)"""
_INDEX = """CREATE FULLTEXT INDEX mavenrank_search_bench FOR (speech:Speech_bench) ON EACH [speech.text]
            OPTIONS {indexConfig: {`fulltext.analyzer`: $language}}"""
_CONTENT = """
    RETURN [COUNT { (:Speech)-[:IN]->() }, COUNT { (:Speech)-[:PART_OF]->() },
      COUNT { (:Document)-[:BY]->() }, COUNT { (:Debate) }]"""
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


def write_ready_rows(settings: Settings, path: Path) -> None:
    """From a corpus that MavenRank has loaded and analysed."""
    path.write_bytes(pickle.dumps([_values(settings, _READY_SPEAKERS), _values(settings, _READY_DEBATES)]))


def content(settings: Settings) -> list:
    return _values(settings, _CONTENT)


def _values(settings: Settings, query: str) -> list:
    with open_graph(settings) as graph, graph.session() as session:
        return session.run(query).value()


def peer_load(settings: Settings, ready: Path):
    speakers, debates = pickle.loads(ready.read_bytes())
    step = max(_SPEECHES_PER_BATCH * len(debates) // sum(row["debate"]["speeches"] for row in debates), 1)

    def work():
        with open_graph(settings) as graph, graph.session() as session:
            ensure_schema(graph)
            session.run(_CREATE_SPEAKERS, rows=speakers).consume()
            for start in range(0, len(debates), step):
                session.run(_CREATE_DEBATES, rows=debates[start : start + step]).consume()

    return work


def peer_index(settings: Settings, language: str):
    def work():
        with open_graph(settings) as graph, graph.session() as session:
            session.run(_INDEX, language=language).consume()
            session.run("CALL db.awaitIndexes(3600)").consume()

    return work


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
