"""Who is who in a stored corpus, worked out as its last load did."""

from collections.abc import Iterator

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_loaders.identity.attribution import sightings_in
from mavenrank_loaders.identity.mentions import Colleagues
from mavenrank_loaders.identity.speaker_ids import Held, Holder
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.storage import codec


def held_speakers(graph: Graph, corpus: str) -> Held:
    rows = graph.read("load/held_speakers", prefix=key(corpus))
    return {row["id"]: Holder(row["name"], row["party"], row["seat"], row["in_roster"]) for row in rows}


def stored_colleagues(graph: Graph, corpus: str) -> tuple[Colleagues, dict[str, str | None]]:
    """With the chamber of each debate, by its id."""
    rosters = graph.read("load/stored_rosters", prefix=key(corpus))
    roster = [record for row in rosters for record in codec.ROSTER.decode(row["records"])]
    chambers: dict[str, str | None] = {}

    def debates() -> Iterator[list[Part]]:
        for row in graph.stream("load/stored_debates", prefix=key(corpus)):
            parts = codec.PARTS.decode(row["parts"])
            chambers[row["id"]] = parts[0].heading.chamber
            yield parts

    language = graph.read("load/corpus", key=key(corpus))[0]["corpus"].get("language") or ""
    held = held_speakers(graph, corpus)
    return Colleagues(roster, sightings_in(debates()), held, language, held), chambers
