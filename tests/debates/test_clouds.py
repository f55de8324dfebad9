import pandas as pd
import pytest

from mavenrank import limits
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.corpus import Corpus
from tests.support.obvious_clouds import papers_arrow, papers_model


def stems(text):
    return Stemmer.of("en").stems(words(text))


def weights(cloud):
    return {stems(term["term"])[0]: term["weight"] for term in cloud["items"]}


@pytest.fixture(scope="module")
def said(council):
    """The stems of some turns of the bridge debate, by their place in it."""
    turns = council("debates/bridge", text=True)["items"]
    return lambda *places: [stem for place in places for stem in stems(turns[place]["text"])]


def test_a_speakers_cloud_is_of_their_turns_as_floor_holder_against_the_whole_debate(council, said):
    expected = pytest.approx(papers_model(said(1, 4), said(*range(10))))
    cloud = council("cloud", speaker="Ada Brill", debate="bridge")
    assert weights(cloud) == expected
    assert weights(council("cloud", speaker="Ada Brill", topic="Roads")) == expected
    with_the_minister = papers_model(said(1, 4, 7), said(*range(10)))
    words = {stem: weight for stem, weight in with_the_minister.items() if len(stem) > 1}
    assert weights(council("cloud", party="hill", period="2023")) == pytest.approx(words)
    assert {"county", "votes"} <= {term["term"] for term in cloud["items"]}
    assert [(phrase["term"], phrase["count"]) for phrase in cloud["phrases"]] == [("county votes", 2)]


@pytest.mark.parametrize(("background", "others"), [("source", (2, 5, 8)), ("target", (2, 5, 6))])
def test_an_arrows_cloud_has_a_second_round(council, said, background, others):
    cloud = council("cloud", source="Bo Holt", target="Ada Brill", debate="bridge", background=background)
    assert weights(cloud) == pytest.approx(papers_arrow(said(2, 5), said(*range(10)), said(*others)))


def test_a_wider_cloud_has_the_debates_concerned_as_background(council, said):
    assert council("cloud", speaker="Cy Moor")["background_words"] == len(said(*range(10)))


def test_a_speaker_alone_in_a_debate_is_set_against_other_debates(council):
    cloud = council("cloud", speaker="Flo Reed")
    assert [term["term"] for term in cloud["items"][:2]] == ["leak", "roofs"]
    assert "Hardly anyone else" in cloud["notes"][0]


@pytest.mark.parametrize("method", ["parsimonious", "log-likelihood"])
def test_one_word_no_words_and_no_turns(council, method):
    def terms(**whose):
        return [term["term"] for term in council("cloud", debate="bridge", method=method, **whose)["items"]]

    assert terms(source="Di Pell", target="Ada Brill") == ["Nonsense"]
    assert terms(source="Ed Lark", target="Cy Moor") == terms(source="Cy Moor", target="Ed Lark") == []
    assert terms(speaker="Bo Holt") == terms(speaker="Gus Gavel") == []


def test_every_term_leads_to_all_its_uses(council):
    cloud = council("cloud", speaker="Ada Brill")
    for term in cloud["items"][:5] + cloud["phrases"]:
        quotes = council("cloud/sentences", speaker="Ada Brill", term=term["term"])["items"]
        marked = [quote["text"][mark["start"] : mark["end"]] for quote in quotes for mark in quote["marks"]]
        assert list(map(stems, marked)) == [stems(term["term"])] * term["count"]
    assert council("cloud/sentences", speaker="Ada Brill", term="?")["items"] == []


@pytest.mark.parametrize(
    "whose", [{}, {"speaker": "Ada Brill", "party": "Hill"}, {"party": "Hill", "source": "Bo Holt"}]
)
def test_a_cloud_needs_one_subject(council, whose):
    assert "one speaker, one party or one arrow" in council("cloud", 422, **whose)["detail"]


@pytest.mark.parametrize("limit", ["CLOUD_SPEECHES", "CLOUD_WORDS"])
def test_too_wide_a_cloud_is_refused(council, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    assert "Choose a topic" in council("cloud", 422, party="Hill", since="2001-01-01")["detail"]


def test_the_command_shows_words_phrases_and_sentences(council, cli):
    command = ("cloud", "--corpus", council.corpus, "--speaker", "Ada Brill", "--debate", "bridge")
    assert "county votes" in cli(*command).stdout
    assert "The county votes, the county votes." in cli(*command, "--term", "counties").stdout


def test_no_label_leads_a_cloud_of_the_fall_of_the_cabinet(tweede_kamer):
    graph = tweede_kamer("debates/val van het kabinet/interruptions")
    subjects = [{"speaker": node["id"]} for node in graph["nodes"]]
    subjects += [{end: arrow[end]["id"] for end in ("source", "target")} for arrow in graph["items"][:10]]
    for whose in subjects:
        cloud = tweede_kamer("cloud", debate=graph["debate"]["id"], limit=5, **whose)
        leading = {term["term"] for term in cloud["items"]}
        assert len(leading) == 5 and not leading & {"voorzitter", "heer", "mevrouw", "de", "het"}


def test_a_cloud_has_whole_words_with_their_capitals(graph, settings, corpus, tmp_path):
    own = "We saw NATO, the S-Bahn, the 1,5-Grad-Ziel and 0,00056 of it. " * 2 + "The Bahn is late."
    rows = [("Ada Brill", own), ("Bo Holt", "We saw the end of it and it is late. " * 300)]
    pd.DataFrame(rows, columns=["speaker", "text"]).assign(debate="Trains").to_csv(
        tmp_path / "a.csv", index=False
    )
    house = Corpus(graph, corpus, settings, warn=False)
    house.load(tmp_path / "a.csv", language="en")
    cloud = house.cloud(speaker="Ada Brill")
    assert {each.term: each.count for each in cloud.items} == {
        "Bahn": 3,
        "NATO": 2,
        "S-Bahn": 2,
        "1,5-Grad-Ziel": 2,
    }
    assert [each.term for each in cloud.phrases] == ["1,5-Grad-Ziel and 0,00056"]
    assert house.sentences("1,5-Grad-Ziel", speaker="Ada Brill").total == 2
