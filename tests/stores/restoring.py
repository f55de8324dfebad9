"""Puts a store that an earlier release wrote back into a Neo4j, without the help of today's writer."""

import gzip
import json
from collections import defaultdict
from pathlib import Path

import neo4j.time

FOLDER = Path(__file__).with_name("version_1")


def _moment(value):
    if len(value) == 1 and (kind := next(iter(value))) in ("Date", "DateTime"):
        return getattr(neo4j.time, kind).from_iso_format(value[kind])
    return value


def saved(folder):
    """The store and the answers that a folder's make.py wrote."""
    files = (folder / name for name in ("store.json.gz", "answers.json.gz"))
    return [json.loads(gzip.decompress(file.read_bytes()), object_hook=_moment) for file in files]


STORE, ANSWERS = saved(FOLDER)


def nodes(corpus, label):
    found = (node["properties"] for node in STORE["nodes"] if label in node["labels"])
    return [properties for properties in found if properties["corpus"] == corpus]


def restore(graph, names, store=STORE):
    """Restores each corpus under the name that `names` gives it. Returns the element ids, old to new."""

    def renamed(properties, is_corpus=False):
        old, slash, rest = properties.get("mavenrank_key", "").partition("/")
        changes = {"mavenrank_key": f"{names[old]}/{rest}"} if slash else {}
        named = {"corpus", "id", "name"} if is_corpus else {"corpus"}
        return properties | changes | {name: names[properties[name]] for name in named & properties.keys()}

    labels = {f"Speech_{old}": f"Speech_{new}" for old, new in names.items()}
    by_labels, by_type = defaultdict(list), defaultdict(list)
    for node in store["nodes"]:
        own = "`:`".join(labels.get(label, label) for label in node["labels"])
        by_labels[own].append(node | {"properties": renamed(node["properties"], own == "Corpus")})
    for edge in store["edges"]:
        by_type[edge["type"]].append(edge | {"properties": renamed(edge["properties"])})
    [schema] = by_labels.pop("MavenRankSchema")
    ids = {}
    with graph.session() as session:
        for definition in store["constraints"] + store["indexes"]:
            text = definition["createStatement"].replace(" FOR ", " IF NOT EXISTS FOR ", 1)
            for old, new in names.items():
                text = text.replace(f"_{old}`", f"_{new}`")
            session.run(text).consume()
        with session.begin_transaction() as transaction:
            # A database that other tests share keeps its version.
            query = "MERGE (n:MavenRankSchema {mavenrank_key: 'schema'}) ON CREATE SET n = $properties"
            transaction.run(query, schema).consume()
            for label, rows in by_labels.items():
                query = f"UNWIND $rows AS row CREATE (n:`{label}`) SET n = row.properties "
                ids.update(transaction.run(query + "RETURN row.id, elementId(n)", rows=rows).values())
            for kind, rows in by_type.items():
                transaction.run(
                    "UNWIND $rows AS row MATCH (a) WHERE elementId(a) = row.start "
                    "MATCH (b) WHERE elementId(b) = row.end "
                    f"CREATE (a)-[edge:`{kind}`]->(b) SET edge = row.properties",
                    rows=[row | {end: ids[row[end]] for end in ("start", "end")} for row in rows],
                ).consume()
    return ids
