"""The Bundestag's list of members. Its people are made up, but for those of the real copies."""

import datetime as dt
import zipfile
from collections import Counter

import pytest

from mavenrank.corpus import Corpus
from mavenrank_loaders.customs.german import SPELLINGS
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.bundestag_members import FORMAT
from mavenrank_loaders.identity.directory import Directory
from mavenrank_loaders.identity.people import Sighting, day_bit
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Membership, Person, Printed, Term
from tests.support.members import FDP, institution, member, members_xml, members_zip, term


def read(tmp_path, *members, kind=Person, **options):
    (path := tmp_path / "list.xml").write_text(members_xml(*members), encoding="utf-8")
    assert FORMAT.recognises(Source.of(path))
    return [each for each in FORMAT.read(Source.of(path), ReadOptions(**options)) if isinstance(each, kind)]


def test_a_group_lasts_as_long_as_its_term_and_is_spelt_as_in_the_records(tmp_path):
    served = term(institution("Fraktion DIE LINKE.", "", ""), end="25.03.2025")
    [ada] = read(tmp_path, member("1", "Ada Quill", served, party="CSU"))
    assert ada.terms == (
        Term(dt.date(2021, 10, 26), dt.date(2025, 3, 25), "Die Linke"),
        Term(party="CDU/CSU"),
    )


def test_private_matters_are_read_only_if_named(tmp_path):
    [ada] = read(tmp_path, member("1", "Ada Quill"))
    assert ada.attributes == (("birth_year", "1970"), ("gender", "F"))
    assert not any(word in repr(ada) for word in ("verwitwet", "mondgläubig", "Lotsin", "Hafen", "1970, 3"))
    [ada] = read(tmp_path, member("1", "Ada Quill"), attributes=("Occupation",))
    assert dict(ada.attributes) == {"birth_year": "1970", "gender": "F", "occupation": "Lotsin"}


@pytest.mark.parametrize(
    ("faulty", "problem"),
    [
        (member("", "Bo Rook"), "has no <ID>"),
        (member("two", "Bo Rook"), "not a number"),
        (member("1", "Bo Rook"), "listed twice"),
        (member("2", "Bo Rook").replace("Rook", ""), "has no <NACHNAME>"),
        (member("2", "Bo Rook", term(start="31.02.2021")), "not a date"),
        (member("2", "Bo Rook", term(start="")), "has no <MDBWP_VON>"),
        (member("2", "Bo Rook", term(institution(FDP, end="01.01.2020"))), "before the start"),
        (member("2", "Bo Rook").replace("</NAMEN>", ""), "not well-formed"),
    ],
    ids=lambda value: value[:20],
)
def test_a_malformed_list_is_refused_with_its_place(tmp_path, faulty, problem):
    with pytest.raises(InputError, match=problem) as refusal:
        read(tmp_path, member("1", "Ada Quill"), faulty)
    assert "line 4" in str(refusal.value)


def test_a_guest_is_not_taken_for_a_namesake_who_left_long_ago(tmp_path):
    people = read(tmp_path, member("1", "Ada Quill", term(number=1, start="07.09.1949", end="07.09.1953")))
    guest, day = Printed("Ada Quill", "999990001", sole_id=False), dt.date(2022, 1, 1)
    found = Directory(people, [Sighting(guest, None, day_bit(day), day, 1)]).find(guest, day, None)
    assert (found.id, found.party) == ("999990001", None)


@pytest.mark.parametrize("order", [1, -1], ids=["the earlier first", "the later first"])
def test_the_later_copy_stands_in_either_order(graph, settings, corpus, tmp_path, order):
    rows = "".join(f"{day},Fähren,1,Ada Quill,minister,Sie fahren.\n" for day in ("2022-01-01", "2025-01-01"))
    (tmp_path / "reden.csv").write_text("date,debate,speaker_id,speaker,role,text\n" + rows, encoding="utf-8")
    left = term(institution(FDP, end="07.11.2024"), institution("Fraktionslos", "08.11.2024"))
    earlier = members_zip(tmp_path / "2023", member("1", "Ada Quill"))
    later = members_zip(tmp_path / "2025", member("1", "Ada Plume", left), version=1_760_000_000)
    house = Corpus(graph, corpus, settings, warn=False)
    first, second = [earlier, later][::order]
    house.load(tmp_path / "reden.csv", first)
    house.load(second)
    speeches = house.table("speeches").sort_values("date")
    assert speeches[["speaker", "party"]].values.tolist() == [
        ["Ada Quill", "FDP"],
        ["Ada Quill", "fraktionslos"],
    ]
    with pytest.raises(InputError, match="line 3"):
        house.load(members_zip(tmp_path / "2025", member("1", "Ada Plume", born="gestern")))
    assert house.table("speeches").sort_values("date").equals(speeches)


