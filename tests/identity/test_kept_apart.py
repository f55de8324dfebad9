"""What must not merge people or split them, and ids that keep their meaning. All people are made up."""

import datetime as dt
import random

import pytest

from mavenrank_loaders.customs.chairs import Voice, voice_of
from mavenrank_loaders.customs.names import likeness, parse_name
from mavenrank_loaders.formats.stewart_woon import FORMAT
from mavenrank_loaders.identity.directory import Directory
from mavenrank_loaders.identity.people import Identity, Register, Sighting
from mavenrank_loaders.identity.speaker_ids import Holder
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Alias, Membership, Person, Printed
from tests.identity.test_who_is_who import DAY, LATER, ids, surname


@pytest.mark.parametrize(
    ("one", "other", "people"),
    [
        ("Bo Rook", "Cy Wren", 2),
        ("Gus Rook", "Michael Rook", 2),
        ("Mark Rook", "Mary Rook", 2),
        ("Rook", "Wren", 2),
        ("Юрий Орлов", "Анна Белова", 2),
        ("Ada Quill", "Ada Plume", 1),
        ("Bill Tern", "William Tern", 1),
        ("Uli Tern", "Ulrich Tern", 1),
        ("Ada Quill", "Mrs. QUILL", 1),
        ("Ada Quill", "The Minister for Roads", 1),
        ("Bo Rook", "Lord Wexby", 1),
        ("Bo Rook", "Rook, Bo (London)", 1),
        ("Юрий Орлов", "Yuri Orlov", 1),
    ],
)
def test_two_names_under_one_id(one, other, people):
    found = ids([], Printed(one, "7"), Printed(other, "7"))
    assert None not in found and len(set(found)) == people


@pytest.mark.parametrize("filler", ["unknown", "not found", "0", "?", "9999"])
def test_a_filler_id_joins_not_even_names_that_might_be_one(filler):
    assert ids([], Printed("Bo Rook", filler), Printed("Bo Wren", filler)) == ["bo-rook", "bo-wren"]


def test_a_slip_in_an_id_leaves_the_words_with_the_one_who_is_named():
    spoken = Printed("Ada Quill", "1"), Printed("Bo Rook", "2"), Printed("Bo Rook", "1")
    assert ids([], *spoken) == ["1", "2", "2"]
    assert ids([], Printed("Ada Quill", "0")) == ["0"]


def test_ids_that_may_be_one_persons_are_not_so_for_two_seats_at_one_time():
    one, other = (Printed("Ada Quill", id, seat=seat, sole_id=False) for id, seat in ("1A", "2B"))
    assert ids([], one, other) == ["1", "2"]


def test_a_roster_that_gives_one_id_to_two_people():
    roster = [Person("Ada Quill", ("7",)), Person("Bo Rook", ("7",))]
    assert ids(roster, Printed("Ada Quill"), Printed("Bo Rook")) == ["ada-quill", "bo-rook"]


def test_a_placeholder_for_a_name_is_somebody_only_with_an_id():
    assert ids([], Printed("Unknown", "5"), Printed("Unknown", "6"), Printed("Unknown")) == ["5", "6", None]


@pytest.mark.parametrize(
    ("names", "people"),
    [
        (["Joe Biden", "Vice President Joe Biden", "Mr. Joe Biden", "Dr. Joe Biden (Minister of Roads)"], 1),
        (["Senator Quill", "QUILL"], 1),
        (["José Oré", "Jose Ore"], 1),
        (["Mr. Alex Marsh", "Mrs. Alex Marsh"], 2),
        (["President Marsh", "Secretary Marsh"], 2),
        (["Minister of Roads", "Deputy Minister of Roads"], 2),
        (["Ministre de la Santé publique", "Vice-ministre de la Santé publique"], 2),
        (["Prime Minister", "Deputy Prime Minister", "Mayor", "Deputy Mayor"], 4),
    ],
)
def test_titles_and_offices(names, people):
    found = ids([], *map(Printed, names))
    assert None not in found and len(set(found)) == people


def test_a_members_surname_may_be_a_word_for_a_crowd():
    assert ids([], surname("Both", party="Red"), Printed("BOTH")) == ["both", None]


