"""Neo4j's full-text index of a corpus's speeches, which is for users' own Cypher."""

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key, search_index
from mavenrank_loaders.read.language import search_analyzer


def start_indexing(graph: Graph, corpus: str) -> None:
    """Neo4j goes on alone from here, even across a restart. That is quicker than indexing during a load."""
    index = search_index(corpus)
    analyzer = search_analyzer(graph.read("load/corpus", key=key(corpus))[0]["corpus"].get("language"))
    stored = [row["analyzer"] for row in graph.read("load/search_index", index=index)]
    if stored != [analyzer]:
        graph.write("load/drop_search_index", index=index)
        graph.define("load/create_search_index", corpus, index=index, analyzer=analyzer)


def await_index(graph: Graph, corpus: str) -> None:
    graph.read("load/await_index", index=search_index(corpus))
