"""The attributes of speakers that the first release stored unasked, until the corpus's owner settles them."""

from collections.abc import Collection

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_cypher.wording import action, option
from mavenrank_loaders.customs.attributes import attribute_name, is_usual
from mavenrank_loaders.storage.queries import stored_properties, stored_rosters


def note_unreviewed_attributes(graph: Graph, corpus: str, ping: Ping) -> None:
    """Lists the stored columns of rosters that a load would now leave out."""
    rosters = stored_rosters(graph, corpus).values()
    stored = {pair for roster in rosters for person in roster.people for pair in person.attributes}
    names = sorted({name for name, value in stored if not is_usual(name, value)})
    ping()
    graph.write("migration/unreviewed_attributes", key=key(corpus), names=names or None)


def still_unreviewed(state: Row, stored: Collection[str], named: Collection[str]) -> Row:
    """Gives the corpus's list after a load, which settles the attributes that it names or removes."""
    left = set(stored).difference(map(attribute_name, named))
    return {
        "unreviewed_attributes": [each for each in state.get("unreviewed_attributes", ()) if each in left]
        or None
    }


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
    """Gives the notes for whoever opens a corpus, which need not exist."""
    return unreviewed_notes(corpus, stored_properties(graph, corpus))
