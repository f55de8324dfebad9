"""Transactions that overlap store what one after another would."""

import pytest

from mavenrank.cli.commands.building import SAMPLE
from mavenrank_loaders.load import load
from mavenrank_loaders.write import batches
from tests.support.snapshot import snapshot

RECORDS = [SAMPLE / "records"]


@pytest.fixture
def in_one_transaction(graph, cypher, new_corpus, monkeypatch):
    load(graph, corpus := new_corpus(), RECORDS)
    monkeypatch.setattr(batches, "_SPEECHES_PER_BATCH", 1)
    return snapshot(cypher, corpus)


def test_a_transaction_for_each_debate(graph, cypher, corpus, in_one_transaction):
    load(graph, corpus, RECORDS)
    assert snapshot(cypher, corpus) == in_one_transaction


@pytest.mark.slow
def test_one_that_is_turned_away_is_repeated_alone(graph, cypher, corpus, in_one_transaction, monkeypatch):
    transact, blocked = graph.transact, []

    def first_finds_the_speakers_locked(steps):
        if blocked or steps[0][0] != "load/create_debates":
            return transact(steps)
        blocked.append(steps)
        with graph.session() as session, session.begin_transaction() as other:
            other.run("MATCH (s:Speaker {corpus: $corpus}) SET s.held = true", corpus=corpus).consume()
            transact(steps)
        pytest.fail("The write was not turned away")

    monkeypatch.setattr(graph, "transact", first_finds_the_speakers_locked)
    load(graph, corpus, RECORDS)
    assert blocked and snapshot(cypher, corpus) == in_one_transaction