def test_a_later_copy_leaves_the_seats_and_posts_of_an_earlier_term(graph, settings, corpus, tmp_path):
    def copy(end, *, with_seats):
        seat = institution("Fährausschuss", kind="Ausschuss", role="Vorsitzende", held=("01.01.2023", ""))
        post = institution("Fähramt", "08.12.2021", kind="Ministerium", role="Staatsministerin")
        leads = institution(FDP, role="Vorsitzende", held=("26.10.2021", "31.12.2022"))
        before = term(number=19, start="24.10.2017", end="26.10.2021")
        later = [term(number=21, start=end)] if end else []
        held = {
            "Ada Quill": [seat] * with_seats,
            "Bo Rook": [post] * with_seats,
            "Cy Wren": [leads],
            "Di Pell": [],
        }
        return [
            member(number, name, before, term(*own, end=end), *later)
            for number, (name, own) in enumerate(held.items(), 1)
        ]

    names = ["Ada Quill", "Bo Rook", "Cy Wren", "Di Pell"]
    days = [("2022-06-01", 20), ("2023-06-01", 20), ("2025-06-01", 21)]
    rows = [f"{day},{period},Fähren,Fähren,{name},Die Fähre fährt." for day, period in days for name in names]
    (tmp_path / "reden.csv").write_text("\n".join(["date,period,debate,topic,speaker,text", *rows]), "utf-8")
    house = Corpus(graph, corpus, settings, warn=False)
    report = house.load(tmp_path / "reden.csv", members_zip(tmp_path, *copy("", with_seats=True)))
    assert report.skipped == []
    house.load(members_zip(tmp_path, *copy("25.03.2025", with_seats=False), version=1_760_000_000))
    house.analyze(topics="given")

    def backbenchers(**when):
        answer = house.top("Fähren", office="backbench", **when)
        return sorted(each.speaker.name for each in answer.items), any(
            "no roster" in each for each in answer.notes
        )

    assert backbenchers(period="20") == (["Di Pell"], False)
    assert backbenchers(since="2022-01-01", until="2022-12-31")[0] == ["Ada Quill", "Di Pell"]
    assert backbenchers(since="2023-01-01", until="2023-12-31")[0] == ["Cy Wren", "Di Pell"]
    assert backbenchers(period="21") == (names, True)
    bo = house.profile("Bo Rook").speaker
    assert [bo.attributes.get(name) for name in ("seniority", "terms_served", "government_post")] == [
        "7",
        "3",
        None,
    ]
    assert [each.value for each in bo.dated_attributes["seniority"]] == ["7", "6", "5", "4"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("copy", "members", "seats"), [("2024-08", 767, (2431, 27, 159, 55)), ("2025-09", 772, (0, 0, 0, 0))]
)
def test_the_real_copies_have_the_records_parties(shared_data, tmp_path, copy, members, seats):
    with zipfile.ZipFile(shared_data / f"de-rosters/MdB-Stammdaten-{copy}.zip") as archive:
        archive.extractall(tmp_path)
    records = list(FORMAT.read(Source.of(tmp_path / "MDB_STAMMDATEN.XML"), ReadOptions()))
    first, last = dt.date(2021, 10, 26), dt.date(2025, 3, 24)
    served = {
        person: parties
        for person in records
        if isinstance(person, Person)
        if (parties := {each.party for each in person.terms if each.start and first <= each.start <= last})
    }
    assert len(served) == members
    roles = Counter(each.role for each in records if isinstance(each, Membership) and each.period == "20")
    posts = [each for person in served for each in person.facts if each.start and first <= each.start <= last]
    governing = sum(each.name == "government_post" for each in posts)
    assert (roles.total(), roles["chair"], roles["spokesperson"], governing) == seats
    assert set().union(*served.values()) - {None} <= SPELLINGS.keys()
    assert [parties for person, parties in served.items() if person.name == "Christian Lindner"] == [{"FDP"}]
