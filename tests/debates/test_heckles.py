"""Questions about heckles and offices, on a made-up sitting."""

import pytest

from mavenrank import Corpus
from mavenrank.errors import NotFoundError
from mavenrank_loaders.load import load
from tests.support.bundestag import SITTING

MINISTER = "Bundesministerin der Finanzen"


@pytest.fixture(scope="module")
def name(graph, new_corpus, tmp_path_factory):
    name, path = new_corpus(), tmp_path_factory.mktemp("heckles") / "sitting.xml"
    path.write_text(SITTING)
    load(graph, name, [path])
    return name


@pytest.fixture(scope="module")
def house(graph, settings, name):
    return Corpus(graph, name, settings)


def counts(graph):
    return {(arrow.source.name, arrow.target.name): arrow.count for arrow in graph.items}


def test_the_graph_has_the_heckles_aimed_at_the_speaker_and_tells_of_the_rest(house):
    graph = house.interruptions(kind="heckles")
    assert counts(graph) == {
        ("Bo Rook", "Anna Berg"): 2,
        ("Bo Rook", "Di Finch"): 1,
        ("Flo Still", "Anna Berg"): 1,
        ("Di Finch", "Bo Rook"): 1,
        ("Anna Berg", "Ed Tal"): 1,
    }
    assert graph.items[0].per_1000_words == pytest.approx(1000 * 2 / 16)
    assert [note[:36] for note in graph.notes] == [
        "Left out: 2 heckles aimed at someone",
        "Left out: 1 heckle by a party alone.",
    ]


def test_a_party_that_heckles_alone_counts_between_parties(house):
    assert counts(house.interruptions(kind="heckles", by="party")) == {
        ("AfD", "SPD"): 2,
        ("AfD", "Government"): 1,
        ("Die Linke", "SPD"): 1,
        ("FDP", "SPD"): 1,
        ("Government", "AfD"): 1,
        ("SPD", "Government"): 1,
    }
    assert house.interruptions(kind="heckles", by="party", speaker="Berg").count == 5


def test_an_answer_about_interruptions_tells_of_the_heckles(house):
    for answer in (house.interruptions(), house.exchanges()):
        assert answer.total == 1
        assert any("9 heckles" in note for note in answer.notes)


def test_an_exchange_has_the_sentence_that_drew_the_heckle(house):
    first, wordless = house.exchanges(kind="heckles", source="Rook", target="Berg").items
    assert [first.before.text, first.speech.text, first.after.text] == [
        "Die Inseln warten. Wir bauen drei Fähren.",
        "Alles Betrug!",
        "Wir senken die Preise für CO2-freie Schiffe.",
    ]
    assert (wordless.before.text, wordless.speech.text, wordless.after) == (first.after.text, "", None)
    assert house.speech(first.speech.id).during == first.before.id


def test_search_looks_through_heckles_only_when_asked(house):
    assert house.search("Betrug").total == 0
    found = house.search("Betrug", kind="heckles")
    assert {item.text for item in found.items} == {"Alles Betrug!", "Schulden sind Betrug!"}
    assert house.search("Betrug", kind="heckles", office=MINISTER).total == 1
    assert house.search("Betrug", kind="heckles", party="SPD").total == 0
    assert house.search("wann", kind="heckles", party="Die Linke").total == 1
    assert counts(house.search("Schulden", kind="heckles", graph=True)) == {("Bo Rook", "Di Finch"): 1}


def test_clouds_are_of_the_heckles_own_words(house):
    cloud = house.cloud(kind="heckles", source="Rook")
    assert cloud.items[0].term.lower() == "betrug"
    arrow = house.cloud(kind="heckles", source="Rook", target="Finch")
    assert {item.term.lower() for item in arrow.items} <= {"schulden", "sind", "betrug"}
    assert arrow.background == "source"
    assert house.cloud(kind="heckles", source="Rook", term="Betrug").total == 2


def test_the_transcript_shows_each_heckle_where_it_fell(house, name, cli):
    turn = house.transcript("Fähren bauen").items[1]
    assert turn.text[: turn.heckles[0].offset].endswith("drei Fähren.")
    assert [each.at_speaker for each in turn.heckles] == [True, False, True, True, True]
    printed = " ".join(cli("transcript", "Fähren bauen", "--corpus", name).stdout.split())
    assert "drei Fähren. (Bo Rook, AfD: Alles Betrug!)" in printed
    assert f"Di Finch, {MINISTER}" in printed


def test_an_office_is_found_by_its_first_words_and_leaves_out_the_deputy(house):
    assert counts(house.interruptions(kind="heckles", office="bundesministerin")) == {
        ("Bo Rook", "Di Finch"): 1
    }
    both = house.interruptions(kind="heckles", office="Finanzen")
    assert both.count == 2
    assert any(note.startswith("2 offices fit") for note in both.notes)
    assert [item.speech.speaker.name for item in house.search("Fähren", office="Parl").items] == ["Ed Tal"]
    assert house.debates(office=MINISTER).total == 1
    assert house.debates(office=MINISTER, speaker="Berg").total == 0
    assert house.cloud(party="Government", office=MINISTER).speeches == 1
    assert house.interruptions(office=MINISTER).count == 0
    with pytest.raises(NotFoundError, match="office"):
        house.debates(office="Kaiser")


def test_rest_serves_heckles(client, name):
    assert client.get(f"/corpora/{name}/interruptions", params={"kind": "heckles"}).json()["count"] == 6
    assert (
        client.get(f"/corpora/{name}/search", params={"kind": "heckles", "q": "teuer"}).json()["total"] == 1
    )
    assert "Who heckles whom" in client.get(f"/corpora/{name}/interruptions/figure?kind=heckles").text


def test_the_network_of_heckles_can_be_taken_to_networkx(house):
    assert house.interruption_network(kind="heckles").size(weight="weight") == 6


def test_the_export_has_every_heckle_and_a_target_only_for_those_at_the_speaker(house):
    table = house.table("heckles")
    assert len(table) == 9
    assert list(table.target.notna()) == list(table.at_speaker)
    assert list(house.table("heckles", office=MINISTER).text) == ["Schulden sind Betrug!"]
    assert list(house.table("speeches", office=MINISTER).office) == [MINISTER]
    assert list(house.table("documents", office=MINISTER).speaker) == ["Di Finch"]
    assert list(house.table("debates").heckles) == [0, 9]


def test_a_profile_and_a_document_give_the_office(house):
    [held] = house.profile("Finch").offices
    assert (held.office, held.first.isoformat(), held.speeches) == (MINISTER, "2024-03-05", 1)
    assert house.document(house.table("documents", office=MINISTER).id[0]).office == MINISTER
    assert house.profile("Still").speaker.speeches == 0


def test_every_arrow_opens_even_if_its_party_never_has_the_floor(house):
    assert "FDP" not in [party.name for party in house.parties().items]
    for arrow in house.interruptions(kind="heckles", by="party").items:
        ends = {"kind": "heckles", "by": "party", "source": arrow.source.id, "target": arrow.target.id}
        assert house.exchanges(**ends).total == house.cloud(**ends).speeches == arrow.count


def test_the_command_shows_a_document_that_has_no_score_yet(house, name, cli):
    printed = cli("document", house.table("documents", office=MINISTER).id[0], "--corpus", name).stdout
    assert printed.startswith("Di Finch, no score, ")
