"""Citations in every answer that quotes, and notes only where they apply. The sittings are made up."""

import io

import pytest

from mavenrank import Corpus
from tests.support import bundestag as bt

PLACE = ("Plenarprotokoll 21/7, S. 119 f.", "https://dserver.bundestag.de/btp/21/21007.pdf#P.119")


@pytest.fixture(scope="module")
def house(graph, settings, new_corpus, tmp_path_factory):
    folder = tmp_path_factory.mktemp("cited")
    contents = bt.paged(("ID1", 115), ("ID2", 119), ("ID3", 120), ("ID4", 121))
    (folder / "7.xml").write_text(bt.record(bt.FERRIES, contents=contents))
    late = bt.item(
        "Punkt 2", bt.speech("ID8", bt.WREN, bt.p("Schulen, Schulen, Schulen!")), bt.p("Folgt.", "Ende")
    )
    (folder / "8.xml").write_text(bt.record(late, number=8, date="06.03.2024"))
    corpus = Corpus(graph, new_corpus(), settings, warn=False)
    corpus.load(folder)
    return corpus


def test_whatever_quotes_a_speech_or_its_heckle_cites_that_speech(house):
    hit = house.search("Geld").items[0].speech
    turn = next(each for each in house.transcript(hit.debate.id).items if each.id == hit.id)
    exchange = house.exchanges(kind="heckles", target="Finch").items[0]
    heckle = house.speech(exchange.speech.id)
    quoted = [hit, turn, *turn.heckles, exchange.before, exchange.speech, heckle, house.document(hit.id)]
    assert {(each.citation, each.url) for each in quoted} == {PLACE}
    for table, column in (("speeches", "id"), ("heckles", "speech_id")):
        rows = house.table(table).set_index(column)
        assert tuple(rows.loc[hit.id, ["citation", "url"]]) == PLACE


def test_the_command_line_prints_the_citation(cli, house):
    assert ", ".join(PLACE) in cli("search", "Geld", "--corpus", house.name).stdout


def test_only_answers_that_draw_on_an_unfinished_transcript_say_so(house):
    assert house.profile("Wren").notes == ["This draws on 1 transcript that is unfinished."]
    late = house.write_table("speeches", io.BytesIO(), since="2024-03-06")
    assert late.notes == ["This draws on 2 transcripts that are unfinished."]
    assert house.profile("Berg").notes == []
    assert house.write_table("speeches", io.BytesIO(), until="2024-03-05").notes == []


def test_a_page_is_told_of_no_python_where_a_title_fits_several_debates(client, house):
    answer = client.get(f"/corpora/{house.name}/debates/Sitzung", headers={"MavenRank-Wording": "readers"})
    assert answer.json()["detail"].endswith("The page of debates lists them.")


def test_only_debates_with_heckles_point_to_them(house):
    assert any("9 heckles" in note for note in house.interruptions(until="2024-03-05").notes)
    assert not any("counted apart" in note for note in house.interruptions(since="2024-03-06").notes)
