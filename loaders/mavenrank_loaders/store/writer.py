"""The one writer. Each debate is stored whole in one transaction, and every transaction can be repeated."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice

from mavenrank_cypher.graph import Graph, Row, Step
from mavenrank_cypher.keys import key, search_index, speech_label
from mavenrank_cypher.lock import Ping
from mavenrank_cypher.schema import VERSION
from mavenrank_loaders.identity.summaries import Part
from mavenrank_loaders.records import Speech
from mavenrank_loaders.store import codec
from mavenrank_loaders.store.heckles import heckle_steps
from mavenrank_loaders.store.language import search_analyzer
from mavenrank_loaders.store.roster import Roster
from mavenrank_loaders.store.rows import identity
from mavenrank_loaders.store.speakers import ATTRIBUTE_PREFIX, PeopleRows, prune_speakers

_ROWS_PER_STEP = 5000


@dataclass
class Batch:
    new: list[Row]
    known: list[Row]


@dataclass(frozen=True)
class LoadWriter:
    graph: Graph
    corpus: str
    ping: Ping

    def begin(self) -> None:
        """Results count as older than the data from here on, even if the load dies."""
        corpus = {"key": key(self.corpus), "name": self.corpus, "revision": uuid.uuid4().hex}
        self._transact([("load/begin", corpus | {"version": VERSION})])

    def rosters(self, before: dict[str, Roster], after: dict[str, Roster]) -> None:
        rows = [
            {
                **identity(self.corpus, origin),
                "name": roster.name,
                "records": codec.ROSTER.encode(roster),
            }
            for origin, roster in after.items()
            if before.get(origin) != roster
        ]
        gone = [key(self.corpus, origin) for origin in before.keys() - after.keys()]
        self._transact([("load/rosters", {"rosters": rows, "gone": gone})])

    def people(self, people: PeopleRows, renamings: list[Row]) -> None:
        self._transact([("load/rename_speakers", {"renamings": renamings})])
        for start in range(0, len(people.speakers), _ROWS_PER_STEP):
            speakers = people.speakers[start : start + _ROWS_PER_STEP]
            self._transact([("load/speakers", {"speakers": speakers, "attribute_prefix": ATTRIBUTE_PREFIX})])
        committees = {"committees": people.committees, "prefix": key(self.corpus)}
        self._transact([("load/committees", committees), ("load/seats", {"seats": people.seats})])

    def debates(self, batches: Iterable[Batch]) -> None:
        """The next batch is prepared while Neo4j stores this one."""
        with ThreadPoolExecutor(1) as background:
            storing: Future[None] | None = None
            for batch in batches:
                steps = list(self._steps(batch))
                if storing:
                    storing.result()
                storing = background.submit(self._transact, steps)
            if storing:
                storing.result()

    def withdraw(self, debate_ids: Sequence[str]) -> None:
        for debate_id in debate_ids:
            debates = [{"key": key(self.corpus, debate_id), "speeches": [], "documents": []}]
            self._transact(
                [("load/clear_debates", {"debates": debates}), ("load/withdraw", {"debates": debates})]
            )

    def finish(self, properties: Row) -> None:
        self.ping()
        prune_speakers(self.graph, self.corpus)
        self._index_for_search(search_analyzer(properties["language"]))
        self._transact([("load/finish", {"key": key(self.corpus), "properties": properties})])

    def _index_for_search(self, analyzer: str) -> None:
        # Built after a first load, which is quicker than filling it along the way.
        index = search_index(self.corpus)
        if any(row["analyzer"] != analyzer for row in self.graph.read("load/search_index", index=index)):
            self.graph.write("load/drop_search_index", index=index)
        self.graph.define("load/create_search_index", self.corpus, index=index, analyzer=analyzer)
        self.graph.read("load/await_index", index=index)

    def _steps(self, batch: Batch) -> Iterator[Step]:
        label = speech_label(self.corpus)
        if batch.new:
            yield "load/create_debates", {"debates": batch.new, "label": label}
        if batch.known:
            yield "load/clear_debates", {"debates": [_keys(row) for row in batch.known]}
            yield "load/update_debates", {"debates": batch.known, "label": label}
        linked = [
            {"debate": {name: row["properties"][name] for name in ("id", "mavenrank_key")}}
            | {name: row[name] for name in ("committee", "links", "sums")}
            for row in (*batch.new, *batch.known)
            if row["links"] or row["committee"]
        ]
        if linked:
            yield "load/link_debates", {"debates": linked}
        yield from heckle_steps(batch.new, batch.known)

    def _transact(self, steps: Sequence[Step]) -> None:
        self.ping()
        self.graph.transact(steps)


def stored_speeches(
    graph: Graph, corpus: str, debate_ids: Sequence[str]
) -> dict[str, dict[Part, list[Speech]]]:
    """The speeches of stored debates as they were read, by debate and part."""
    debates = {}
    for row in graph.read("load/speeches", keys=[key(corpus, debate_id) for debate_id in debate_ids]):
        speeches = (codec.SPEECH.decode(read, text=text) for read, text in row["speeches"])
        parts = codec.PARTS.decode(row["parts"])
        debates[row["id"]] = {part: list(islice(speeches, part.size)) for part in parts}
    return debates


def _keys(debate: Row) -> Row:
    speeches = [speech for document in debate["documents"] for speech in document["speeches"]]
    speeches += [other["properties"] for other in debate["others"]]
    return {
        "key": debate["properties"]["mavenrank_key"],
        "speeches": [speech["mavenrank_key"] for speech in speeches],
        "documents": [document["properties"]["mavenrank_key"] for document in debate["documents"]],
    }
