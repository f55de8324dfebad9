"""What the service works out before anyone asks."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from fastapi import FastAPI

import mavenrank
from mavenrank.api import server
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.questions.preparing import prepare
from mavenrank.questions.scope import Reader


@pytest.fixture
def loaded(graph, corpus, settings):
    found = mavenrank.Corpus(graph, corpus, settings, warn=False)
    found.load(SAMPLE / "records")
    return found


@pytest.fixture
def statements(graph, monkeypatch):
    """The names of those that are read from here on."""
    read, names = graph.read, []
    monkeypatch.setattr(graph, "read", lambda name, **given: names.append(name) or read(name, **given))
    return names


def test_any_grouping_of_the_whole_corpus_is_prepared(loaded, graph, settings, statements):
    Reader(graph, loaded.name, settings.home).ask(prepare)
    costly = {"interruptions/links", "interruptions/floor", "rates/words", "rates/events"}
    assert costly <= set(statements)
    statements.clear()
    assert loaded.interruptions().count == 23 and loaded.rates(by="role").items
    assert costly.isdisjoint(statements)


def test_those_who_ask_together_share_one_answer(loaded, statements):
    with ThreadPoolExecutor(8) as pool:
        counts = set(pool.map(lambda _: loaded.interruptions().count, range(8)))
    assert counts == {23} and statements.count("interruptions/links") == 1


def test_the_service_stops_even_if_its_other_work_swallows_the_interrupt():
    def deaf():
        with suppress(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)

    before, addresses = signal.signal(signal.SIGINT, signal.default_int_handler), []
    try:
        with server.listen("127.0.0.1", 0) as listener:
            server.run(FastAPI(), listener, addresses.append, deaf)
    finally:
        signal.signal(signal.SIGINT, before)
    assert len(addresses) == 1
