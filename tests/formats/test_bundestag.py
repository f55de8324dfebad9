import datetime as dt
from collections import Counter

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.bundestag import FORMAT
from mavenrank_loaders.load import load
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Debate, Role
from tests.support import bundestag as bt
from tests.support.bundestag import BERG, CHAIR, FINCH, ROOK, SITTING, item, label, listed, p, record, speech
from tests.support.reading import arrows, outcomes_of_damage, records


@pytest.fixture
def read(tmp_path):
    def debates(text):
        (tmp_path / "sitting.xml").write_text(text)
        return records(FORMAT, tmp_path / "sitting.xml")[1:]

    return debates


def test_every_word_goes_to_whoever_said_it(read):
    [debate] = read(SITTING)
    assert [(each.id, each.speaker.name, each.role, each.text) for each in debate.speeches] == [
        (None, "Eva Stein", "chair", "Ich rufe Punkt 1 auf:"),
        (
            "ID1",
            "Anna Berg",
            "member",
            "Die Inseln warten. Wir bauen drei Fähren.\nWir senken die Preise für CO2-freie Schiffe.",
        ),
        ("ID1-2", "Eva Stein", "chair", "Gestatten Sie eine Zwischenfrage?"),
        ("ID1-3", "Cy Wren", "member", "Wer bezahlt die Fähren?"),
        ("ID1-4", "Anna Berg", "member", "Der Bund."),
        ("ID1-5", "Eva Stein", "chair", "Das Wort hat die Ministerin."),
        ("ID2", "Di Finch", "minister", "Das Geld ist da."),
        ("ID3", "Bo Rook", "member", "Ich halte Fähren für falsch."),
        ("ID4", "Ed Tal", "minister", "Die Fähren kommen."),
        (None, "Eva Stein", "chair", "Ich schließe die Aussprache."),
    ]
    assert (debate.title, debate.date, debate.period) == ("Fähren bauen", dt.date(2024, 3, 5), "21")
    assert debate.speeches[3].speaker.party == "Die Linke"
    assert debate.speeches[6].office == "Bundesministerin der Finanzen"
    assert arrows([debate]) == {("Cy Wren", "Anna Berg"): 1}


def test_an_answer_at_question_time_interrupts_nobody(read):
    asked = speech("ID1", ROOK, p("Warum?"), label(FINCH), p("Darum."), label(ROOK), p("Und?"))
    contents = listed("Tagesordnungspunkt 2", "Befragung der Bundesregierung")
    assert not arrows(read(record(item("Tagesordnungspunkt 2", asked), contents=contents)))


def test_where_two_people_are_run_together_the_label_decides(read):
    both = label(("11000001", "AnnaBo", "Berg Rook", "SPDAfD"), "Bo Rook (Nord) (AfD)")
    [debate] = read(record(item("Zusatzpunkt 1", f"<rede>{both}{p('Nein.')}</rede>")))
    speaker = debate.speeches[0].speaker
    assert (speaker.name, speaker.id, speaker.party) == ("Bo Rook", None, "AfD")


def test_a_minister_of_a_state_does_not_speak_for_the_government(read):
    guest = ("999990002", "Gil", "Ost", "", "Staatsminister (Hessen)")
    [debate] = read(record(item("Zusatzpunkt 1", speech("ID1", guest, p("Wir zahlen.")))))
    assert debate.speeches[0].role is Role.GUEST


def test_labels_and_notes_that_are_set_as_paragraphs_are_still_labels_and_notes(read):
    said = [p("Ja."), p("(Bo Rook (AfD): Nein!)", "Z"), p("Vizepräsident Udo Lang:", "O"), p("Ruhe!")]
    [debate] = read(record(item("Zusatzpunkt 1", speech("ID1", BERG, *said))))
    assert [(each.speaker.name, each.text) for each in debate.speeches] == [
        ("Anna Berg", "Ja."),
        ("Udo Lang", "Ruhe!"),
    ]
    assert [each.text for each in debate.speeches[0].heckles] == ["Nein!"]


def test_a_misspelt_chair_is_the_same_chair(read):
    turns = [CHAIR, p("Eins."), "<name>Präsident in Stein:</name>", p("Zwei.")]
    [debate] = read(record(item("Zusatzpunkt 1", *turns)))
    assert {each.speaker.name for each in debate.speeches} == {"Eva Stein"}


@pytest.mark.parametrize(
    ("name", "lines", "title"),
    [
        (
            "Zusatzpunkt 1",
            ["a) Erste Beratung des von X eingebrachten Entwurfs eines Gesetzes"],
            "Entwurf eines Gesetzes",
        ),
        (
            "Zusatzpunkt 1",
            ["Aktuelle Stunde auf Verlangen der Fraktion der AfD: Häfen"],
            "Aktuelle Stunde: Häfen",
        ),
        (
            "Einzelplan 5",
            ["Haushalt", "I.3 Einzelplan 05", "Auswärtiges Amt"],
            "Einzelplan 05: Auswärtiges Amt",
        ),
        ("Zusatzpunkt 1", [], "Zusatzpunkt 1"),
    ],
)
def test_titles_come_from_the_table_of_contents(read, name, lines, title):
    [debate] = read(record(item(name, p("Bitte.")), contents=listed("Zusatzpunkt 1", *lines)))
    assert debate.title == title


