"""Gives each debate its `sums` and `links`, from its speeches and heckles as they are stored."""

from typing import Any

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.write.sums import summed

_DEBATES_AT_ONCE = 200


def sum_up_debates(graph: Graph, corpus: str, ping: Ping) -> None:
    keys = graph.read("migration/debate_keys", prefix=key(corpus))[0]["keys"]
    for start in range(0, len(keys), _DEBATES_AT_ONCE):
        debates = graph.read("migration/turns", debates=keys[start : start + _DEBATES_AT_ONCE])
        sums = [[row["key"], summed(_hashable(row["turns"]), _hashable(row["links"]))] for row in debates]
        ping()
        graph.write("migration/set_sums", sums=sums)


def _hashable(rows: list[Any]) -> list[Any]:
    return [(id, tuple(voice), *rest) for id, voice, *rest in rows]
