"""The rosters written here are made up."""

import datetime as dt
from collections import Counter

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.congress_legislators import FORMAT
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Committee, Membership, Skipped, Term
from tests.support.mutation import mutations

FILES = {
    "people.yaml": b"""\
- id:
    bioguide: A000001
    thomas: '00172'
    govtrack: 902
    icpsr: 901
  name: {first: Ann, middle: Lee, nickname: Annie, last: Alder}
  other_names:
  - {last: Birch, end: '2020-01-01'}
  bio: {gender: F}
  terms:
  - {type: rep, start: '2019-01-03', end: '2021-01-03', state: OH, party: Democrat}
  - type: sen
    start: 2021-01-03
    end: 2027-01-03
    state: OH
    party: Independent
    party_affiliations:
    - {start: '2021-01-03', end: '2022-05-01', party: Democrat}
    - {start: '2022-05-02', end: '2027-01-03', party: Independent}
""",
    "committees.yaml": b"""\
- type: senate
  name: Senate Committee on Harbors
  thomas_id: SSHB
  subcommittees:
  - {name: Silt, thomas_id: '01'}
""",
    "seats.yaml": b"""\
SSHB:
- name: Annie Alder
  party: minority
  rank: 1
  title: Vice Chairman
  bioguide: A000001
SSHB01:
- name: Annie Alder
  title: Chair
  bioguide: A000001
""",
}


@pytest.fixture
def folder(tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)
    return tmp_path


def read(path):
    return list(FORMAT.read(Source.of(path), ReadOptions()))


def test_a_legislator(folder):
    [person] = read(folder / "people.yaml")
    assert (person.name, person.ids) == ("Annie Alder", ("A000001", "901"))
    assert {"Ann Birch", "Ann Lee Alder"} < set(person.other_names)
    assert person.attributes == (("gender", "F"),)
    assert person.terms == (
        Term(dt.date(2019, 1, 3), dt.date(2021, 1, 3), "Democrat", "OH", "House"),
        Term(dt.date(2021, 1, 3), dt.date(2022, 5, 1), "Democrat", "OH", "Senate"),
        Term(dt.date(2022, 5, 2), dt.date(2027, 1, 3), "Independent", "OH", "Senate"),
    )


def test_seats_take_their_congress_and_committee_from_the_files_beside_them(folder):
    seat, skipped = read(folder / "seats.yaml")
    assert (
        [seat.committee]
        == read(folder / "committees.yaml")
        == [Committee("SSHB", "Senate Committee on Harbors")]
    )
    assert (seat.member.id, seat.period, seat.rank, seat.role) == ("A000001", "117", 1, "ranking")
    assert skipped == Skipped("seats on subcommittees")


def test_seats_of_an_unknown_congress_are_refused(folder):
    (folder / "people.yaml").unlink()
    with pytest.raises(InputError, match="which Congress"):
        read(folder / "seats.yaml")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b"'2019-01-03'", b"soon", "entry 1, terms, entry 1, start: "),
        (b"2027-01-03\n", b"2027-13-03\n", "not valid YAML"),
        (b"{gender: F}", b"[" * 300 + b"]" * 300, "nested too deep"),
        (b"{gender: F}", b"[&a [x], *a]", "aliases"),
    ],
)
def test_a_fault_is_named(folder, old, new, message):
    (folder / "people.yaml").write_bytes(FILES["people.yaml"].replace(old, new))
    with pytest.raises(InputError, match=message):
        read(folder / "people.yaml")


def test_other_yaml_is_not_taken_for_a_roster(folder):
    (folder / "social.yaml").write_text("- id:\n    bioguide: A000001\n  social:\n    twitter: alder\n")
    assert {path.name for path in folder.iterdir() if FORMAT.recognises(Source.of(path))} == set(FILES)


@pytest.mark.parametrize("name", FILES)
def test_damage_gives_records_or_an_input_error(folder, name):
    outcomes = set()
    for damaged in mutations(FILES[name], count=80):
        (folder / name).write_bytes(damaged)
        try:
            outcomes.add(type(read(folder / name)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}


@pytest.mark.slow
def test_the_real_files(shared_data):
    folder = shared_data / "us-rosters" / "congress-legislators"
    people = read(folder / "legislators-current.yaml")
    ids = Counter(each for person in people for each in person.ids)
    seats = [
        each for each in read(folder / "committee-membership-current.yaml") if isinstance(each, Membership)
    ]
    assert (len(people), len(ids), max(ids.values())) == (537, 537 + 320, 1)
    assert (len(seats), {seat.period for seat in seats}) == (1329, {"119"})
    assert all(seat.member.id in ids for seat in seats)
    assert {seat.committee for seat in seats} == set(read(folder / "committees-current.yaml"))
    judiciary = Counter(seat.role for seat in seats if seat.committee.id == "SSJU")
    assert (judiciary["chair"], judiciary["ranking"]) == (1, 1)
