"""The sitting written here is made up, and so are its people."""

import datetime as dt

import pytest

from mavenrank_loaders.formats.handelingen import FORMAT
from mavenrank_loaders.load import load
from mavenrank_loaders.records import Role
from tests.support.reading import arrows, outcomes_of_damage, records

DAY = dt.date(2024, 3, 5)


def turn(prefix, name, party="", new="nee", text="Woorden.", after=""):
    party = party and f"(<politiek>{party}</politiek>)"
    return f"""<spreekbeurt nieuw="{new}"><spreker><voorvoegsels>{prefix}</voorvoegsels>
<naam><achternaam>{name}</achternaam></naam>{party}:</spreker>
<tekst><al-groep><al>{text}</al></al-groep>{after}</tekst></spreekbeurt>"""


def item(number, *turns, title="Dijken", before="", sitting=60):
    return f"""<officiele-publicatie><metadata>
<meta content="https://example.org/h-tk-20232024-{sitting}-{number}/metadata.xml"/></metadata>
<handelingen>{before}<agendapunt><item-titel>{title}</item-titel>{"".join(turns)}</agendapunt>
</handelingen></officiele-publicatie>"""


CHAIR = turn("De", "voorzitter")
OPENING = item(
    1,
    "<tekst><al>Aanwezig zijn 3 leden der Kamer, te weten:</al><al>Kok, Anna Vos en Bram Vos,</al></tekst>",
    CHAIR,
    title="Opening",
    before="<vergadering><vergaderdatum>Dinsdag 5 maart 2024</vergaderdatum></vergadering>",
)
DYKES = item(
    2,
    CHAIR,
    turn("Mevrouw", "Anna Vos", "Rood", "ja", "Hogere dijken.", "<motie><al>De Kamer,</al></motie>"),
    CHAIR,
    turn("De heer", "Bram Vos", "Blauw"),
    turn("Mevrouw", "Anna Vos", "Rood"),
    turn("Minister", "Kok", new="ja"),
)


@pytest.fixture
def saved(tmp_path):
    def save(text, name="item.xml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def test_turns(saved):
    (debate,) = records(FORMAT, saved(DYKES))
    assert arrows([debate]) == {("Bram Vos", "Anna Vos"): 1}
    assert debate.speeches[1].text == "Hogere dijken."
    assert (debate.speeches[0].role, debate.speeches[-1].role) == (Role.CHAIR, Role.MINISTER)


def test_only_its_own_sittings_first_item_gives_the_date(saved):
    saved(OPENING.replace("-60-1", "-61-1"), "other.xml")
    saved(OPENING[:-20], "cut-off.xml")
    assert records(FORMAT, saved(DYKES))[0].date is None
    saved(OPENING, "renamed.xml")
    assert records(FORMAT, saved(DYKES))[0].date == DAY


def test_an_undated_copy_never_replaces_a_dated_one(saved, graph, corpus, cypher, tmp_path):
    saved(OPENING, "sitting/1.xml"), saved(DYKES, "sitting/2.xml")
    dates = []
    for path in (saved(DYKES), tmp_path / "sitting", saved(DYKES)):
        load(graph, corpus, [path])
        query = "MATCH (d:Debate {corpus: $corpus, title: 'Dijken'}) RETURN toString(d.date) AS date"
        dates += [row["date"] for row in cypher(query, corpus=corpus)]
    assert dates == [None, "2024-03-05", "2024-03-05"]


def test_a_resumed_debate_is_one_and_namesakes_stay_apart(saved, graph, corpus, tmp_path):
    saved(OPENING, "1.xml"), saved(DYKES, "2.xml")
    saved(item(10, CHAIR, turn("Mevrouw", "Anna Vos", "Rood", "ja")), "10.xml")
    saved(item(3, CHAIR, turn("De heer", "Kok", "Geel", "ja"), title="Vissen"), "3.xml")
    report = load(graph, corpus, [tmp_path])
    # Anna Vos, Bram Vos, the minister Kok and the member Kok: one document each.
    assert (report.speakers, report.documents) == (4, 4)


@pytest.mark.parametrize("text", [OPENING, DYKES], ids=["opening", "debate"])
def test_damage_gives_records_or_an_input_error(tmp_path, text):
    assert outcomes_of_damage(FORMAT, text, tmp_path / "item.xml") == {"read", "refused"}


def test_real_sitting(shared_data):
    debates = [each for path in shared_data.glob("nl-handelingen/*") for each in records(FORMAT, path)]
    assert (sum(len(debate.speeches) for debate in debates), arrows(debates).total()) == (699, 140)
    assert {debate.date for debate in debates} == {dt.date(2021, 9, 7)}
    (eighth,) = records(FORMAT, shared_data / "nl-handelingen/h-tk-20202021-102-8.xml")
    found = arrows([eighth])
    assert (len(eighth.speeches), found.total()) == (305, 104)
    assert [found["Wilders", "Kaag"], found["Wilders", "Rutte"], found["Segers", "Kaag"]] == [7, 6, 6]


def test_a_footnote_is_not_the_speakers(tmp_path):
    text = "Dijken<noot><noot.nr>1</noot.nr><noot.al>Zie de bijlage.</noot.al></noot> zijn hoog."
    (path := tmp_path / "item.xml").write_text(item(2, turn("De heer", "Kok", "Rood", "ja", text)))
    assert records(FORMAT, path)[0].speeches[0].text == "Dijken zijn hoog."
