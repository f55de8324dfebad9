"""Networks as node-link JSON, NetworkX graphs, GraphML and GEXF."""

from enum import StrEnum
from typing import IO, TYPE_CHECKING, Any
from xml.etree.ElementTree import SubElement

from pydantic_core import to_json

from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.questions.rankings.similarity import SimilarityNetwork
from mavenrank_cypher.graph import Row
from mavenrank_cypher.wording import for_readers, joined
from mavenrank_loaders.stored import ATTRIBUTE_PREFIX

if TYPE_CHECKING:
    import networkx as nx

Network = SimilarityNetwork | Arrows

# XML has no way to write these. Their pictures keep two ids apart that differ in nothing else.
_XML_TEXT = {code: 0x2400 + code for code in range(32) if chr(code) not in "\t\n\r"}
_XML_TEXT |= {0xFFFE: 0xFFFD, 0xFFFF: 0xFFFD}


class NetworkFormat(StrEnum):
    GRAPHML = "graphml"
    GEXF = "gexf"
    JSON = "json"

    @property
    def media_type(self) -> str:
        return "application/json" if self is NetworkFormat.JSON else f"application/{self}+xml"


def node_link(network: Network) -> Row:
    """Give a network as node-link data, with its caveats. An edge's `weight` is its cosine or count."""
    if isinstance(network, SimilarityNetwork):
        about, edges = network.graph.model_dump(mode="json"), list[Any](network.edges)
    else:
        about = {"corpus": network.corpus, "kind": str(network.kind), "by": network.by}
        about["selection"] = f"{network.summary} in {network.caption}"
        edges = [
            {"source": arrow.source.id, "target": arrow.target.id, "weight": arrow.count}
            | arrow.model_dump(mode="json", exclude={"source", "target", "count"})
            for arrow in network.items
        ]
    return {
        "directed": isinstance(network, Arrows),
        "multigraph": False,
        "graph": about | {"notes": for_readers(joined(network.notes)), "choices": network.asked.listed()},
        "nodes": [
            node.model_dump(mode="json", exclude={"attributes"})
            | {ATTRIBUTE_PREFIX + name: value for name, value in node.attributes.items()}
            for node in network.nodes
        ],
        "edges": edges,
    }


def networkx_graph(network: Network, letters: dict[int, int] | None = None) -> "nx.Graph[str]":
    """Make a NetworkX graph, without attributes that have no value. `letters` translates all text."""
    import networkx as nx

    def known(attributes: Row) -> Row:
        return {
            name: value.translate(letters) if letters and isinstance(value, str) else value
            for name, value in attributes.items()
            if value is not None
        }

    data = node_link(network)
    graph: nx.Graph[str] = nx.DiGraph() if data["directed"] else nx.Graph()
    graph.graph.update(known(data["graph"]))
    graph.add_nodes_from((node.pop("id"), node) for node in map(known, data["nodes"]))
    graph.add_edges_from((edge.pop("source"), edge.pop("target"), edge) for edge in map(known, data["edges"]))
    return graph


def write_network(network: Network, file: IO[bytes], network_format: NetworkFormat) -> None:
    if network_format is NetworkFormat.JSON:
        file.write(to_json(node_link(network)))
        return
    import networkx as nx

    graph = networkx_graph(network, _XML_TEXT)
    for _, node in graph.nodes(data=True):
        # Gephi's caption.
        node["label"] = node["name"]
        if network_format is NetworkFormat.GEXF:
            node["viz"] = {"color": dict(zip("rgb", bytes.fromhex(node["colour"][1:]), strict=True))}
    (_write_gexf if network_format is NetworkFormat.GEXF else nx.write_graphml)(graph, file)


def _write_gexf(graph: "nx.Graph[str]", file: IO[bytes]) -> None:
    """Write GEXF, with the graph's attributes in the file's description, as it has no other place."""
    from networkx.readwrite.gexf import GEXFWriter

    writer = GEXFWriter(graph)
    about = "; ".join(f"{name}: {value}" for name, value in graph.graph.items() if value != "")
    SubElement(writer.xml[0], "description").text = about
    writer.write(file)
