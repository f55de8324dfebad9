"""A sitting that release 0.2.0 stored is read again and divided. question_time/make.py made the store."""

from pathlib import Path

import pytest

from mavenrank.corpus import Corpus
from mavenrank_loaders.stored import migrate
from tests.stores.restoring import restore, saved

FOLDER = Path(__file__).with_name("question_time")
STORE, BEFORE = saved(FOLDER)
ANNOTATED = """
    MATCH (node {corpus: $corpus}) WHERE node.my_note IS NOT NULL
    RETURN collect([elementId(node), node.id, node.my_note]) AS nodes
"""
CONTRADICTION = """
    MATCH (one {corpus: $corpus})<-[:IN]-()-[:MY_CONTRADICTS]->()-[:IN]->(other)
    RETURN [one.id, other.id] AS ids
"""


@pytest.mark.slow
def test_it_refreshes_unasked_and_keeps_every_id_and_annotation(graph, settings, corpus, cypher):
    restore(graph, {"hours": corpus}, STORE)
    migrate(graph)
    stored = Corpus(graph, corpus, settings, warn=False)
    annotated = sorted(cypher(ANNOTATED, corpus=corpus)[0]["nodes"])
    assert len(annotated) > len(BEFORE["speeches"])
    assert set(stored.table("speeches").occasion) == {"debate"}
    assert stored.top(overall=True).items[0].question_share is None

    report = stored.load(FOLDER / "sitting.xml")

    assert report.debate_counts["added"] == 2
    for name, columns in (("speeches", ["speaker_id", "text"]), ("heckles", ["speech_id", "text"])):
        now = stored.table(name).set_index("id")[columns].to_dict("index")
        assert now == {row["id"]: {column: row[column] for column in columns} for row in BEFORE[name]}
    assert sorted(cypher(ANNOTATED, corpus=corpus)[0]["nodes"]) == annotated
    assert cypher(CONTRADICTION, corpus=corpus) == [{"ids": ["bt-21-007-2-q02", "bt-21-007-3-q02"]}]
    titles = stored.table("debates").set_index("id").title
    assert titles["bt-21-007-2"] == "Befragung der Bundesregierung: Frage von Bo Rook"
    assert titles["bt-21-007-3"] == "Fragestunde: Höhe der Zölle"
    assert set(stored.load(FOLDER / "sitting.xml").debate_counts) == {"unchanged"}
