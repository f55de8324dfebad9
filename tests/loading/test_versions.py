"""Versions and parts of a debate, through a made-up format that another package could have added."""

import datetime as dt
import itertools
import json
from importlib.metadata import EntryPoint

import pytest

from mavenrank_loaders import registry
from mavenrank_loaders.load import load
from mavenrank_loaders.reading import Format
from mavenrank_loaders.records import Debate, Floor, Printed, Speech
from tests.support.snapshot import snapshot


def read(source, options):
    _, sitting, version, debates = json.loads(source.path.read_text())
    for key, texts in debates.items():
        turns = tuple(Speech(Printed("Ada Brill"), text, floor=Floor.TAKES) for text in texts)
        yield Debate(
            key, key, turns, dt.date(2024, 1, sitting), language="en", part=str(sitting), version=version
        )


FORMAT = Format("sitting", "A made-up format", lambda source: source.head.startswith(b'["sitting"'), read)


@pytest.fixture
def sitting(tmp_path, monkeypatch):
    entry = EntryPoint("sitting", f"{__name__}:FORMAT", registry.ENTRY_POINT_GROUP)
    monkeypatch.setattr(registry, "entry_points", lambda group: [entry] if group == entry.group else [])
    registry.formats.cache_clear()

    def write(number, version, **debates):
        path = tmp_path / f"{number}{version}.json"
        path.write_text(json.dumps(["sitting", number, version, debates]))
        return path

    yield write
    registry.formats.cache_clear()


def texts(cypher, corpus):
    query = """MATCH (s:Speech {corpus: $corpus})-[:IN]->(d) WITH s, d ORDER BY s.position
               RETURN d.id AS id, collect(s.text) AS texts"""
    return {row["id"]: row["texts"] for row in cypher(query, corpus=corpus)}


@pytest.mark.slow
def test_the_latest_version_of_each_sitting_stands_in_any_order(graph, cypher, new_corpus, sitting):
    files = [
        sitting(1, "a", roads=["draft"], misfiled=["oops"]),
        sitting(1, "b", roads=["one", "two"]),
        sitting(2, "a", roads=["resumed"]),
    ]
    load(graph, at_once := new_corpus(), files)
    assert texts(cypher, at_once) == {"roads": ["one", "two", "resumed"]}
    for order in itertools.permutations(files):
        corpus = new_corpus()
        for file in order:
            load(graph, corpus, [file])
        assert snapshot(cypher, corpus, speech_ids=False) == snapshot(cypher, at_once, speech_ids=False)


def test_a_correction_under_another_name_that_renumbers_the_items_doubles_none(
    graph, cypher, corpus, sitting
):
    first = sitting(1, "a", item1=["struck"], item2=["roads", "tolls"], item3=["rail"])
    load(graph, corpus, [first.rename(first.with_name("first.json"))])
    load(graph, corpus, [sitting(1, "a", item1=["roads", "tolls"], item2=["rail"])])
    assert texts(cypher, corpus) == {"item1": ["roads", "tolls"], "item2": ["rail"]}


def test_an_older_or_empty_version_replaces_nothing(graph, cypher, corpus, sitting):
    load(graph, corpus, [sitting(1, "b", roads=["one"])])
    report = load(graph, corpus, [sitting(1, "a", roads=["draft"]), sitting(1, "c", roads=[])])
    assert (report.changed, report.debate_counts) == (False, {"kept": 1})
    assert texts(cypher, corpus) == {"roads": ["one"]}
