"""Stand-ins for the sources of a version 1 store, which kept no file's name but a roster's.

A stand-in is a source without a checksum. When the real file is loaded, it takes the stand-in's place.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reconcile.comparison import Comparison, compare, most
from mavenrank_loaders.reconcile.draft import Draft, Parts
from mavenrank_loaders.reconcile.plan import Offer
from mavenrank_loaders.reconcile.rosters import are_alike
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import DebatePart, provenance, size_of
from mavenrank_loaders.storage.queries import Stored, stored_properties, stored_rosters, stored_speeches
from mavenrank_loaders.storage.sources import ID_LENGTH, SourceRecord, stored_sources

_SPEECHES_PER_STEP = 5000
_INTERRUPTED = "interrupted"
"""The id that stands for the files of a load which release 0.1.0 did not finish."""


def list_sources(graph: Graph, corpus: str, ping: Ping) -> None:
    """Stores a stand-in for each roster, for each table, and for each chamber's other records of one day."""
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
    for place, roster in stored_rosters(graph, corpus).items():
        name = digest(place, ID_LENGTH)
        source = sources.setdefault(name, SourceRecord(name, roster.name, places=[place]))
        source.name, source.roster, source.roster_entries = roster.name, place, len([*roster])
    state = stored_properties(graph, corpus)
    if state.get("loading"):
        sources[_INTERRUPTED] = SourceRecord(_INTERRUPTED, "A load that release 0.1.0 began", state="loading")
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


def handed_over(stored: Stored, offers: Sequence[Offer]) -> Stored:
    """Gives the corpus as if an older reader had loaded the offered files in place of their stand-ins."""
    stand_ins = {name for name, source in stored.sources.items() if not source.checksum}
    if not stand_ins:
        return stored
    corpus = Draft(stored)
    sources = corpus.sources
    for part in [part for parts in corpus.before.values() for part in parts if not part.sources & stand_ins]:
        corpus.remove(part)
    is_finished = not any(corpus.debates.values())
    for offer in offers:
        for source in (sources[name] for name in stand_ins if offer.roster):
            old, new = stored.rosters.get(source.roster or ""), offer.roster
            is_namesake = source.file_name == offer.file.file_name
            if (
                old
                and new
                and not source.speeches
                and (are_alike(old, new) if is_namesake else {*old} == {*new})
            ):
                sources[source.id] = replace(source, places=source.places + offer.file.places)
        for part in _read_from(offer, corpus, stand_ins):
            corpus.remove(part)
            part.sources = part.sources - stand_ins | {offer.file.id}
            sources.setdefault(offer.file.id, replace(offer.file, reader=None, load=None))
            is_finished = True
    if is_finished:
        sources.pop(_INTERRUPTED, None)
    return replace(stored, sources=sources, debates=corpus.before)


def _read_from(offer: Offer, corpus: Draft, stand_ins: set[str]) -> list[DebatePart]:
    """Finds the parts of stand-ins that the first release seems to have read from this file."""
    if not (parts := offer.parts):
        return []
    file = compare(corpus, offer.file, parts)
    is_table, versions = parts[0].is_table, {part.sitting: part.heading.version for part in parts}
    near = file.alike | {old: None for day in file.days for old in corpus.of_day(day)}
    near |= {old: None for part in parts for old in corpus.of_debate(part.debate)}
    candidates = [
        old
        for old in (() if parts[0].exported_from else near)
        if old.is_table == is_table and old not in file.repeated
        if old.heading.version <= versions.get(old.sitting, old.heading.version)
    ]
    found = [*file.repeated, *(old for old in candidates if _is_read_anew(file, old))]
    if not is_table:
        return (
            found
            if most(size_of(found), size_of(parts))
            else [*file.repeated, *filter(file.successor, candidates)]
        )
    # The first release took some tables' rows for debates, even rows that are no speeches.
    is_regrouped = not file.repeated and size_of(parts) > len(parts)
    taken: Parts = {}
    for table in map(corpus.of_source, {name for old in found for name in old.sources & stand_ins}):
        known = set(found).intersection(table)
        if most(size_of(known), size_of(table)):
            taken |= {old: None for old in table if old in known or (is_regrouped and old.size == 1)}
    return list(taken)


def _is_read_anew(file: Comparison, old: DebatePart) -> bool:
    successor, said = file.successor(old), len(file.on_its_day(old))
    if successor and not old.is_table:
        return True
    # A mended reader may spell every name in another way.
    is_found = most(said, old.size) and (said > 1 or file.may_be_occasion_of(old))
    return is_found and not (successor and successor.size < old.size)
