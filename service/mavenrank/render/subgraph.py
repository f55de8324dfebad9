"""For people with py2neo code. Nothing else imports py2neo, which is past its end of life."""

from typing import TYPE_CHECKING, Any

from mavenrank.errors import InvalidRequestError
from mavenrank_cypher.graph import Login

if TYPE_CHECKING:
    import networkx as nx

_TYPES = {
    "speech": "SIMILAR_TO",
    "speaker": "SPEAKS_LIKE",
    "interruptions": "INTERRUPTED",
    "heckles": "HECKLED",
    "replies": "REPLIED_TO",
}


def py2neo_graph(login: Login) -> Any:
    return _py2neo().Graph(login.uri, auth=(login.username, login.password), name=login.database)


def py2neo_subgraph(network: "nx.Graph[str]") -> Any:
    """Turn a network of a `Corpus` into a py2neo Subgraph that is bound to no database.

    Its nodes have no `mavenrank_key`, so copies that you store never count as the corpus's own.
    """
    py2neo, about = _py2neo(), network.graph
    kind = about.get("granularity") or about.get("kind")
    if kind not in _TYPES or not network:
        raise InvalidRequestError(
            "A Subgraph needs one of MavenRank's networks, with at least one node.",
            "Take one from similarity_network or interruption_network.",
        )
    label = (
        "Document" if kind == "speech" else "Speaker" if about.get("by", "speaker") == "speaker" else "Group"
    )
    nodes = {node: py2neo.Node(label, id=node, **values) for node, values in network.nodes(data=True)}
    edges = [
        py2neo.Relationship(nodes[source], _TYPES[kind], nodes[target], **values)
        for source, target, values in network.edges(data=True)
    ]
    return py2neo.Subgraph(nodes.values(), edges)


def _py2neo() -> Any:
    try:
        import py2neo
    except ModuleNotFoundError:
        raise InvalidRequestError(
            "py2neo is not installed.", "Install MavenRank with its extra: `mavenrank[py2neo]`."
        ) from None
    return py2neo
