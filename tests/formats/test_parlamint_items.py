"""Sittings that hold several agenda items. All of them are made up."""

import pytest

from mavenrank_loaders.customs.agenda_calls import call_in
from mavenrank_loaders.formats.parlamint import FORMAT
from mavenrank_loaders.load import load
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Debate
from tests.formats.test_parlamint import NAME, only, sitting, write

LONG = "Die Fähre fährt zu selten. " * 50


def turn(who, *paragraphs):
    segments = "".join(f"<seg>{each}</seg>" for each in paragraphs or [LONG])
    return f'<u who="#{who}" ana="#{"chair" if who == "Chair" else "regular"}">{segments}</u>'


def saved(folder, *turns):
    text = sitting(f"<div>{''.join(turns)}</div>").replace('xml:lang="en"', 'xml:lang="de"')
    return write(folder / f"{NAME}.xml", text)


def debates(folder, *turns):
    return only(Debate, FORMAT.read(Source.of(saved(folder, *turns)), ReadOptions()))


def outline(folder, *turns):
    return [
        (debate.title, [speech.speaker.id for speech in debate.speeches if speech.role != "chair"])
        for debate in debates(folder, *turns)
    ]


def test_printed_headings_and_calls_begin_items_and_a_suspended_item_resumes(tmp_path):
    assert outline(
        tmp_path,
        turn("Chair", "Ich eröffne die Sitzung.", "1. Punkt", "Fährgesetz", "2. Punkt", "Hafengesetz"),
        turn("Chair", "Wir gelangen zu den Punkten 1 und 2 der Tagesordnung."),
        turn("Ada"),
        turn("Chair", "Es ist 15 Uhr.", "Dringliche Anfrage", "der Abgeordneten Rook betreffend Schulen"),
        turn("Chair", "Bitte."),
        turn("Bo"),
        turn("Chair", "Danke.", "Fortsetzung der Tagesordnung"),
        turn("Cy"),
        turn("Chair", "Die Debatte ist geschlossen.", "Abstimmung über die Tagesordnungspunkte 1 und 2"),
        turn("Chair", "Angenommen. Wir kommen nun zum 3. Punkt der Tagesordnung."),
        turn("Ada"),
        turn("Chair", "Wir kommen zur Abstimmung über Tagesordnungspunkt 3."),
        turn("Bo", "Zur Geschäftsordnung! Wir kommen zum 4. Punkt der Tagesordnung zu spät."),
    ) == [
        ("Fährgesetz", ["Ada", "Cy"]),
        ("Dringliche Anfrage: Schulen", ["Bo"]),
        ("Wir kommen nun zum 3. Punkt der Tagesordnung.", ["Ada", "Bo"]),
    ]


@pytest.mark.parametrize("mark", ["<head>Schulen</head>", '<note type="title">Schulen</note>'])
def test_a_heading_between_utterances_begins_an_item(tmp_path, mark):
    found = outline(tmp_path, "<head>Fähren</head>", turn("Ada"), mark, turn("Bo"))
    assert found == [("Fähren", ["Ada"]), ("Schulen", ["Bo"])]


@pytest.mark.parametrize(
    ("language", "call"),
    [
        ("fr", "L’ordre du jour appelle la discussion du projet de loi."),
        ("pl", "Przystępujemy do rozpatrzenia punktu 3. porządku dziennego: Promy."),
        ("sl", "Prehajamo na 4. TOČKO DNEVNEGA REDA."),
        ("bg", "Преминаваме към следващата точка от дневния ред."),
        ("et", "Tänane teine päevakorrapunkt on eelnõu esimene lugemine."),
    ],
)
def test_the_call_is_known_in_other_languages(language, call):
    assert call_in(f"Ok. {call}", language) == call
    assert call_in(call, "de") is None


def test_without_items_a_document_is_one_holding_of_the_floor(graph, corpus, tmp_path):
    chair = turn("Chair", "Bitte.")
    turns = [chair, turn("Ada"), chair, turn("Ada"), chair, turn("Bo"), chair, turn("Cy"), chair, turn("Ada")]
    report = load(graph, corpus, [saved(tmp_path, *turns)])
    assert (report.debates, report.documents) == (1, 4)
    report = load(graph, corpus, [saved(tmp_path, "<head>Fähren</head>", *turns)])
    assert (report.debates, report.documents) == (1, 3)


def test_a_sitting_that_was_stored_whole_is_replaced_by_its_items(graph, corpus, tmp_path, monkeypatch):
    turns = [turn("Ada"), turn("Chair", "Wir kommen zum 2. Punkt der Tagesordnung."), turn("Bo")]
    with monkeypatch.context() as earlier:
        earlier.setattr("mavenrank_loaders.customs.agenda_calls.call_in", lambda *_: None)
        earlier.setattr("mavenrank_loaders.formats.parlamint.sitting.Sitting._version", lambda _: "005.000 2")
        assert load(graph, corpus, [saved(tmp_path, *turns)]).debates == 1
    report = load(graph, corpus, [saved(tmp_path, *turns)])
    assert (report.debates, report.speeches) == (2, 3)


def test_a_turn_between_two_of_ones_own_in_the_chair_is_the_chairs(tmp_path):
    slip = turn("Chair", "Bitte.").replace("#chair", "#speaker")
    (debate,) = debates(tmp_path, turn("Chair"), turn("Ada"), slip, turn("Bo"), turn("Chair"), slip)
    assert [each.role for each in debate.speeches] == [
        "chair",
        "member",
        "chair",
        "member",
        "chair",
        "member",
    ]


def test_a_ministers_office_comes_from_the_speaker_note(tmp_path):
    note = '<note type="speaker">Bundesministerin für Fähren, Häfen und Brücken Mag. Dr. Ada, BA</note>'
    (speech,) = debates(tmp_path, note, turn("Ada"))[0].speeches
    assert (speech.role, speech.office) == ("minister", "Bundesministerin für Fähren, Häfen und Brücken")


def test_calls_divide_a_sitting_whatever_its_only_heading_says(tmp_path):
    first, second = (f"Wir kommen zum {number}. Punkt der Tagesordnung." for number in (1, 2))
    turns = ["<head>Landtag</head>", turn("Chair", first), turn("Ada"), turn("Chair", second), turn("Bo")]
    assert outline(tmp_path, *turns) == [(first, ["Ada"]), (second, ["Bo"])]
    assert outline(tmp_path, *turns[:3]) == [("Landtag", ["Ada"])]
