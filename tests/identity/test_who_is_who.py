"""All people here are made up."""

import datetime as dt
import random

import pytest

from mavenrank_loaders.customs.names import Likeness, likeness, parse_name, same_party
from mavenrank_loaders.identity.directory import Directory
from mavenrank_loaders.identity.people import Sighting, day_bit
from mavenrank_loaders.records import Alias, Committee, Membership, Person, Printed, Term

DAY = dt.date(2020, 3, 2)
LATER = dt.date(2023, 5, 4)


def surname(name, **more):
    return Printed(name, surname=name, **more)


def senator(number, given, name, seat, start=None, end=None, party=None):
    return Person(f"{given} {name}", (number,), name, given, terms=(Term(start, end, party, seat, "Senate"),))


def ids(roster, *spoken, chamber=None):
    """Each of `spoken` is a Printed, or a Printed and a date."""
    pairs = [each if isinstance(each, tuple) else (each, DAY) for each in spoken]
    days = {}
    for printed, date in pairs:
        days[printed] = days.get(printed, 0) | day_bit(date)
    directory = Directory(roster, [Sighting(printed, chamber, when, DAY) for printed, when in days.items()])
    return [(found := directory.find(printed, date, chamber)) and found.id for printed, date in pairs]


@pytest.mark.parametrize(
    ("one", "other", "degree"),
    [
        ("Ada Brill", "BRILL, Ada", Likeness.FULL),
        ("José Oré", "Jose Ore", Likeness.FULL),
        ("Dr. Ada M. Brill", "Ada Brill", Likeness.FULL),
        ("A. Brill", "Ada Brill", Likeness.PARTIAL),
        ("Mr. Brill", "Ada Brill", Likeness.PARTIAL),
        ("Paul Brill", "Paula Brill", Likeness.NONE),
        ("Ada M. Brill", "Ada K. Brill", Likeness.NONE),
        ("Jan van Loof", "Jan Loof", Likeness.NONE),
        ("Tom Brill Jr.", "Tom Brill Sr.", Likeness.NONE),
    ],
)
def test_likeness_of_names(one, other, degree):
    assert (
        likeness(parse_name(one), parse_name(other)) is likeness(parse_name(other), parse_name(one)) is degree
    )


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("Lab", "Labour", True),
        ("D", "Democrat", True),
        ("SNP", "Scottish National Party", True),
        ("SP", "SGP", False),
        ("Party A", "Party B", False),
        ("Democrat", "Republican", False),
    ],
)
def test_spellings_of_a_party(one, other, same):
    assert same_party(one, other) is same


def test_the_date_tells_a_father_from_the_son_who_took_his_seat():
    roster = [senator("1", "Jon", "Ware", "RI", end=DAY), senator("2", "Lin", "Ware", "RI", start=LATER)]
    ware = surname("Ware", seat="RI")
    assert ids(roster, (ware, DAY), (ware, LATER)) == ["1", "2"]


def test_the_seat_tells_namesakes_apart_and_without_it_nobody_is_credited():
    roster = [senator("1", "Bo", "Holt", "NH"), senator("2", "Gil", "Holt", "OR")]
    assert ids(roster, surname("Holt", seat="OR"), surname("Holt")) == ["2", None]


def test_a_surname_is_not_the_roster_s_only_bearer_if_party_or_chamber_differ():
    roster = [senator("1", "Bo", "Holt", "NH", party="Blue")]
    assert ids(roster, surname("Holt", party="Green")) != ["1"]
    assert ids(roster, surname("Holt"), chamber="House") != ["1"]
    assert ids(roster, surname("Holt"), chamber="senate") == ["1"]


def test_an_id_outranks_a_name():
    roster = [senator("1", "Bo", "Holt", "NH"), senator("2", "Gil", "Holt", "OR")]
    assert ids(roster, surname("Holt", id="2", seat="NH"), Printed("Buddy Holt", id="1")) == ["2", "1"]
    # But not a name that is clearly someone else's.
    assert ids(roster, Printed("Bo Holt", id="2")) == ["1"]


def test_another_system_s_id_joins_the_roster_only_by_seat_and_date():
    roster = [senator("1", "Bo", "Holt", "NH", start=DAY), senator("2", "Gil", "Holt", "OR", start=LATER)]
    spoken = [
        surname("Holt", id="H1", seat="NH"),
        surname("Holt", id="H2", seat="OR"),
        Printed("Bo Holt", "H3"),
    ]
    assert ids(roster, *spoken) == ["1", "H2", "H3"]


