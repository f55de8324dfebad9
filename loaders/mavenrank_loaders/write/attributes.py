"""Withdraws attributes of speakers."""

from collections.abc import Collection
from dataclasses import replace

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import writer_lock
from mavenrank_loaders.customs.attributes import attribute_name
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.queries import stored_rosters
from mavenrank_loaders.write.speakers import ATTRIBUTE_PREFIX, DATES_SUFFIX


def review_attributes(graph: Graph, corpus: str, withdraw: Collection[str], keep: Collection[str]) -> None:
    """Withdraws attributes from the speakers and the stored rosters, also for all later loads."""
    with writer_lock(graph, corpus):
        rosters = []
        for name, roster in stored_rosters(graph, corpus).items():
            people = tuple(
                replace(
                    each,
                    attributes=tuple(pair for pair in each.attributes if pair[0] not in withdraw),
                    facts=tuple(fact for fact in each.facts if fact.name not in withdraw),
                )
                for each in roster.people
            )
            if people != roster.people:
                records = codec.ROSTER.encode(replace(roster, people=people))
                rosters.append({"key": key(corpus, name), "records": records})
        graph.write(
            "load/review_attributes",
            prefix=key(corpus),
            rosters=rosters,
            withdraw=sorted(withdraw),
            keep=sorted(keep),
            properties=[
                ATTRIBUTE_PREFIX + name + suffix for name in withdraw for suffix in ("", DATES_SUFFIX)
            ],
        )


def withdrawn(state: Row, named: Collection[str]) -> list[str]:
    """Gives the attributes that stay withdrawn after a load in which the user named some."""
    return [each for each in state.get("withdrawn_attributes", ()) if each not in map(attribute_name, named)]
