"""What the service works out before anyone asks."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import mavenrank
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