def test_two_ids_are_two_people_unless_the_format_reuses_people():
    assert ids([], Printed("Ada Brill", "7"), Printed("Ada Brill", "8")) == ["7", "8"]
    loose = [Printed("Ada Brill", each, "Brill", "Ada", sole_id=False) for each in "87"]
    assert ids([], *loose) == ["7", "7"]


def test_a_name_without_an_id_joins_the_one_with_it():
    known = Printed("Ada Brill", "7", "Brill", "Ada", "Green")
    assert ids([], (known, LATER), surname("Brill", party="Green"), Printed("Ada Brill")) == ["7"] * 3


def test_a_bare_surname_of_another_year_joins_nobody_without_more_evidence():
    known = Printed("Ada Brill", "7", "Brill", "Ada", "Green")
    assert ids([], (known, LATER), surname("Brill")) == ["7", "brill"]


def test_one_surname_in_two_parties_is_two_people():
    found = ids(
        [],
        surname("Loof", party="Red"),
        (surname("Loof", party="Blue"), LATER),
        surname("Loof", party="Blue"),
    )
    assert found == ["loof-red", "loof-blue", "loof-blue"]


def test_a_full_name_may_change_party_but_not_have_two_on_one_day():
    red, blue = Printed("Ada Brill", party="Red"), Printed("Ada Brill", party="Blue")
    assert ids([], (red, DAY), (blue, LATER)) == ["ada-brill"] * 2
    assert ids([], red, blue) == ["ada-brill-red", "ada-brill-blue"]


def test_titles_and_punctuation_keep_strangers_apart():
    found = ids([], *map(Printed, ["Mr Lee", "Mrs Lee", "a_b", "a-b", "李", "王"]))
    assert len(set(found)) == 6


def test_namesakes_in_a_roster_without_ids_stay_two():
    roster = [Person("Ada Brill", terms=(Term(party=party),)) for party in ("Red", "Blue")]
    red, blue = Printed("Ada Brill", party="Red"), Printed("Ada Brill", party="Blue")
    assert ids(roster, red, blue, Printed("Ada Brill")) == ["ada-brill-red", "ada-brill-blue", None]


def test_a_committee_table_names_the_same_people_as_the_speeches():
    seat = Membership(Printed("Brill, Ada", id="7"), Committee("c", "Roads"))
    assert ids([seat], Printed("Ada Brill")) == ["7"]


def test_an_alias_settles_an_ambiguous_name_within_its_bounds():
    roster = [senator("1", "Bo", "Holt", "NH"), senator("2", "Gil", "Holt", "OR")]
    roster += [Alias("holt", "1", end=DAY), Alias("Gilly", "Gil Holt")]
    holt = surname("Holt")
    assert ids(roster, (holt, DAY), (holt, LATER), Printed("Gilly")) == ["1", None, "2"]


def test_an_alias_joins_two_spellings_without_any_roster():
    assert (
        ids([Alias("Bob Holt", "Robert Holt")], Printed("Bob Holt"), Printed("Robert Holt"))
        == ["robert-holt"] * 2
    )


@pytest.mark.parametrize("seed", range(40))
def test_the_order_of_the_input_never_matters_and_no_one_gets_another_s_surname(seed):
    chance = random.Random(seed)

    def printed():
        last, given = chance.choice(["Holt", "Loof", "Van Loof"]), chance.choice([None, "A.", "Ada", "Bo"])
        number = chance.choice([None, None, f"{last[0]}{given}"])
        party = chance.choice([None, "Red", "Blue"])
        return Printed(
            f"{given or ''} {last}".strip(), number, last, given, party, sole_id=chance.random() < 0.5
        )

    spoken = [(printed(), chance.choice([DAY, LATER])) for _ in range(12)]
    roster = [Person(each.name, (), each.surname, each.given) for each in (printed() for _ in range(3))]
    expected = dict(zip(spoken, ids(roster, *spoken), strict=True))
    chance.shuffle(spoken)
    chance.shuffle(roster)
    assert dict(zip(spoken, ids(roster, *spoken), strict=True)) == expected
    surnames = {(found, who.surname) for (who, _), found in expected.items() if found}
    assert len(surnames) == len({found for found, _ in surnames})
