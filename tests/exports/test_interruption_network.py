import io

import igraph
import pytest

from tests.exports.conftest import FORMULA, ODD_PARTY, ODD_TOPIC
from tests.exports.test_scored_graph import READERS


@pytest.mark.parametrize("file_format", READERS)
@pytest.mark.parametrize("by", ["speaker", "party"])
def test_it_is_the_graph_that_rest_gives(client, download, demo, file_format, by):
    shown = client.get(f"/corpora/{demo}/interruptions", params={"by": by}).json()
    graph = READERS[file_format](
        io.BytesIO(download(demo, "interruption-network", by=by, format=file_format))
    )
    assert graph.is_directed() and shown["items"]
    assert {(one, other): count for one, other, count in graph.edges(data="weight")} == {
        (arrow["source"]["id"], arrow["target"]["id"]): arrow["count"] for arrow in shown["items"]
    }
    assert dict(graph.nodes(data="name")) == {node["id"]: node["name"] for node in shown["nodes"]}


@pytest.mark.parametrize("file_format", READERS)
def test_control_characters_do_not_break_a_file(download, awkward, file_format):
    party = ODD_PARTY.strip() if file_format == "json" else ODD_PARTY.strip().replace("\x01", "␁")
    content = download(awkward.name, "interruption-network", by="party", topic=ODD_TOPIC, format=file_format)
    assert READERS[file_format](io.BytesIO(content))["Vale"][party]["weight"] == 2
    content = download(awkward.name, "similarity", topic=ODD_TOPIC, format=file_format)
    assert FORMULA in dict(READERS[file_format](io.BytesIO(content)).nodes(data="speaker")).values()


def test_igraph_reads_it(download, awkward, tmp_path):
    (tmp_path / "g.graphml").write_bytes(download(awkward.name, "interruption-network", topic=ODD_TOPIC))
    graph = igraph.Graph.Read_GraphML(str(tmp_path / "g.graphml"))
    assert {
        (edge.source_vertex["name"], edge.target_vertex["name"], edge["weight"]) for edge in graph.es
    } == {
        ("Zoë Ångström", FORMULA, 2),
        ("Ada Quill", FORMULA, 1),
    }


@pytest.mark.parametrize("file_format", READERS)
def test_networks_carry_attributes_and_dates(download, cypher, demo, file_format):
    def network(name, **options):
        return READERS[file_format](io.BytesIO(download(demo, name, format=file_format, **options)))

    people = "MATCH (s:Speaker {corpus: $corpus}) RETURN s.id AS id, s.attribute_gender AS gender"
    genders = {row["id"]: row["gender"] for row in cypher(people, corpus=demo)}
    arrows = network("interruption-network")
    speakers = network("similarity", topic="Ferries", granularity="speaker")
    for graph in (arrows, speakers):
        assert dict(graph.nodes(data="attribute_gender")) == {node: genders[node] for node in graph}
    for _, document in network("similarity", topic="Ferries").nodes(data=True):
        speaker = speakers.nodes[document["speaker_id"]]
        assert document["attribute_gender"] == genders[document["speaker_id"]]
        assert speaker["first_date"] <= document["date"] <= speaker["last_date"]
    spans = """MATCH (a:Speaker {corpus: $corpus})-[:GAVE]->(s)-[:INTERRUPTS]->()<-[:GAVE]-(b)
        RETURN a.id AS a, b.id AS b, [toString(min(s.date)), toString(max(s.date))] AS span"""
    assert {(a, b): [edge["first_date"], edge["last_date"]] for a, b, edge in arrows.edges(data=True)} == {
        (row["a"], row["b"]): row["span"] for row in cypher(spans, corpus=demo)
    }
