"""Gives each debate its `sums`, from its speeches and heckles as they are stored."""

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.write.sums import Turn, summed

_DEBATES_AT_ONCE = 200


def sum_up_debates(graph: Graph, corpus: str, ping: Ping) -> None:
    keys = graph.read("migration/debate_keys", prefix=key(corpus))[0]["keys"]
    for start in range(0, len(keys), _DEBATES_AT_ONCE):
        sums = []
        for debate in graph.read("migration/turns", debates=keys[start : start + _DEBATES_AT_ONCE]):
            turns = [Turn(*turn) for turn in debate["turns"]]
            sums.append([debate["key"], summed([*map(_hashable, turns)])])
        ping()
        graph.write("migration/set_sums", sums=sums)


def _hashable(turn: Turn) -> Turn:
    received = [(kind, (*voice,), inferred) for kind, voice, inferred in turn.received]
    return turn._replace(voice=(*turn.voice,), received=received)
