"""Sides and colours, from ParlaMint's relations and from the user's table."""

import datetime as dt

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import PartyEntry
from mavenrank_loaders.registry import format_of


def entries(tmp_path, text):
    (path := tmp_path / "parties.csv").write_text(text, encoding="utf-8")
    source = Source.of(path)
    return [each for each in format_of(source).read(source, ReadOptions()) if isinstance(each, PartyEntry)]


def colours(cli, corpus):
    return {party["name"]: party["colour"] for party in cli.json("parties", "--corpus", corpus)["items"]}


def test_a_table_gives_sides_and_colours_as_people_write_them(tmp_path):
    text = "Party;Side;From;To;Color\nRed;coalition;2020;2021;#F00\nBlue;OPPOSITION;;;Navy\nGrey;;;;aabbcc\n"
    assert entries(tmp_path, text) == [
        PartyEntry("Red", "Government", dt.date(2020, 1, 1), dt.date(2021, 12, 31)),
        PartyEntry("Red", colour="#ff0000"),
        PartyEntry("Blue", "Opposition"),
        PartyEntry("Blue", colour="#000080"),
        PartyEntry("Grey", colour="#aabbcc"),
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("party,side\nRed,left\n", "government or opposition"),
        ('party,colour\nRed,"red; x:url(y)"\n', "a colour such as"),
        ("party,side\n,government\nRed,opposition\n", "names no party"),
    ],
)
def test_a_wrong_cell_is_named(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        entries(tmp_path, text)


def test_austrias_parties_have_their_colours_until_the_user_sets_one(
    cli, corpus, austrian_sittings, tmp_path
):
    cli.json("load", austrian_sittings(2), "--corpus", corpus)
    customary = colours(cli, corpus)
    assert (customary["FPÖ"], customary["ÖVP"], customary["SPÖ"]) == ("#0056a2", "#63c3d0", "#ce000c")
    (table := tmp_path / "colours.csv").write_text("party,colour\növp,black\n", encoding="utf-8")
    cli.json("load", table, "--corpus", corpus)
    assert colours(cli, corpus) == customary | {"ÖVP": "#000000"}