def test_a_roster_without_genders_does_not_get_both_mr_and_mrs():
    found = ids([Person("Cora Marsh")], surname("Marsh", title="Mr."), surname("Marsh", title="Mrs."))
    assert found == ["mr-marsh", "mrs-marsh"]


@pytest.mark.parametrize(
    "printed", [("John A. Smith", "John B. Smith"), ("Smith, John Adam", "John Bert Smith")]
)
def test_a_roster_without_middle_names_does_not_get_two_who_differ_in_them(printed):
    first, second = map(Printed, printed)
    plain, full = Person("John Smith", ids=("7",)), Person("John Adam Smith", ids=("7",))
    assert len({"7", None, *ids([plain], first, second)}) == 4
    assert ids([plain], first) == ["7"]
    assert [each == "7" for each in ids([full], first, second)] == [True, False]


def test_a_particle_is_no_middle_name():
    spellings = Printed("Jan P. van Dijk"), Printed("Jan van Dijk")
    assert ids([Person("Jan van Dijk", ids=("7",))], *spellings) == ["7", "7"]


def test_a_limited_alias_is_an_exception_and_two_alike_are_ambiguous():
    general, since = Alias("Lee", "Ann Lee"), Alias("Lee", "Tom Lee", start=LATER)
    assert ids([general, since], (Printed("Lee"), DAY), (Printed("Lee"), LATER)) == ["ann-lee", "tom-lee"]
    assert ids([Alias("Lee", "Ann Lee", start=DAY), since], (Printed("Lee"), LATER)) == [None]


@pytest.mark.parametrize("seed", range(30))
def test_an_id_never_passes_to_another_person_as_more_arrive(seed):
    names = ["Юрий Орлов", "Анна Белова", "李", "王", "a b", "a_b", "a-b", "Lê Hùng", "Lê Hưng", "Red", "Ø"]
    everyone = [Printed(name, party=party) for name in names for party in ("Red", "Blue")]
    random.Random(seed).shuffle(everyone)
    meaning, held = {}, {}
    for count in range(1, len(everyone) + 1):
        sightings = [Sighting(each, days=1) for each in everyone[:count]]
        for _ in range(2):
            before, directory = held, Directory([], sightings, held)
            found = {directory.find(each, None, None).id: each for each in everyone[:count]}
            held = {speaker: Holder(each.name, each.party) for speaker, each in found.items()}
        assert held == before and len(found) == count
        assert all(meaning.setdefault(speaker, each) == each for speaker, each in found.items())


def test_the_register_finds_what_comparing_all_names_finds():
    firsts, lasts = ["", "A.", "Ada", "Ann", "Ada B.", "Mr.", "Bo"], ["Kim", "van Kim", "Ada", "Kim Lee"]
    names = [f"{first} {last}".strip() for first in firsts for last in lasts]
    register, people = Register(), {name: Identity() for name in names}
    for name, person in people.items():
        register.sight(person, Sighting(Printed(name)))
    for name in map(parse_name, names):
        degrees = {person: likeness(name, parse_name(other)) for other, person in people.items()}
        assert register.alike(name) == {person: degree for person, degree in degrees.items() if degree}


@pytest.mark.slow
def test_the_real_roster_of_the_house(shared_data):
    path = shared_data / "more/rosters/house_assignments_103-115-3.xls"
    roster = list(FORMAT.read(Source.of(path), ReadOptions()))
    directory = Directory([each for each in roster if isinstance(each, Person | Membership)], [])

    def member(name, year):
        return directory.find(Printed(name), dt.date(year, 6, 1), "House").id

    assert (member("Peter Deutsch", 2003), member("Theodore Deutch", 2011)) == ("29335", "20959")
    assert (member("Michael Bilirakis", 2005), member("Gus Bilirakis", 2009)) == ("15006", "20758")
    assert (member("Joseph Kennedy", 1997), member("Joseph Kennedy", 2013)) == ("15427", "21335")
    assert directory.people["21554"].best.name == "Donald Beyer"
    assert member("Earl Blumenauer", 2017) == "29588"
    seats = [each for each in roster if isinstance(each, Membership) and each.committee.id == "113"]
    leaders = {each.member.surname: each.role for each in seats if each.period == "115" and each.rank == 1}
    assert leaders == {"Hensarling": "chair", "Waters": "ranking"}


