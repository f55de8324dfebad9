"""Reads or makes the store's secret, with which the ids of mail writers are keyed."""

import secrets

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.schema import ensure_schema
from mavenrank_loaders.identity.pseudonyms import Pseudonyms


def store_pseudonyms(graph: Graph, *, may_write: bool = True) -> Pseudonyms:
    """Gives pseudonyms under the one secret of all corpora, which is made when mail is first stored."""

    def secret() -> str:
        for row in graph.read("load/secret"):
            return str(row["secret"])
        if not may_write:
            return secrets.token_hex()
        ensure_schema(graph)
        graph.write("load/make_secret", secret=secrets.token_hex())
        return secret()

    return Pseudonyms(secret)
