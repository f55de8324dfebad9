"""Withdrawing attributes of speakers, and those of an older store that its owner has yet to look at."""

from collections.abc import Collection
from dataclasses import replace

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping, writer_lock
from mavenrank_cypher.wording import action, option
from mavenrank_loaders.customs.attributes import attribute_name, is_usual
from mavenrank_loaders.storage import codec
from mavenrank_loaders.write.speakers import ATTRIBUTE_PREFIX


def review_attributes(graph: Graph, corpus: str, withdraw: Collection[str], keep: Collection[str]) -> None:
    """A withdrawn attribute leaves the speakers and the stored rosters. Later loads do not bring it back."""
    with writer_lock(graph, corpus):
        rosters = []
        for row in graph.read("load/stored_rosters", prefix=key(corpus)):
            roster = codec.ROSTER.decode(row["records"])
            people = tuple(
                replace(each, attributes=tuple(pair for pair in each.attributes if pair[0] not in withdraw))
                for each in roster.people
            )
            if people != roster.people:
                records = codec.ROSTER.encode(replace(roster, people=people))
                rosters.append({"key": key(corpus, row["id"]), "records": records})
        graph.write(
            "load/review_attributes",
            prefix=key(corpus),
            rosters=rosters,
            withdraw=sorted(withdraw),
            keep=sorted(keep),
            attribute_prefix=ATTRIBUTE_PREFIX,
        )


def attribute_lists(state: Row, stored: Collection[str], named: Collection[str]) -> Row:
    """The corpus's properties after a load in which the user named some attributes."""
    named = set(map(attribute_name, named))
    unreviewed = [
        each for each in state.get("unreviewed_attributes", ()) if each in stored and each not in named
    ]
    return {
        "unreviewed_attributes": unreviewed or None,
        "withdrawn_attributes": withdrawn(state, named) or None,
    }


def withdrawn(state: Row, named: Collection[str]) -> list[str]:
    return [each for each in state.get("withdrawn_attributes", ()) if each not in map(attribute_name, named)]


def unreviewed_notes(corpus: str, state: Row) -> list[str]:
    if not (names := state.get("unreviewed_attributes")):
        return []
    return [
        f"The corpus {corpus} publishes these columns of its rosters, in exports and through the service: "
        f"{', '.join(names)}. An earlier release stored them unasked. "
        "Settle each with "
        + action(corpus, "attributes", withdraw="NAME")
        + " or "
        + option("keep", "NAME")
        + "."
    ]


def stored_notes(graph: Graph, corpus: str) -> list[str]:
    """For whoever opens a corpus, which need not exist."""
    rows = graph.read("load/corpus", key=key(corpus))
    return [note for row in rows for note in unreviewed_notes(corpus, row["corpus"])]


def note_unreviewed_attributes(graph: Graph, corpus: str, ping: Ping) -> None:
    """The first release stored every column of a roster."""
    rosters = (
        codec.ROSTER.decode(row["records"]) for row in graph.read("load/stored_rosters", prefix=key(corpus))
    )
    stored = {pair for roster in rosters for person in roster.people for pair in person.attributes}
    names = sorted({name for name, value in stored if not is_usual(name, value)})
    ping()
    graph.write("migration/unreviewed_attributes", key=key(corpus), names=names or None)
