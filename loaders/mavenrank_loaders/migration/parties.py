"""Gives ministers their own parties, where earlier releases stored "Government" or none."""

import datetime as dt

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.identity.own_party import PartiesOverTime, own_party
from mavenrank_loaders.records import Role


def give_ministers_their_parties(graph: Graph, corpus: str, ping: Ping) -> None:
    """Changes all that one minister said in one transaction, with their documents and stored ranks."""
    for row in graph.read("migration/ministers", prefix=key(corpus)):
        speaker = row["speaker"] or ""
        said = [
            (name, day and dt.date.fromisoformat(day), party, role) for name, day, party, role in row["said"]
        ]
        parties = PartiesOverTime((speaker, day, party) for _, day, party, _ in said)
        own = [
            [name, own_party(party, parties.nearest(speaker, day), role)]
            for name, day, party, role in said
            if role == Role.MINISTER
        ]
        ping()
        graph.write(
            "migration/own_parties", speaker=speaker, said=own, latest=parties.nearest(speaker, dt.date.max)
        )
