"""Reading back what earlier loads stored."""

from collections.abc import Sequence

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_loaders.records import Speech
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import Retired


def stored_speeches(graph: Graph, corpus: str, debate_ids: Sequence[str]) -> dict[str, dict[str, Speech]]:
    """The speeches of stored debates as they were read, in order, by the debate's id and their own."""
    return {
        row["id"]: {name: codec.SPEECH.decode(read, text=text) for name, read, text in row["speeches"]}
        for row in graph.read("load/speeches", keys=[key(corpus, debate_id) for debate_id in debate_ids])
    }


def retired_ids(graph: Graph, corpus: str) -> dict[str, Retired]:
    rows = graph.read("load/stored_retired", prefix=key(corpus))
    return {row["debate"]: dict(zip(row["ids"], row["hashes"], strict=True)) for row in rows}
