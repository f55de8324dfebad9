"""The meeting written here is made up, and so are its people."""

import datetime as dt

import pytest

from mavenrank_loaders.formats.vlos import FORMAT
from mavenrank_loaders.load import load
from mavenrank_loaders.records import Committee, Role
from tests.support.reading import arrows, outcomes_of_damage, records

BERG = ("Tweede Kamerlid", "a1", "Anna", "Anna van den Berg", "Berg van den", "Rood")
OTHER_BERG = ("Tweede Kamerlid", "b2", "Bram", "Bram van den Berg", "Berg van den", "Blauw")
MINISTER_BERG = ("Minister", "c3", "Anna", "Van den Berg", "Berg van den", "")
KOK = ("Tweede Kamerlid", "d4", "Cor", "Kok", "Kok", "Geel")
MOTION = (
    '<draadboekfragment soort="Motie indiening"><tekst><alinea><alineaitem>De Kamer,</alineaitem></alinea>'
    "</tekst></draadboekfragment>"
)


def turn(tag, who, text, *within, chair=False):
    kind, id, given, spoken, sorting, party = who
    label = (
        "De <nadruk type='Vet'>voorzitter</nadruk>:" if chair else f"<nadruk type='Vet'>{spoken}</nadruk>:"
    )
    return f"""<{tag}><spreker soort="{kind}" objectid="{id}"><fractie>{party}</fractie>
<aanhef>Mevrouw</aanhef><verslagnaam>{spoken}</verslagnaam><voornaam>{given}</voornaam>
<achternaam>{sorting}</achternaam></spreker><isvoorzitter>{str(chair).lower()}</isvoorzitter>
<tekst><alinea><alineaitem>{label}</alineaitem><alineaitem>{text}</alineaitem></alinea></tekst>
{"".join(within)}</{tag}>"""


def activity(id, *turns):
    return f"<activiteit><titel>Over {id}</titel><parlisid>{id}</parlisid>{''.join(turns)}</activiteit>"


def report(*activities, published="2024-03-05T18:00:00+01:00", status="Ongecorrigeerd", closed="2024-03-05"):
    return f"""<vlosCoreDocument Timestamp="{published}" status="{status}" xmlns="urn:made-up">
<vergadering objectid="m1" kamer="Tweede Kamer"><datum>2024-03-05T00:00:00</datum>
<sluiting>{closed}T00:00:00</sluiting><commissies>
<commissie type="Volgcommissie"><afkorting>V</afkorting><verslagnaam>Vissen</verslagnaam></commissie>
<commissie type="Voortouwcommissie"><afkorting>D</afkorting><verslagnaam>Dijken</verslagnaam></commissie>
</commissies>{"".join(activities)}</vergadering></vlosCoreDocument>"""


DYKES = activity(
    "dijken",
    turn("woordvoerder", KOK, "Ik open.", turn("interrumpant", BERG, "Mag ik?"), chair=True),
    turn(
        "woordvoerder",
        BERG,
        "Minder CO<nadruk type='Onderschrift'>2</nadruk>.",
        MOTION,
        turn("interrumpant", KOK, "Een vraag.", chair=True),
        turn("interrumpant", OTHER_BERG, "Waarom?"),
    ),
)
FISH = activity("vissen", turn("woordvoerder", KOK, "Meer vis."))
MEETING = report(DYKES, FISH, activity("dijken", turn("woordvoerder", MINISTER_BERG, "Daarom.")))


