"""A store that the first release wrote opens whole. version_1/make.py says how it was made."""

import json
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import mavenrank
from mavenrank.cli.commands.building import SAMPLE
from mavenrank.database import open_graph
from mavenrank.managed.server import ManagedServer
from mavenrank.settings import Settings
from mavenrank_cypher import schema
from mavenrank_cypher.errors import SchemaVersionError
from mavenrank_cypher.graph import Graph
from mavenrank_cypher.lock import writer_lock
from tests.stores.restoring import ANSWERS, FOLDER, STORE, restore
from tests.support.command import Command

ANNOTATIONS = """
    MATCH (speaker)-[:MY_CLAIMS {since: 2024}]->(claim:MyClaim)
    MATCH (claim)<-[:MY_EVIDENCE]-(speech:Checked {corpus: $table})
    MATCH (speaker)-[:GAVE]->(speech)
    RETURN speaker.name AS speaker, claim.about AS about, speech.my_note AS note, COLLECT {
      MATCH (writer:Speaker {corpus: $mail})
      RETURN DISTINCT writer.my_note STARTS WITH 'Known as ' + left(writer.name, 7)
    } AS writers
"""
ANNOTATED = [{"speaker": "Cy Dunn", "about": "the bridge", "note": "No source given", "writers": [True]}]
PLAIN = """
    MATCH (corpus:Corpus {corpus: $corpus})-[:CURRENT]->(analysis)
    RETURN corpus.schema_version AS version,
      analysis {.threshold, .escape, .stemmer, .language, .topic_choice, .mavenrank_version} AS plain
"""
KILLED_AFTER_ALL_STEPS = """
import os, signal, mavenrank
from mavenrank_loaders.migration import STEPS
STEPS[2].append(lambda graph, corpus, ping: corpus == "mail" and os.kill(os.getpid(), signal.SIGKILL))
mavenrank.connect("demo")
"""


@pytest.fixture(scope="module")
def restore_anew(graph, new_corpus, cypher):
    claims = []

    def restored():
        names = {old: new_corpus() for old in ANSWERS}
        ids = restore(graph, names)
        claims.extend(ids[node["id"]] for node in STORE["nodes"] if "MyClaim" in node["labels"])
        return names

    yield restored
    cypher("MATCH (claim:MyClaim) WHERE elementId(claim) IN $ids DETACH DELETE claim", ids=claims)


@pytest.fixture(scope="module")
def names(restore_anew):
    """Of the restored corpora, by their old names. Tests only read these."""
    return restore_anew()


def _without_digests(frame):
    """Those of writers and messages are keyed by the migration. Equal ones must stay equal."""
    numbers = {}

    def numbered(cell):
        if not isinstance(cell, str):
            return cell
        digests = r"(?<=writer )\w+|\b[0-9a-f]{16,20}\b"
        return re.sub(digests, lambda found: str(numbers.setdefault(found[0], len(numbers))), cell)

    frame = frame.sort_values([name for name in ("position", "speaker", "name") if name in frame])
    return frame.reset_index(drop=True).map(numbered)


def assert_same_answers(old, name, home, monkeypatch):
    monkeypatch.setenv("MAVENRANK_HOME", str(home))
    monkeypatch.delenv("NEO4J_URI", raising=False)
    with mavenrank.connect(name) as corpus:
        for table, rows in ANSWERS[old].items():
            found = pd.DataFrame(json.loads(json.dumps(corpus.table(table).to_dict("records"), default=str)))
            expected = pd.DataFrame(rows)
            # A missing text is None in pandas 2 and NaN in pandas 3.
            if old == "mail":
                found, expected = _without_digests(found), _without_digests(expected)
            found, expected = (each.fillna(float("nan")).infer_objects() for each in (found, expected))
            expected = expected.drop(columns="origination", errors="ignore")  # A score that was withdrawn.
            pd.testing.assert_frame_equal(found[expected.columns], expected, check_exact=True)


@pytest.mark.parametrize("old", ANSWERS)
def test_it_gives_the_same_speeches_and_rankings(old, names, settings, monkeypatch):
    assert_same_answers(old, names[old], settings.home, monkeypatch)


def test_reading_it_migrates_it_and_keeps_annotations(names, cli, cypher):
    [hit] = cli.json("search", "bridge", "--corpus", names["table"])["items"]
    assert "cheaper" in json.dumps(hit)
    plain = {"threshold": 0.1, "escape": 0.15, "stemmer": "snowball", "language": "en", "topic_choice": "1"}
    assert cypher(PLAIN, corpus=names["table"]) == [
        {"version": schema.VERSION, "plain": plain | {"mavenrank_version": "0.1.0"}}
    ]
    assert cypher(ANNOTATIONS, **names) == ANNOTATED


@pytest.mark.slow
def test_it_takes_more_and_is_analysed_again(restore_anew, cli, cypher, tmp_path):
    names = restore_anew()
    corpus = ("--corpus", names["table"])
    again = cli.json("load", FOLDER / "inputs/base.csv", *corpus)
    assert again["debate_counts"] == {"unchanged": 2}
    # The first release left a signature in, so the text differs. The thread and its writers are the same.
    mail = cli.json("load", FOLDER / "inputs/list.mbox", "--corpus", names["mail"])
    assert (mail["debate_counts"], mail["speeches"], mail["speakers"]) == ({"replaced": 1}, 2, 2)
    # The roster gives a stored speaker another id, so old debates are rebuilt from what the graph kept.
    (tmp_path / "people.csv").write_text("speaker,speaker_id,party,gender\nCy Dunn,m-7,Blue,M\n")
    (tmp_path / "may.csv").write_text(
        "date,debate,speaker,party,text\n2024-05-06,Piers,Cy Dunn,Blue,The bridge needs no pier.\n"
    )
    loaded = cli.json("load", tmp_path, *corpus)
    assert (loaded["speeches"], loaded["speakers"]) == (6, 3)
    assert len(cli.json("search", "bridge", *corpus)["items"]) == 2
    assert cli("analyze", *corpus).returncode == 0
    ranked = (
        "MATCH (s:Speaker {corpus: $table})-[m:MAVEN_OF {granularity: 'speech'}]->() RETURN s.id, m.documents"
    )
    assert sorted(tuple(row.values()) for row in cypher(ranked, **names)) == [
        ("ann-lee", 2),
        ("bob-holt", 2),
        ("m-7", 2),
    ]
    assert cypher(PLAIN, corpus=names["table"])[0]["version"] == schema.VERSION
    assert cypher(ANNOTATIONS, **names) == ANNOTATED


