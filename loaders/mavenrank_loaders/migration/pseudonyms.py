"""Keying the ids of mail writers, messages and threads that the first release stored."""

from dataclasses import replace

from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.ids import safe_id
from mavenrank_loaders.read.secret import store_pseudonyms
from mavenrank_loaders.records import Speech
from mavenrank_loaders.storage import codec
from mavenrank_loaders.storage.parts import part_of

_DEBATES_PER_STEP = 200


def key_mail_ids(graph: Graph, corpus: str, ping: Ping) -> None:
    """Keys the ids of mail in place, so that what users added to the nodes stays."""
    pseudonyms = store_pseudonyms(graph)
    keys = [row["key"] for row in graph.read("migration/mail_debates", prefix=key(corpus))]
    for start in range(0, len(keys), _DEBATES_PER_STEP):
        stored = graph.read("migration/mail_contents", keys=keys[start : start + _DEBATES_PER_STEP])
        ping()
        graph.write("migration/rename_debates", debates=[_debate(corpus, row, pseudonyms) for row in stored])
    found = graph.read("migration/mail_writers", prefix=key(corpus))
    nodes = [
        {
            "element": row["element"],
            "properties": {name: pseudonyms.text(text) for name, text in row["texts"].items()},
        }
        for row in found
    ]
    ids = {row["texts"]["id"]: pseudonyms.text(row["texts"]["id"]) for row in found}
    if found:
        ping()
        graph.write("migration/rename_writers", nodes=nodes, ids=ids, prefix=key(corpus))


def _debate(corpus: str, stored: Row, pseudonyms: Pseudonyms) -> Row:
    turns = iter(stored["speeches"])
    parts = []
    speeches: list[tuple[Row, Speech, Speech]] = []
    for part in codec.PARTS.decode(stored["parts"]):
        rows = [next(turns) for _ in range(part.size)]
        before = tuple(codec.SPEECH.decode(row["as_read"], text=row["text"]) for row in rows)
        after = pseudonyms.of(replace(part.heading, speeches=before))
        parts.append(part_of(after)[0])
        speeches += zip(rows, before, after.speeches, strict=True)
    debate_id = safe_id(parts[0].heading.key)
    renamed = []
    for row, old, new in speeches:
        own = row["id"].rpartition("~")[2]
        speech_id = f"{debate_id}~{safe_id(new.id) if old.id and new.id and own == safe_id(old.id) else own}"
        named = {"id": speech_id, "mavenrank_key": key(corpus, speech_id)}
        properties = {name: pseudonyms.text(row[name]) for name in ("name", "label")}
        properties |= {"source_id": new.id, "as_read": codec.SPEECH.encode(new, without={"text"})}
        document = {"debate": debate_id, "name": pseudonyms.text(row["document"])}
        renamed.append(
            {"key": key(corpus, row["id"]), "speech": named | properties, "document": named | document}
        )
    return {
        "key": key(corpus, stored["id"]),
        "id": stored["id"],
        "speeches": renamed,
        "properties": {
            "id": debate_id,
            "mavenrank_key": key(corpus, debate_id),
            "parts": codec.PARTS.encode(parts),
            "casting": pseudonyms.text(stored["casting"]),
        },
    }