@pytest.fixture
def saved(tmp_path):
    def save(text, name="report.xml"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def test_a_resumed_debate_is_one_and_holds_spoken_words_alone(saved):
    dykes, _ = records(FORMAT, saved(MEETING))
    assert [speech.text for speech in dykes.speeches] == (
        ["Ik open.", "Mag ik?", "Minder CO2.", "Een vraag.", "Waarom?", "Daarom."]
    )
    assert (dykes.date, dykes.committee) == (dt.date(2024, 3, 5), Committee("D", "Dijken"))
    assert arrows([dykes]) == {("Bram van den Berg", "Anna van den Berg"): 1}


def test_speakers(saved):
    chair, member, *_, minister = records(FORMAT, saved(MEETING))[0].speeches
    assert (chair.role, member.role, minister.role) == (Role.CHAIR, Role.MEMBER, Role.MINISTER)
    assert (member.speaker.surname, member.speaker.party, minister.speaker.party) == (
        "van den Berg",
        "Rood",
        None,
    )
    assert member.speaker.attributes == (("salutation", "Mevrouw"),)


@pytest.mark.parametrize(
    ("state", "status"),
    [
        ({}, "uncorrected"),
        ({"closed": "0001-01-01"}, "uncorrected, unfinished"),
        ({"status": "Gecorrigeerd"}, None),
    ],
)
def test_status(saved, state, status):
    assert records(FORMAT, saved(report(FISH, **state)))[0].status == status


def test_versions_sort_by_the_moment_of_publication(saved):
    summer, winter = (
        records(FORMAT, saved(report(FISH, published=f"2024-10-27T{time}")))[0].version
        for time in ("02:30:00.1234567+02:00", "02:10:00+01:00")
    )
    assert summer < winter


def test_two_ids_are_one_person_and_one_surname_is_two(saved, graph, corpus):
    assert load(graph, corpus, [saved(MEETING)]).speakers == 3


def test_an_earlier_publication_never_replaces_a_later_one(saved, graph, corpus):
    later = saved(report(DYKES, published="2024-03-09T09:00:00+01:00"), "later.xml")
    assert [load(graph, corpus, [path]).speeches for path in (saved(MEETING), later, saved(MEETING))] == [
        7,
        5,
        5,
    ]


def test_damage_gives_records_or_an_input_error(tmp_path):
    assert outcomes_of_damage(FORMAT, MEETING, tmp_path / "report.xml") == {"read", "refused"}


@pytest.mark.parametrize(
    ("files", "speeches", "interruptions"),
    [("f6102bb7", 478, 174), ("16a72e1d", 388, 121), ("be33e3cf", 0, 0), ("*", 2892, 718)],
)
def test_real_counts(shared_data, files, speeches, interruptions):
    debates = [each for path in shared_data.glob(f"nl-vlos/{files}.xml") for each in records(FORMAT, path)]
    assert sum(len(debate.speeches) for debate in debates) == speeches
    assert arrows(debates).total() == interruptions


def test_real_arrows(shared_data):
    debates = records(FORMAT, shared_data / "nl-vlos/f6102bb7.xml")
    fall = arrows(debate for debate in debates if debate.title == "Val van het kabinet")
    assert fall.total() == 174
    assert dict(fall.most_common(3)) == {
        ("Thierry Baudet", "Geert Wilders"): 8,
        ("Henri Bontenbal", "Dilan Yeşilgöz-Zegerius"): 7,
        ("Henri Bontenbal", "Nicolien van Vroonhoven"): 7,
    }
    assert arrows(records(FORMAT, shared_data / "nl-vlos/16a72e1d.xml")).most_common(2) == [
        (("Kati Piri", "Caspar Veldkamp"), 17),
        (("Laurens Dassen", "Caspar Veldkamp"), 15),
    ]


@pytest.mark.parametrize("name", ["3ad601d2.xml", "ce0428cf.xml"])
def test_the_same_report_in_other_bytes_gives_the_same_records(shared_data, name):
    assert records(FORMAT, shared_data / "nl-vlos-revised" / name) == records(
        FORMAT, shared_data / "nl-vlos" / name
    )


def test_a_further_label_in_a_turn_ends_the_speakers_words(tmp_path):
    label = "</alineaitem><alineaitem>De {}<nadruk type='Vet'>{}</nadruk>:</alineaitem><alineaitem>"
    text = f"Ja.{label.format('', 'voorzitter')}Orde.{label.format('heer ', 'Vos')}Nee."
    (tmp_path / "day.xml").write_text(report(activity("vissen", turn("woordvoerder", KOK, text))))
    [debate] = records(FORMAT, tmp_path / "day.xml")
    assert [(each.speaker and each.speaker.name, each.role, each.text) for each in debate.speeches] == [
        ("Cor Kok", Role.MEMBER, "Ja."),
        (None, Role.CHAIR, "Orde."),
        (None, Role.MEMBER, "Nee."),
    ]