def test_a_ministers_document_has_their_own_party(settings, cli, corpus, cypher, tmp_path):
    rows = "Ferries,Ann Lee,Red,minister,Fares will fall.\nFerries,Bob Holt,Blue,,They will not.\n"
    (tmp_path / "day.csv").write_text("debate,speaker,party,role,text\n" + rows)
    cli.json("load", tmp_path, "--corpus", corpus)
    documents = "MATCH (speech:Speech {corpus: $corpus})-[:PART_OF]->(document) "
    parties = documents + "RETURN speech.party AS own, document.party AS document ORDER BY own"
    expected = [{"own": "Blue", "document": "Blue"}, {"own": "Red", "document": "Red"}]
    assert cypher(parties, corpus=corpus) == expected
    cypher(documents + "WHERE speech.role = 'minister' SET document.party = 'Government'", corpus=corpus)
    cypher("MATCH (corpus:Corpus {corpus: $corpus}) REMOVE corpus.schema_version", corpus=corpus)
    open_graph(settings).close()
    assert cypher(parties, corpus=corpus) == expected


def test_opening_waits_for_another_process_that_migrates(graph, settings, cli, corpus, cypher):
    cli.json("load", FOLDER / "inputs/base.csv", "--corpus", corpus)
    node = "MATCH (corpus:Corpus {corpus: $corpus}) "
    version = node + "RETURN corpus.schema_version AS version"
    assert cypher(version, corpus=corpus) == [{"version": schema.VERSION}]
    with ThreadPoolExecutor(1) as other:
        with writer_lock(graph, corpus):
            cypher(node + "REMOVE corpus.schema_version", corpus=corpus)
            opening = other.submit(open_graph, settings)
            with pytest.raises(TimeoutError):
                opening.result(1.5)
        opening.result().close()
    assert cypher(version, corpus=corpus) == [{"version": schema.VERSION}]


@pytest.fixture
def own_server(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1")
    server = ManagedServer(Settings(home=tmp_path / "home"))
    server.start()
    yield server
    server.stop()


@pytest.mark.slow
def test_a_killed_migration_is_finished_by_the_next_reader(own_server, monkeypatch):
    home = own_server.settings.home
    cli = Command(home)
    with Graph(own_server.login()) as graph, graph.session() as session:
        restore(graph, {name: name for name in ANSWERS})
        assert schema.stored_version(graph) == 1
        killed = subprocess.run([sys.executable, "-c", KILLED_AFTER_ALL_STEPS], env=cli.environment)
        assert killed.returncode == -signal.SIGKILL
        versions = "MATCH (corpus:Corpus) RETURN corpus.name, corpus.schema_version"
        assert dict(session.run(versions).values()) == {"cyrillic": 3, "demo": 3, "mail": None, "table": None}
        with monkeypatch.context() as first_release, pytest.raises(SchemaVersionError):
            first_release.setattr(schema, "VERSION", 1)
            schema.stored_version(graph)
        for name in ANSWERS:
            assert_same_answers(name, name, home, monkeypatch)
        assert dict(session.run(versions).values()) == dict.fromkeys(ANSWERS, schema.VERSION)
        assert session.run(ANNOTATIONS, table="table", mail="mail").data() == ANNOTATED
    # A load that finds nothing new leaves the analysis current.
    assert not cli.json("load", FOLDER / "inputs/base.csv", "--corpus", "table")["changed"]


@pytest.mark.slow
def test_its_graphs_are_described_and_the_next_analysis_fits_the_threshold(restore_anew, cli, cypher):
    names = restore_anew()
    demo, table = (("--corpus", names[old]) for old in ("demo", "table"))
    for granularity in ("speech", "speaker"):
        asked = "Ferries", "--granularity", granularity, *demo
        graph, network = cli.json("top", *asked)["graph"], cli.json("network", *asked)
        linked = {edge[end] for edge in network["edges"] for end in ("source", "target")}
        assert (graph["threshold"], graph["edges"]) == (0.25, len(network["edges"]))
        assert graph["isolated"] == pytest.approx(1 - len(linked) / len(network["nodes"]))
    cypher(
        "MATCH (a:Analysis {corpus: $demo}) SET a.topics_file = $file",
        file=str(SAMPLE / "topics.csv"),
        **names,
    )
    extras = cli.json("summary", *demo)["analysis"]["extras"]
    again = cli.json("analyze", *demo)
    assert (again["parameters"]["threshold"], set(again["extras"])) == ("auto", set(extras))
    assert "now fitted" in again["notes"][-1]
    cli.json("analyze", "--threshold", 0.25, *demo)
    assert cli.json("analyze", *demo)["parameters"]["threshold"] == 0.25
    assert cli.json("analyze", *table)["parameters"]["threshold"] == 0.1
