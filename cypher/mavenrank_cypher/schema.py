"""Constraints, indexes and the stored version. The migration is in `mavenrank_loaders.migration`."""

from mavenrank_cypher.catalogue import statement
from mavenrank_cypher.errors import SchemaVersionError
from mavenrank_cypher.graph import Graph

VERSION = 3


def stored_version(graph: Graph) -> int | None:
    """The store's version, or None if nothing of ours was ever written. Refuses a later one."""
    rows = graph.read("schema/version")
    version: int | None = rows[0]["version"] if rows else None
    if version is not None and version > VERSION:
        raise SchemaVersionError(
            f"This database has schema version {version}, and this release reads up to version {VERSION}.",
            "Upgrade MavenRank; the database was not changed.",
        )
    return version


def ensure_schema(graph: Graph) -> None:
    if stored_version(graph) == VERSION:
        return
    with graph.session() as session:
        for definition in filter(str.strip, statement("schema/definitions").split(";")):
            session.execute_write(lambda transaction, text: transaction.run(text).consume(), definition)
    graph.write("schema/set_version", version=VERSION)
