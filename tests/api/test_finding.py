"""Names and titles as people type them. Everyone here is made up."""

import pytest

from mavenrank_loaders.load import LoadOptions, load
from tests.support.tables import table

PEOPLE = ["Deniz Yeşildağ-Zeeman", "Joris Klaproos", "Søren Grünwald", "Joris Vlier"]


@pytest.fixture(scope="module")
def get(graph, new_corpus, client, tmp_path_factory):
    titles = ["Debat over de val van het kabinet", "Kabinetsreactie op de België-top"] * 2
    rows = [f"{title},{name},Wij maaien vroeg." for title, name in zip(titles, PEOPLE, strict=True)]
    path, name = (
        table(tmp_path_factory.mktemp("finding"), "a.csv", "debate,speaker,text", *rows),
        new_corpus(),
    )
    load(graph, name, [path], LoadOptions(language="nl"))
    return lambda route, **query: client.get(f"/corpora/{name}/{route}", params=query).json()


@pytest.mark.parametrize(
    ("typed", "who"),
    [
        ("Yesildag", 0),
        ("zeeman deniz", 0),
        ("Klaproos Joris", 1),
        ("Klaproos, Joris", 1),
        ("Soren Gruenwald", 2),
    ],
)
def test_a_speaker_is_found_by_the_words_of_their_name(get, typed, who):
    assert [each["name"] for each in get("speakers", name=typed)["items"]] == [PEOPLE[who]]
    assert get(f"speakers/{typed}")["speaker"]["name"] == PEOPLE[who]


def test_nobody_is_guessed(get):
    assert "several speakers" in get("speakers/Joris")["detail"]
    assert get("speakers/Joris Zeeman")["status"] == get("speakers/Klap")["status"] == 404
    assert get("speakers", name="?")["total"] == 0


@pytest.mark.parametrize(("typed", "start"), [("val kabinet", "Debat"), ("top belgie", "Kabinets")])
def test_a_debate_is_found_by_parts_of_its_title(get, typed, start):
    (debate,) = get("debates", title=typed)["items"]
    assert debate["title"].startswith(start)
    assert get(f"debates/{typed}")["debate"] == debate
