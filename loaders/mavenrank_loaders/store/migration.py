"""From schema version 1 to 2, one corpus at a time and from the graph alone.

A corpus gets its `schema_version` after the last step. If the process dies before that, the next one starts
that corpus again from the first step, so each step must be safe to repeat, also after later steps have run.
"""

import json
import time
from collections.abc import Callable

from mavenrank_cypher.errors import CorpusBusyError
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping, writer_lock
from mavenrank_cypher.schema import VERSION, ensure_schema, stored_version
from mavenrank_loaders.progress import Progress, silent
from mavenrank_loaders.store.attributes import note_unreviewed_attributes
from mavenrank_loaders.store.corpus_language import note_who_chose_the_language
from mavenrank_loaders.store.inherited import list_sources
from mavenrank_loaders.store.pseudonyms import key_mail_ids


def _give_analyses_plain_properties(graph: Graph, corpus: str, ping: Ping) -> None:
    for row in graph.read("migration/analyses", prefix=key(corpus)):
        parameters = json.loads(row["properties"]["parameters"])
        plain = {name: parameters[name] for name in ("threshold", "escape", "stemmer", "language")}
        # Only this release wrote schema version 1.
        plain |= {"topic_choice": parameters["topics"], "mavenrank_version": "0.1.0"}
        # The next analysis then takes the default of its own day.
        plain["threshold_was_default"] = parameters["threshold"] == 0.25
        missing = {name: value for name, value in plain.items() if name not in row["properties"]}
        ping()
        graph.write("migration/set_analysis", key=row["key"], properties=missing)


def _count_ministers_documents_as_government(graph: Graph, corpus: str, ping: Ping) -> None:
    ping()
    graph.write_in_batches("migration/ministers", prefix=key(corpus))


def _describe_scored_graphs(graph: Graph, corpus: str, ping: Ping) -> None:
    for row in graph.read("migration/graphs", prefix=key(corpus)):
        ping()
        graph.write("migration/describe_graphs", **row)


STEPS: list[Callable[[Graph, str, Ping], None]] = [
    key_mail_ids,
    note_unreviewed_attributes,
    note_who_chose_the_language,
    _give_analyses_plain_properties,
    _count_ministers_documents_as_government,
    _describe_scored_graphs,
    list_sources,
]


def migrate(graph: Graph, progress: Progress = silent) -> None:
    """Bring the store up to date. One that is up to date or empty is only read, and a later one refused."""
    if stored_version(graph) is None:
        return
    # The version goes first, so that an earlier release never opens a store that is half migrated.
    ensure_schema(graph)
    while pending := _pending(graph):
        progress(f"Upgrading the corpus {pending[0]}", 0, None)
        try:
            _migrate_corpus(graph, pending[0])
        except CorpusBusyError:
            # Another process is migrating it, or is finishing a write that an earlier release began.
            time.sleep(0.2)


def _pending(graph: Graph) -> list[str]:
    return [row["name"] for row in graph.read("migration/pending", version=VERSION)]


def _migrate_corpus(graph: Graph, corpus: str) -> None:
    with writer_lock(graph, corpus) as ping:
        if corpus in _pending(graph):
            for step in STEPS:
                step(graph, corpus, ping)
            ping()
            graph.write("migration/done", key=key(corpus), version=VERSION)
