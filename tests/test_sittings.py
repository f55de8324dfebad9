"""The fixtures that give tests a few real sittings."""

from mavenrank_loaders.load import load


def test_the_bundestag_s_first_sittings_are_unpacked_once(bundestag_sittings):
    folder = bundestag_sittings(2)
    assert sorted(path.name for path in folder.rglob("*.xml")) == ["20001-data.xml", "20002-data.xml"]
    assert bundestag_sittings(2) == folder


def test_an_austrian_sitting_loads_with_its_lists(austrian_sittings, graph, cypher, corpus):
    folder = austrian_sittings(1)
    assert (len(list(folder.glob("2021/*.xml"))), len(list(folder.glob("*-list*.xml")))) == (1, 2)
    load(graph, corpus, [folder])
    parties = cypher("MATCH (one:Speech {corpus: $corpus}) RETURN DISTINCT one.party AS party", corpus=corpus)
    assert {"ÖVP", "SPÖ"} <= {row["party"] for row in parties}
