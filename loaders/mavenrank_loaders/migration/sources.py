"""Stand-ins for the sources of a version 1 store, which kept no file's name but a roster's.

A stand-in is a source without a checksum. When the real file is loaded, it takes the stand-in's place.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.ids import digest
from mavenrank_loaders.reconcile.comparison import Comparison, compare, most
from mavenrank_loaders.reconcile.draft import Draft
from mavenrank_loaders.reconcile.plan import Offer, without
from mavenrank_loaders.reconcile.rosters import are_alike
from mavenrank_loaders.records import Debate
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import DebatePart, provenance
from mavenrank_loaders.storage.queries import Stored, stored_properties, stored_rosters, stored_speeches
from mavenrank_loaders.storage.roster import Roster
from mavenrank_loaders.storage.sources import ID_LENGTH, SourceRecord, stored_sources

_DEBATES_PER_STEP = 200
_INTERRUPTED = "interrupted"
"""The id that stands for the files of a load which release 0.1.0 did not finish."""


def list_sources(graph: Graph, corpus: str, ping: Ping) -> None:
    """Stores a stand-in for each roster, for each table, and for each chamber's other records of one day."""
    # They are written last and all at once, so if there are any, this step is done.
    if stored_sources(graph, corpus):
        return
    stored = graph.read("load/stored_debates", prefix=key(corpus))
    summaries = {row["id"]: codec.PARTS.decode(row["parts"]) for row in stored}
    sources: dict[str, SourceRecord] = {}
    debates: dict[str, list[DebatePart]] = {}
    names = iter(summaries)
    while some := [*islice(names, _DEBATES_PER_STEP)]:
        for name, found in stored_speeches(graph, corpus, some).items():
            speeches = iter(found.values())
            debates[name] = [
                DebatePart.of(name, each, [*islice(speeches, each.size)]) for each in summaries[name]
            ]
            for part in debates[name]:
                source = _stand_in(part.heading)
                part.sources = frozenset({sources.setdefault(source.id, source).id})
        ping()
        rows = [provenance(debates[name]) | {"id": name} for name in some]
        graph.write("load/provenance", prefix=key(corpus), debates=rows)
    rosters, state = stored_rosters(graph, corpus), stored_properties(graph, corpus)
    for place, roster in rosters.items():
        name = digest(place, ID_LENGTH)
        sources[name] = replace(sources.get(name) or SourceRecord(name, "", places=[place]), roster=place)
        sources[name].name = roster.name
    # A plan that takes nothing out counts what each source has.
    sources = without(Stored(sources=sources, debates=debates, rosters=rosters), ()).sources
    for source in (source for source in sources.values() if not source.roster):
        days = " to ".join(dict.fromkeys(str(day) for day in (source.first_date, source.last_date) if day))
        source.name = f"{source.name} of {days or 'no date'}"
    if state.get("loading"):
        sources[_INTERRUPTED] = SourceRecord(_INTERRUPTED, "A load that release 0.1.0 began", state="loading")
    ping()
    rows = [source.row(corpus) | {"loaded_at": state["loaded_at"]} for source in sources.values()]
    graph.write("load/sources", sources=rows, gone=[])


def _stand_in(heading: Debate) -> SourceRecord:
    if heading.key_may_clash:
        # The part is named by a digest of the table's path.
        return SourceRecord(digest(heading.part, ID_LENGTH), "Table", format="table", places=[heading.part])
    name = f"{heading.chamber} records" if heading.chamber else "Records"
    return SourceRecord(digest(f"{name} {heading.date}", ID_LENGTH), name)


def handed_over(stored: Stored, offers: Sequence[Offer]) -> Stored:
    """Gives the corpus as if its stand-ins had been loaded from those offered files that they stand for."""
    if all(source.checksum for source in stored.sources.values()):
        return stored
    corpus = Draft(stored)
    stand_ins = {name: source for name, source in corpus.sources.items() if not source.checksum}
    has_met = not any(source.speeches for source in stand_ins.values())
    for offer in offers:
        file = compare(corpus, offer.file, offer.parts or ())
        for source in stand_ins.values() if offer.roster else filter(None, map(stand_ins.get, file.shared)):
            if _is_earlier_version(source, offer, file, corpus.rosters.get(source.roster or "")):
                source.places = source.places + offer.file.places
        claimed = (
            old
            for new in file.new
            for old in (*corpus.of_debate(new.debate), *corpus.of_sitting(new.sitting))
        )
        for old in (*file.repeated, *claimed):
            for source in filter(None, map(stand_ins.get, old.sources)):
                has_met = True
                # Else the file's own records would be taken for another format's edition.
                source.format = source.format or (offer.file.format if file.is_official else None)
                if old in file.repeated and not old.is_table:
                    corpus.sources.setdefault(offer.file.id, replace(offer.file, reader=None, load=None))
                    corpus.share(old, offer.file.id)
                    corpus.release(old, source.id)
        has_met |= not stand_ins.keys().isdisjoint(file.related)
    if has_met:
        corpus.sources.pop(_INTERRUPTED, None)
    return replace(stored, sources=corpus.sources, debates=corpus.before)


def _is_earlier_version(source: SourceRecord, offer: Offer, file: Comparison, roster: Roster | None) -> bool:
    if source.speeches or not (roster and offer.roster):
        return source.format == "table" and most(file.shared[source.id], source.speeches)
    is_namesake = source.file_name == offer.file.file_name
    return are_alike(roster, offer.roster) if is_namesake else {*roster} == {*offer.roster}
