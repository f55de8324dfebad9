import csv

import pytest

from mavenrank import limits
from mavenrank.corpus import Corpus
from mavenrank_cypher.keys import search_index


def speakers(results):
    return sorted(item["speech"]["speaker"]["name"].split()[0] for item in results["items"])


def marked(item):
    return [item["text"][mark["start"] : mark["end"]] for mark in item["marks"]]


@pytest.mark.parametrize(
    ("parameters", "found"),
    [
        ({}, ["Ada", "Ada", "Di", "Gus"]),
        ({"speaker": "Di Pell", "limit": 1}, ["Di"]),
        ({"party": "Hill"}, ["Ada", "Ada", "Di"]),
        ({"party": "Vale"}, []),
        ({"topic": "Roads"}, ["Ada"]),
        ({"debate": "bridge"}, ["Ada", "Gus"]),
        ({"period": "2024"}, ["Ada", "Di"]),
        ({"since": "2023-05-01", "until": "2023-05-01"}, ["Ada", "Gus"]),
    ],
)
def test_filters_lose_no_hits(council, parameters, found):
    results = council("search", q="Bridges", **parameters)
    assert (speakers(results), results["total"]) == (found, len(found))


def test_pages_neither_overlap_nor_skip(council):
    pages = [council("search", q="bridge", limit=1, offset=offset)["items"][0] for offset in range(4)]
    assert pages == council("search", q="bridge")["items"]


def test_all_words_must_occur_and_a_phrase_in_a_row(council):
    assert speakers(council("search", q="bridge schools")) == ["Ada", "Di"]
    assert council("search", q="bridge old", match="phrase")["items"] == []
    [item] = council("search", q="mend the old bridge", match="phrase")["items"]
    assert marked(item) == ["mend the old bridge"]


def test_symbols_count_and_a_snippet_is_plain_text(council):
    [item] = council("search", q="c++")["items"]
    assert "😀 Our <b>C++</b> model" in item["text"] and marked(item) == ["C++"]


@pytest.mark.parametrize(
    "text",
    [
        '"',
        "tolls OR ferry",
        "\\",
        "*:*",
        "brid*",
        "text:bridge",
        "bridge~2",
        "/brid.*/",
        "(",
        "[a TO z]",
        "\x00",
        'x" "bridge',
    ],
)
def test_syntax_is_text(council, text):
    assert council("search", q=text)["total"] == 0


def test_stop_words_count_and_punctuation_does_not(council):
    assert speakers(council("search", q="AND")) == ["Ada", "Bo", "Di"]
    assert council("search", q="mend a old bridge", match="phrase")["total"] == 0
    assert "Punctuation is not searched for" in council("search", q="?!")["notes"][0]
    assert "empty" in council("search", 422, q=" ")["detail"]


def test_a_phrase_is_marked_across_sentences(council):
    [item] = council("search", q="rotten we must", match="phrase")["items"]
    assert marked(item) == ["rotten. We must"]


def test_any_word_will_do(council):
    assert council("search", q="ferry roofs")["total"] == 0
    assert speakers(council("search", q="ferry roofs", match="any")) == ["Bo", "Flo"]


def test_forms_are_counted_within_the_filters_and_can_be_struck_out(council):
    assert council("search", q="bridge", speaker="Ada Brill", limit=1)["forms"] == [
        {"form": "bridge", "uses": 3, "speeches": 2},
        {"form": "bridges", "uses": 1, "speeches": 1},
    ]
    [item] = council("search", q="bridge", without="Bridge")["items"]
    assert (marked(item), item["uses"]) == (["bridges"], 1)
    graph = council("search/graph", q="bridge", without="bridge")
    assert ([node["hits"] for node in graph["nodes"]], graph["count"]) == ([1], 0)
    assert council("exchanges", q="bridge", without="bridge")["total"] == 0


def test_compounds_on_request(council):
    assert council("search", q="ridge")["total"] == 0
    assert council("search", q="ridge", compounds=True)["total"] == 4
    assert council("search/graph", q="ridge", compounds=True)["count"] == 1


def test_a_graph_tells_what_it_leaves_out(council):
    assert "1 of the 4 speeches that fit, by the chair" in str(council("search/graph", q="bridge")["notes"])
    assert "Only the chosen speaker" in str(council("search/graph", q="shame", speaker="Cy Moor")["notes"])


def test_the_graph_has_who_speaks_of_it_and_who_interrupts_over_it(council):
    graph = council("search/graph", q="bridge")
    assert {node["name"]: node["hits"] for node in graph["nodes"]} == {"Ada Brill": 2, "Di Pell": 1}
    [arrow] = graph["items"]
    assert (arrow["source"]["name"], arrow["count"]) == ("Di Pell", 1)
    [exchange] = council("exchanges", q="bridge", source="Di Pell", target="Ada Brill")["items"]
    assert exchange["speech"]["text"] == "Which schools, and which bridge?"
    assert council("search/graph", q="shame", topic="Roads")["count"] == 2


def test_a_graph_of_too_many_hits_is_refused(council, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_GRAPH_HITS", 1)
    assert "Add a word" in council("search/graph", 422, q="bridge", since="2001-01-01")["detail"]


def test_the_command_shows_snippets_or_the_graph(council, cli):
    command = ("search", "tolls", "shame", "--corpus", council.corpus)
    assert "The tolls are a shame." in cli(*command).stdout
    assert "1 interruption with “tolls shame”" in cli(*command, "--graph").stdout


def test_the_command_writes_all_hits_or_the_figure(council, cli, tmp_path):
    command = ("search", "the", "--corpus", council.corpus, "-o")
    assert "Matched: the " in cli(*command, tmp_path / "hits.csv").stdout
    with (tmp_path / "hits.csv").open(encoding="utf-8-sig", newline="") as file:
        written = [row["speech_id"] for row in csv.DictReader(file)]
    assert written == [item["speech"]["id"] for item in council("search", q="the")["items"]] != []
    cli(*command, tmp_path / "graph.svg")
    assert "<svg" in (tmp_path / "graph.svg").read_text(encoding="utf-8")


def test_search_needs_no_index_of_neo4j_and_follows_each_load(growing, graph):
    growing.load("2024-01-01|One|1|Ada Brill|Mend the bridge.")
    graph.write("load/drop_search_index", index=search_index(growing.corpus))
    assert growing("search", q="bridge")["total"] == 1
    growing.load("2024-01-02|Two|1|Bo Holt|Which bridge?")
    assert growing("search", q="bridge")["total"] == 2


def test_the_kept_index_may_be_damaged_and_goes_with_its_corpus(growing, graph, settings, cli):
    growing.load("2024-01-01|One|1|Ada Brill|Mend the bridge.")
    first = cli.json("search", "bridge", "--corpus", growing.corpus)
    [kept] = (settings.home / "word-counts" / growing.corpus).iterdir()
    kept.write_bytes(kept.read_bytes()[:-40])
    assert cli.json("search", "bridge", "--corpus", growing.corpus) == first
    Corpus(graph, growing.corpus, settings).drop()
    assert not kept.exists()
