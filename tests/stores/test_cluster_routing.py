"""What a cluster needs of us, read from the driver's log of a routed connection to the one real server."""

import logging
from dataclasses import replace

import pytest

from mavenrank_cypher import lock
from mavenrank_cypher.errors import CorpusBusyError
from mavenrank_cypher.graph import Graph


@pytest.fixture
def routed(graph, caplog):
    with Graph(replace(graph.login, uri=f"neo4j://{graph.login.address}")) as routed:
        caplog.set_level(logging.DEBUG, "neo4j.io")
        yield routed


def begins(caplog):
    return [message for message in caplog.messages if "C: BEGIN" in message]


def test_a_read_waits_for_the_write_of_an_earlier_session(routed, caplog):
    routed.write("ping")
    routed.read("ping")
    write, read = begins(caplog)
    assert "'bookmarks'" not in write
    assert "'bookmarks'" in read and "'mode': 'r'" in read


def test_the_lock_asks_only_the_writer_who_is_waiting(graph, routed, corpus, caplog, monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE_SECONDS", 0.1)
    with lock.writer_lock(graph, corpus), pytest.raises(CorpusBusyError), lock.writer_lock(routed, corpus):
        pass
    assert "SHOW TRANSACTIONS" in caplog.text
    assert not any("'mode': 'r'" in message for message in begins(caplog))
