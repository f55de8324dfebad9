import subprocess
import sys

import pandas as pd
import pytest

import mavenrank


@pytest.fixture(scope="module")
def sample(demo, settings):
    with mavenrank.connect(demo, settings) as corpus:
        yield corpus


def test_importing_the_package_imports_nothing_heavy():
    code = (
        "import sys, mavenrank; print({'pandas', 'numpy', 'neo4j', 'networkx', 'py2neo'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("granularity", ["speech", "speaker"])
def test_a_stored_ranking_is_that_of_rank(awkward, settings, granularity):
    expected = mavenrank.rank(awkward.table, threshold=0.2, granularity=granularity, language="en")
    expected = expected.query("topic == 'Farms' and period == '2020'").set_index("speaker")
    with mavenrank.connect(awkward.name, settings) as corpus:
        ranking = corpus.ranking("Farms", 2020, granularity)
        assert set(corpus.ranking("Farms")["period"]) == {"2021"}
    assert ranking["rank"].is_monotonic_increasing
    assert ranking.set_index("speaker")["score"].to_dict() == pytest.approx(expected["score"].to_dict())


def test_a_network_adds_up_to_its_table(sample):
    rows = sample.table("interruptions", since=pd.Timestamp("2024-06-01"))
    assert sample.interruption_network(since="2024-06-01").size("weight") == len(rows) > 0


def test_caveats_are_warnings(sample):
    with pytest.warns(UserWarning, match="Thinned") as caught:
        assert len(sample.similarity_network("Ferries", top_nodes=3)) == 3
    assert [warning.filename for warning in caught] == [__file__]


def test_values_are_taken_as_people_type_them(sample):
    whole = sample.top("Ferries", limit=None)
    assert len(whole.items) == whole.total
    year, two = pd.Series([int(whole.period), 2]).to_numpy()
    assert sample.top("Ferries", period=year, limit=two).items == whole.items[:2]
    leader = whole.items[0].speaker.name
    assert sample.percentiles(leader, topic="Ferries") == sample.percentiles((leader,), topic=["Ferries"])
    assert sample.search("ferry fares") == sample.search(["ferry", "fares"])


def test_a_dropped_corpus_is_gone(corpus, settings, tmp_path):
    (path := tmp_path / "talk.csv").write_text("speaker,text\nAda,Mend the bridge before the winter.\n")
    with mavenrank.connect(corpus, settings) as mine:
        mine.load(path, language="en")
        assert mine.summary().speeches == 1
        mine.drop()
    assert corpus not in [each.name for each in mavenrank.corpora(settings).items]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda corpus: corpus.table("nothing"),
        lambda corpus: corpus.table("debates", since="June"),
        lambda corpus: corpus.ranking("Ferries", granularity="word"),
        lambda corpus: corpus.similarity_network("Ferries", top_edges=-1),
        lambda corpus: corpus.top(None),
        lambda corpus: corpus.top("Ferries", score="fame"),
        lambda corpus: corpus.top("Ferries", limit=0),
        lambda corpus: corpus.debates(since=2024),
        lambda corpus: corpus.debates(date="2024-06-01", until="2024-06-02"),
        lambda corpus: corpus.interruptions(party="Government"),
        lambda corpus: corpus.browser_link(),
        lambda corpus: corpus.load(pd.DataFrame()),
        lambda corpus: corpus.load("a.csv", on_conflict="merge"),
    ],
)
def test_mistakes_are_explained(sample, mistake):
    with pytest.raises(mavenrank.MavenRankError):
        mistake(sample)


def test_py2neo_connects_and_stores_a_subgraph(sample):
    graph = sample.py2neo_graph()
    assert graph.nodes.match("Corpus", mavenrank_key=f"{sample.name}/").first()["name"] == sample.name
    for network, label, kind in [
        (sample.similarity_network("Ferries"), "Document", "SIMILAR_TO"),
        (sample.interruption_network(), "Speaker", "INTERRUPTED"),
    ]:
        subgraph, transaction = mavenrank.py2neo_subgraph(network), graph.begin()
        try:
            transaction.create(subgraph)
            stored = transaction.run(
                f"MATCH (a:{label})-[e:{kind}]->(b) WHERE id(a) IN $ids RETURN a.id, b.id, e.weight",
                ids=[node.identity for node in subgraph.nodes],
            )
            assert set(map(tuple, stored)) == set(network.edges(data="weight")) != set()
        finally:
            graph.rollback(transaction)
        assert len(subgraph.nodes) == len(network)


def test_without_py2neo_the_extra_is_named(sample, monkeypatch):
    monkeypatch.setitem(sys.modules, "py2neo", None)
    with pytest.raises(mavenrank.MavenRankError, match=r"mavenrank\[py2neo\]"):
        sample.py2neo_graph()
