"""How heckles are stored. The records are made up."""

import datetime as dt

import pytest

from mavenrank_loaders.cleaning.heckles import read_note
from mavenrank_loaders.identity.directory import Directory
from mavenrank_loaders.identity.hecklers import Hecklers
from mavenrank_loaders.identity.people import Sighting
from mavenrank_loaders.identity.summaries import heckler_of
from mavenrank_loaders.load import LoadOptions, load, unload
from mavenrank_loaders.records import Person, Printed, Term
from mavenrank_loaders.write.drop import drop
from tests.support.bundestag import BERG, ROOK, SITTING, item, note, p, record, speech
from tests.support.snapshot import snapshot

HECKLES = """MATCH (heckle:Heckle {corpus: $corpus}) OPTIONAL MATCH (heckle)-[:DURING]->(speech)
OPTIONAL MATCH (who)-[:MADE]->(heckle)
RETURN who.name AS who, heckle.party AS party, heckle.text AS text, speech.source_id AS during,
  heckle.at_speaker AS at_speaker ORDER BY speech.position, heckle.position"""
SUMS = """MATCH (source:Speaker {corpus: $corpus})-[sum:HECKLED]->(target)
RETURN source.name AS source, target.name AS target, sum.count AS count"""


@pytest.fixture
def loaded(graph, corpus, tmp_path):
    def loading(text, **options):
        (tmp_path / "sitting.xml").write_text(text)
        return load(graph, corpus, [tmp_path / "sitting.xml"], LoadOptions(**options))

    return loading


@pytest.fixture
def rows(cypher, corpus):
    return lambda query: [tuple(row.values()) for row in cypher(query, corpus=corpus)]


def test_heckles_are_stored_with_who_made_them_and_during_which_speech(loaded, rows):
    assert loaded(SITTING, dry_run=True).heckles == 9
    report = loaded(SITTING)
    assert (report.heckles, report.speakers, report.speeches) == (9, 6, 11)
    assert rows(HECKLES) == [
        ("Bo Rook", "AfD", "Alles Betrug!", "ID1", True),
        ("Cy Wren", "Die Linke", "Ruhe!", "ID1", False),
        (None, "Die Linke", "Wann denn?", "ID1", True),
        ("Bo Rook", "AfD", "", "ID1", True),
        ("Flo Still", "FDP", "Zu teuer!", "ID1", True),
        ("Bo Rook", "AfD", "Endlich!", "ID1-2", False),
        ("Bo Rook", "AfD", "Schulden sind Betrug!", "ID2", True),
        ("Di Finch", "Government", "Ach was!", "ID3", True),
        ("Anna Berg", "SPD", "Sehr gut!", "ID4", True),
    ]
    assert sorted(rows(SUMS)) == [
        ("Anna Berg", "Ed Tal", 1),
        ("Bo Rook", "Anna Berg", 2),
        ("Bo Rook", "Di Finch", 1),
        ("Di Finch", "Bo Rook", 1),
        ("Flo Still", "Anna Berg", 1),
    ]
    assert not loaded(SITTING).changed


def test_a_correction_updates_heckles_in_place_and_removes_the_rest(loaded, rows):
    loaded(SITTING)
    rows("MATCH (heckle:Heckle {corpus: $corpus, text: 'Alles Betrug!'}) SET heckle.coded = 'rude'")
    loaded(record(item("Tagesordnungspunkt 1", speech("ID1", BERG, p("Ja."), note("Cy Wren [FDP]: Nie!")))))
    assert rows(HECKLES) == [("Cy Wren", "FDP", "Nie!", "ID1", True)]
    assert rows(SUMS) == [("Cy Wren", "Anna Berg", 1)]
    assert rows("MATCH (heckle:Heckle {corpus: $corpus}) RETURN heckle.coded") == [("rude",)]
    assert not rows("MATCH (gone:Speaker {corpus: $corpus, name: 'Flo Still'}) RETURN gone")


def test_a_transaction_repeated_after_its_commit_doubles_nothing(loaded, graph, cypher, corpus, monkeypatch):
    versions = SITTING, SITTING.replace("Alles Betrug!", "Alles Unfug!")
    once = [loaded(text) and snapshot(cypher, corpus) for text in versions]
    drop(graph, corpus)
    transact = graph.transact
    monkeypatch.setattr(graph, "transact", lambda steps: [transact(steps), transact(steps)][1])
    assert [loaded(text) and snapshot(cypher, corpus) for text in versions] == once
    assert once[0] != once[1]


def test_a_withdrawn_debate_and_a_dropped_corpus_take_their_heckles_along(graph, corpus, loaded, rows):
    loaded(SITTING.replace("</tagesordnungspunkt>", p("Der Rest folgt.", "Ende") + "</tagesordnungspunkt>"))
    assert loaded(record()).heckles == 0
    assert not rows(HECKLES) + rows(SUMS)
    loaded(SITTING)
    drop(graph, corpus)
    assert not rows(HECKLES)