def in_turn(*printed):
    """Each speaks on the day after the one before."""
    return ids([], *((each, DAY + dt.timedelta(days=at)) for at, each in enumerate(printed)))


@pytest.mark.parametrize(
    ("one", "other"),
    [("John Smith", "John Brown"), ("Mario Rossi", "Maria Rossi"), ("Kim Min-su", "Kim Ji-ho")],
)
def test_alike_names_under_one_id_are_two_people_where_the_records_show_it(one, other):
    red, blue = Printed(one, "7", party="Red"), Printed(other, "7", party="Blue")
    assert len(set(ids([], red, blue))) == len(set(in_turn(red, blue, red, blue))) == 2
    assert in_turn(red, red, blue, blue) == ["7"] * 4
    man, woman = (
        Printed(name, "7", attributes=(("gender", gender),)) for name, gender in [(one, "M"), (other, "F")]
    )
    assert len(set(in_turn(man, woman))) == 2


def test_one_name_under_one_id_stays_one_person_with_two_parties_in_a_day():
    assert (
        ids([], Printed("Ada Quill", "7", party="Red"), Printed("Ada Quill", "7", party="Blue")) == ["7"] * 2
    )


@pytest.mark.parametrize(
    ("column", "values", "people"),
    [
        ("seat", "AL MI AL MI", 2),
        ("party", "Red Blue Red Blue", 2),
        ("party", "Red Blue Blue Red", 1),
        ("party", "Red Red Blue Blue", 1),
        ("party", "Red Independent Red Independent", 1),
        ("party", "Lab Labour Lab Labour", 1),
    ],
)
def test_namesakes_who_never_speak_on_one_day(column, values, people):
    found = in_turn(*(Printed("Mike Rook", **{column: each}) for each in values.split()))
    assert None not in found and len(set(found)) == people


@pytest.mark.parametrize(
    "printed",
    ["Dip. Ada Quill", "On. Ada Quill", "Posłanka Ada Quill", "Senadora Ada Quill", "Sra. Ada Quill",
     "Ada Quill:", "Ada Quill (she/her)", "Ada Quill [via Zoom]", "Dr Ada Quill PhD"],
)  # fmt: skip
def test_what_stands_around_a_name_splits_nobody(printed):
    assert ids([], Printed("Ada Quill"), Printed(printed)) == ["ada-quill"] * 2


def test_a_bare_surname_beside_a_mr_and_a_mrs_may_be_either_of_the_roster():
    roster = [Person(name, attributes=(("sex", sex),)) for name, sex in [("Ann Lee", "F"), ("Tom Lee", "M")]]
    directory = Directory(roster, [Sighting(Printed(each)) for each in ("Lee", "Mr Lee", "Mrs Lee")])
    assert {each.id for each in directory.candidates(Printed("Lee"), DAY, None)} == {"ann-lee", "tom-lee"}


@pytest.mark.parametrize(
    "crowd",
    [
        "Zuruf von der SPD",
        "Plusieurs députés du groupe RN",
        "Vozes do PS",
        "A voice from the gallery",
        "N.N.",
    ],
)
def test_a_crowd_is_nobody_wherever_it_sits(crowd):
    assert ids([], Printed(crowd)) == [None]


def test_an_english_title_before_another_languages_word_for_the_chair_names_a_member():
    names = "Mr. Talman", "Ms Başkan", "Herr talman", "Mr. Speaker"
    assert [voice_of(each) for each in names] == [None, None, Voice.CHAIR, Voice.CHAIR]


def test_an_alias_of_an_alias_leads_to_the_same_person():
    spoken = Printed("Bob"), Printed("Bob Holt"), Printed("Robert Holt")
    assert ids([Alias("Bob", "Bob Holt"), Alias("Bob Holt", "Robert Holt")], *spoken) == ["robert-holt"] * 3
    swapped = [Alias("Robert Holt", "Bob Holt"), Alias("Bob Holt", "Robert Holt")]
    assert ids(swapped, *spoken[1:]) == ["robert-holt", "bob-holt"]