def test_a_resumed_item_is_the_same_debate(read):
    first, other = item("Tagesordnungspunkt 1", p("Eins.")), item("Zusatzpunkt 1", p("Zwei."))
    one, two, three = read(record(first, other, first))
    assert one.key == three.key != two.key


@pytest.mark.parametrize("include_unspoken", [False, True])
def test_annexes_are_read_only_on_request_and_no_word_is_lost(tmp_path, include_unspoken):
    (tmp_path / "sitting.xml").write_text(SITTING)
    options = ReadOptions(include_unspoken=include_unspoken)
    found = options.ledger.checked(FORMAT.read(Source.of(tmp_path / "sitting.xml"), options))
    texts = [each.text for debate in found if isinstance(debate, Debate) for each in debate.speeches]
    assert ("Nie gesagt." in texts) == include_unspoken
    assert (options.ledger.account.unplaced, options.ledger.account.unchecked) == (0, 0)


def test_a_sitting_counts_once_and_a_person_with_two_ids_is_one(graph, corpus, tmp_path):
    member = ("11000004", "Di", "Finch", "FDP")
    (tmp_path / "a.xml").write_text(SITTING)
    (tmp_path / "b.xml").write_text(SITTING.replace("><", ">\n<").replace("</sub>\n", "</sub>"))
    (tmp_path / "c.xml").write_text(record(item("Zusatzpunkt 1", speech("ID1", member, p("Ja."))), number=8))
    report = load(graph, corpus, [tmp_path])
    assert (report.speeches, report.speakers) == (13, 6)


def test_a_whole_record_replaces_its_unfinished_version_in_either_order(graph, corpus, tmp_path):
    (tmp_path / "whole.xml").write_text(SITTING)
    early = item("Tagesordnungspunkt 1", p("Ich rufe auf."), p("Der Rest folgt.", "Ende"))
    (tmp_path / "early.xml").write_text(record(early))
    assert load(graph, corpus, [tmp_path / "early.xml"]).provisional == 2
    for name in ("whole.xml", "early.xml"):
        report = load(graph, corpus, [tmp_path / name])
        assert (report.speeches, report.provisional) == (11, 0)


def test_bad_files_are_refused_with_a_cause(read, tmp_path):
    with pytest.raises(InputError, match="is not a date"):
        read(record(date="31.02.2024"))
    assert outcomes_of_damage(FORMAT, bt.SITTING, tmp_path / "damaged.xml") == {"read", "refused"}


def test_real_sittings_have_one_opening_turn_for_each_rede(bundestag_sittings):
    for path in bundestag_sittings(3).rglob("*.xml"):
        spoken = path.read_text().partition("</sitzungsverlauf>")[0]
        ids = Counter(each.id for debate in records(FORMAT, path) for each in debate.speeches if each.id)
        assert set(ids.values()) == {1}
        assert sum("-" not in each for each in ids) == spoken.count("<rede ")


def test_one_id_that_is_printed_for_two_people_is_two_people(graph, corpus, cypher, tmp_path):
    both = label(("11000001", "AnnaUlf", "Berg Moor", "SPDFDP"), "Ulf Moor (FDP)")
    turns = [speech("ID1", BERG, p("Eins.")), speech("ID2", ("11000001", "Ulf", "Moor", "FDP"), p("Zwei."))]
    (tmp_path / "a.xml").write_text(record(item("Zusatzpunkt 1", *turns, f"<rede>{both}{p('Drei.')}</rede>")))
    assert load(graph, corpus, [tmp_path]).speakers == 3
    query = """MATCH (who:Speaker {corpus: $corpus})-[:GAVE]->(said {role: 'member'})
        RETURN who.name, said.text"""
    assert {tuple(row.values()) for row in cypher(query, corpus=corpus)} == {
        ("Anna Berg", "Eins."),
        ("Ulf Moor", "Zwei."),
        ("Ulf Moor", "Drei."),
    }


@pytest.mark.parametrize(
    ("printed", "who"),
    [
        (p("Bo Rook (AfD):"), ("Bo Rook", "member")),
        ("<name>Bo Rook (AfD):</name>", ("Bo Rook", "member")),
        (p("Di Finch, Bundesministerin der Finanzen:"), ("Di Finch", "minister")),
    ],
)
def test_a_speakers_label_needs_no_markup(read, printed, who):
    [debate] = read(record(item("Zusatzpunkt 1", speech("ID1", BERG, p("Ja."), printed, p("Nein.")))))
    found = [(each.speaker.name, each.role, each.text) for each in debate.speeches]
    assert found == [("Anna Berg", "member", "Ja."), (*who, "Nein.")]


def test_a_note_inside_a_paragraph_is_not_speech(read):
    said = p("So <kommentar>(Bo Rook [AfD]: Nein!)</kommentar> ist es.")
    [[only]] = (each.speeches for each in read(record(item("Zusatzpunkt 1", speech("ID1", BERG, said)))))
    assert (only.text, [each.text for each in only.heckles]) == ("So ist es.", ["Nein!"])


def test_a_line_that_only_mentions_a_member_is_no_label(read):
    said = [p("Frage der Abgeordneten Anna Berg (SPD):"), p("Wann?")]
    [debate] = read(record(item("Zusatzpunkt 1", speech("ID1", ROOK, *said))))
    assert [each.speaker.name for each in debate.speeches] == ["Bo Rook"]
