"""Removes one corpus, and nothing else."""

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import checked_corpus_name, key, search_index
from mavenrank_cypher.lock import writer_lock
from mavenrank_cypher.schema import ensure_schema
from mavenrank_loaders.write.writer import LoadWriter


def drop(graph: Graph, corpus: str) -> None:
    """Removes a corpus. If it is cut short, whole debates remain, and the corpus can be dropped again."""
    checked_corpus_name(corpus)
    ensure_schema(graph)
    with writer_lock(graph, corpus) as ping:
        LoadWriter(graph, corpus, ping).begin()
        graph.write("load/drop_search_index", index=search_index(corpus))
        for step in ("results", "edges", "debates", "rest"):
            ping()
            graph.write_in_batches(f"drop/{step}", prefix=key(corpus))
    graph.write("drop/lock", key=key(corpus))