def test_a_surname_that_fits_two_members_goes_to_the_party_alone(loaded, rows):
    twins = [speech("ID2", ("11000008", "Ulf", "Rook", "AfD"), p("Ja.")), speech("ID3", ROOK, p("Ja."))]
    shouts = note("Abg. Rook [AfD]: Eins! – Abg. Rook: Zwei! – Abg. Bo Rook: Drei!")
    answered = speech("ID4", ROOK, p("Ja."), note("Abg. Berg: Vier!"))
    loaded(record(item("Zusatzpunkt 1", speech("ID1", BERG, p("Ja."), shouts), *twins, answered)))
    assert [row[:3] for row in rows(HECKLES)] == [
        (None, "AfD", "Eins!"),
        (None, None, "Zwei!"),
        ("Bo Rook", "AfD", "Drei!"),
        ("Anna Berg", "SPD", "Vier!"),
    ]


def test_a_name_in_a_heckle_never_changes_who_gave_a_speech(loaded, rows):
    def sitting(*notes):
        return record(item("Zusatzpunkt 1", speech("ID1", ("", "", "Berg", "SPD"), p("Ja."), *notes)))

    gave = "MATCH (who:Speaker {corpus: $corpus})-[:GAVE]->(speech) RETURN who.id, who.name, speech.id"
    loaded(sitting())
    before = sorted(rows(gave))
    loaded(sitting(note("Anna Berg [AfD]: Nein! – Ulf Berg [FDP]: Doch! – Eva Stein [FDP]: Ach!")))
    assert sorted(rows(gave)) == before


def test_a_surname_is_told_apart_by_its_accents_and_by_who_has_a_seat():
    day = dt.date(2024, 3, 5)
    seat = (Term(dt.date(2020, 1, 1), party="FPÖ"),)
    roster = [
        Person("Jan Höfer", ("1",), "Höfer", "Jan", terms=seat),
        Person("Max Hofer", ("2",), "Hofer", "Max", terms=seat),
        Person("Udo Rauh", ("3",), "Rauh", "Udo", terms=seat),
        Person("Ulf Rauh", ("4",), "Rauh", "Ulf"),
    ]
    note = "Abg. Höfer: A! – Abg. Hofer: B! – Abg. Rauh: C! – Bundesminister Rauh: D!"
    hecklers = Hecklers(Directory(roster, []), [])
    found = [hecklers.find(heckler_of(each), day, None).id for each in read_note(note, "de").heckles]
    assert found == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("printed", "is_meant"),
    [
        ("Stefan Brandtner [SPD]", True),
        ("Stefan Brandenr [SPD]", True),
        ("Steffan Brandner [SPD]", True),
        ("Stefan Brandtner [FDP]", False),
        ("Stefana Brandner [SPD]", False),
        ("Stefan Brandt [SPD]", False),
    ],
)
def test_a_heckler_whose_name_has_a_slip_is_the_member_of_that_party(printed, is_meant):
    hecklers = Hecklers(Directory([], [Sighting(Printed("Stefan Brandner", "1", party="SPD"))]), [])
    [heckle] = read_note(f"{printed}: Nein!", "de").heckles
    assert (hecklers.find(heckler_of(heckle), dt.date(2024, 3, 5), None).id == "1") == is_meant


def test_a_table_gives_the_heckles_in_its_cells(graph, corpus, tmp_path, rows):
    (tmp_path / "day.csv").write_text(
        "date,debate,speaker,party,text\n"
        '2024-03-05,Ferries,Ada Quill,Red,"Ms Quill (10:05): We build.Mr Rook interjecting—And sail."\n'
        '2024-03-05,Ferries,Bo Rook,Blue,"No. [Hon. Members: “Oh!”] Never. (Ada Quill [Red]: Why?)"\n'
    )
    assert load(graph, corpus, [tmp_path / "day.csv"]).speakers == 2
    assert [row[:3] for row in rows(HECKLES)] == [
        ("Bo Rook", "Blue", ""),
        (None, None, "Oh!"),
        ("Ada Quill", "Red", "Why?"),
    ]
    texts = rows("MATCH (speech:Speech {corpus: $corpus}) RETURN speech.text ORDER BY speech.position")
    assert texts == [("We build.\nAnd sail.",), ("No. Never.",)]


def test_heckles_follow_their_speeches_to_another_debate(loaded, rows):
    loaded(SITTING)
    before, sums = rows(HECKLES), sorted(rows(SUMS))
    inserted = item("Zusatzpunkt 1", p("Vorab.")) + "<tagesordnungspunkt "
    corrected = SITTING.replace("<tagesordnungspunkt ", inserted).replace("Zu teuer!", "Zu spät!")
    assert loaded(corrected).heckles == 9
    assert rows(HECKLES) == [(*row[:2], row[2].replace("teuer", "spät"), *row[3:]) for row in before]
    assert sorted(rows(SUMS)) == sums


def test_unloading_a_source_takes_its_heckles_and_hecklers_along(graph, corpus, loaded, rows, tmp_path):
    loaded(SITTING)
    [(source,)] = rows("MATCH (source:Source {corpus: $corpus}) RETURN source.id")
    other = record(
        item("Zusatzpunkt 1", speech("ID1", BERG, p("Ja."), note("Cy Wren [FDP]: Nie!"))), number=8
    )
    (tmp_path / "other.xml").write_text(other)
    load(graph, corpus, [tmp_path / "other.xml"])
    assert unload(graph, corpus, [source]).heckles == 1
    assert rows(HECKLES) == [("Cy Wren", "FDP", "Nie!", "ID1", True)]
    assert rows(SUMS) == [("Cy Wren", "Anna Berg", 1)]
    assert not rows("MATCH (gone:Speaker {corpus: $corpus, name: 'Flo Still'}) RETURN gone")
