"""The sources of a version 1 store, as well as can be told. It kept no file's name but a roster's."""

from itertools import islice

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.ids import digest
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import DebatePart, provenance
from mavenrank_loaders.storage.queries import stored_speeches
from mavenrank_loaders.storage.sources import ID_LENGTH, INTERRUPTED, SourceRecord, stored_sources

_SPEECHES_PER_STEP = 5000


def list_sources(graph: Graph, corpus: str, ping: Ping) -> None:
    """A source for each roster, for each table, and for each chamber's other records of one day."""
    # They are written last and all at once, so if there are any, this step is done.
    if stored_sources(graph, corpus):
        return
    sources: dict[str, SourceRecord] = {}
    debates: dict[str, list[Part]] = {}
    size = 0
    for row in graph.read("load/stored_debates", prefix=key(corpus)):
        debates[row["id"]] = parts = codec.PARTS.decode(row["parts"])
        size += sum(part.size for part in parts)
        if size >= _SPEECHES_PER_STEP:
            _trace(graph, corpus, ping, debates, sources)
            debates, size = {}, 0
    _trace(graph, corpus, ping, debates, sources)
    for source in sources.values():
        days = " to ".join(dict.fromkeys(str(day) for day in (source.first_date, source.last_date) if day))
        source.name = f"{source.name} of {days or 'no date'}"
    for row in graph.read("load/stored_rosters", prefix=key(corpus)):
        roster = codec.ROSTER.decode(row["records"])
        name = digest(row["id"], ID_LENGTH)
        source = sources.setdefault(name, SourceRecord(name, roster.name, places=[row["id"]]))
        source.name, source.roster, source.roster_entries = roster.name, row["id"], len([*roster])
    state: Row = graph.read("load/corpus", key=key(corpus))[0]["corpus"]
    if state.get("loading"):
        sources[INTERRUPTED] = SourceRecord(INTERRUPTED, "A load that release 0.1.0 began", state="loading")
    ping()
    rows = [source.row(corpus) | {"loaded_at": state["loaded_at"]} for source in sources.values()]
    graph.write("load/sources", sources=rows, gone=[])


def _trace(
    graph: Graph, corpus: str, ping: Ping, debates: dict[str, list[Part]], sources: dict[str, SourceRecord]
) -> None:
    rows = []
    for debate_id, stored in stored_speeches(graph, corpus, list(debates)).items():
        speeches = iter(stored.values())
        parts = [
            DebatePart.of(debate_id, part, [*islice(speeches, part.size)]) for part in debates[debate_id]
        ]
        for part in parts:
            part.sources = frozenset({_source_of(part.summary, sources).id})
        for name in {name for part in parts for name in part.sources}:
            sources[name].debates += 1
        rows.append(provenance(parts) | {"id": debate_id})
    ping()
    graph.write("load/provenance", prefix=key(corpus), debates=rows)


def _source_of(part: Part, sources: dict[str, SourceRecord]) -> SourceRecord:
    heading = part.heading
    if heading.key_may_clash:
        # The part is named by a digest of the table's path.
        found = SourceRecord(digest(part.name, ID_LENGTH), "Table", format="table", places=[part.name])
    else:
        name = f"{heading.chamber} records" if heading.chamber else "Records"
        found = SourceRecord(digest(f"{name} {heading.date}", ID_LENGTH), name)
    source = sources.setdefault(found.id, found)
    source.speeches += part.size
    days = [day for day in (source.first_date, source.last_date, heading.date) if day]
    source.first_date, source.last_date = min(days, default=None), max(days, default=None)
    return source
