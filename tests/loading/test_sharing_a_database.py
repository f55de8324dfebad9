"""Corpora beside each other and beside other people's nodes. All people and words are made up."""

import pytest

from mavenrank.cli.commands.building import SAMPLE
from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank_cypher.errors import CorpusBusyError, InvalidNameError
from mavenrank_cypher.lock import writer_lock
from mavenrank_loaders.load import LoadOptions, load
from tests.support.snapshot import snapshot

RECORDS = [SAMPLE / "records"]


@pytest.mark.slow
def test_drop_asks_first_and_removes_one_corpus_and_nothing_else(graph, cypher, settings, cli, demo):
    # The name is a prefix of another's.
    corpus = demo[:-1]
    load(graph, corpus, RECORDS, LoadOptions(full_text=True))
    analyze(graph, corpus, Parameters("3", extras=("all",)), home=settings.home)
    cypher(
        "MATCH (ours:Speaker {corpus: $corpus, id: 'maud-fenwright'}) "
        "CREATE (:Speaker {corpus: $corpus, id: ours.id, theirs: $corpus})-[:MAVEN_OF]->"
        "(:Topic {corpus: $corpus, theirs: $corpus})<-[:MAVEN_OF]-(ours)",
        corpus=corpus,
    )
    ours, others = snapshot(cypher, corpus), snapshot(cypher, demo)
    for typed in ("n\n", ""):
        assert cli("drop", "--corpus", corpus, typed=typed).returncode == 1
    assert snapshot(cypher, corpus) == ours
    assert cli("drop", "--corpus", corpus, typed="y\n").returncode == 0
    left = cypher(
        "MATCH (n {corpus: $corpus}) RETURN n.theirs AS theirs, COUNT { (n)--() } AS edges", corpus=corpus
    )
    assert left == [{"theirs": corpus, "edges": 1}] * 2
    assert snapshot(cypher, demo) == others
    assert cypher("SHOW INDEXES YIELD name WHERE name ENDS WITH $corpus RETURN name", corpus=corpus) == []


@pytest.mark.slow
def test_a_second_writer_is_refused_but_another_corpus_is_free(graph, corpus, new_corpus):
    load(graph, corpus, RECORDS)
    with writer_lock(graph, corpus):
        with pytest.raises(CorpusBusyError):
            load(graph, corpus, RECORDS)
        assert load(graph, new_corpus(), RECORDS).changed
    assert not load(graph, corpus, RECORDS).changed


@pytest.mark.parametrize("name", ["", "Senate", "a/b", "a`b", "-a", "a\n"])
def test_a_corpus_name_is_checked(graph, name):
    with pytest.raises(InvalidNameError):
        load(graph, name, RECORDS)


def test_every_node_has_a_caption(cypher, demo):
    query = (
        "MATCH (n {corpus: $corpus}) RETURN count(n) AS nodes, count(coalesce(n.name, n.title)) AS captions"
    )
    counts = cypher(query, corpus=demo)[0]
    assert counts["nodes"] == counts["captions"] > 200
