"""The notes here are made up, after the forms that the records use."""

import random

import pytest

from mavenrank_loaders.cleaning.heckles import read_note
from mavenrank_loaders.cleaning.notes import without_inline_notes
from mavenrank_loaders.formats.parlamint import FORMAT
from tests.support.reading import records

GREENS = "BÜNDNIS 90/DIE GRÜNEN"


def brief(heckles):
    return [
        (each.speaker and each.speaker.name, each.party or (each.speaker and each.speaker.party), each.text)
        for each in heckles
    ]


@pytest.mark.parametrize(
    ("language", "note", "expected"),
    [
        ("de", "(Dr. h. c. Bo von Rook [Nord] [AfD]: Nein – nie!)", [("Bo von Rook", "AfD", "Nein – nie!")]),
        ("de", "(Bo Rook [AfD]: Nein! – Der Redner hält ein Buch hoch)", [("Bo Rook", "AfD", "Nein!")]),
        (
            "de",
            "(Bo Rook [AfD]: Eins! Cy Wren [FDP]: Zwei!)",
            [("Bo Rook", "AfD", "Eins!"), ("Cy Wren", "FDP", "Zwei!")],
        ),
        ("de", "(Beifall bei der SPD -Bo Rook [AfD]: Ach!)", [("Bo Rook", "AfD", "Ach!")]),
        ("de", "(Bo Rook [AfD]: Beifall bei der SPD!)", [("Bo Rook", "AfD", "Beifall bei der SPD!")]),
        ("de", f"(Zurufe von der SPD und dem {GREENS}: Oh!)", [(None, "SPD", "Oh!"), (None, GREENS, "Oh!")]),
        (
            "de",
            "(Zurufe der Abg. Bo Rook [AfD] und Cy Wren [FDP])",
            [("Bo Rook", "AfD", ""), ("Cy Wren", "FDP", "")],
        ),
        ("de", "(Zuruf)", [(None, None, "")]),
        ("de", "(Beifall des Abg. Bo Rook [AfD] – Lachen bei der SPD)", []),
        ("de", "(Abg. Bo Rook [AfD] meldet sich zu einer Zwischenfrage)", []),
        ("de", "Zwischenruf der Abg. Berg-Tal.", [("Berg-Tal", None, "")]),
        ("de", "Ruf bei den Grünen:Aber?!", [(None, "Grüne", "Aber?!")]),
        (
            "de",
            "Die Abgeordneten Berg und Bo Rook:Doch!",
            [("Berg", None, "Doch!"), ("Bo Rook", None, "Doch!")],
        ),
        ("de", "Zwischenrufe und Heiterkeit bei der FPÖ.", [(None, "FPÖ", "")]),
        ("de", "Zwischenruf bei der SPÖ sowie Heiterkeit bei der ÖVP.", [(None, "SPÖ", "")]),
        ("en", "Mr Van Dyke interjecting—", [("Van Dyke", None, "")]),
        ("en", "Government members: Hear, hear!", [(None, "Government", "Hear, hear!")]),
        ("en", "[Hon. Members: “Oh!”]", [(None, None, "Oh!")]),
        ("fr", "(Exclamations sur les bancs du groupe LR. – Applaudissements.)", [(None, "LR", "")]),
        ("es", "(Rumores.-El señor Ruiz Sanz: ¡No!)", [("Ruiz Sanz", None, "¡No!")]),
        ("it", "(Commenti del senatore Neri)", [("Neri", None, "")]),
        ("pl", "(Poseł Jan Lis: Nie!)", [("Jan Lis", None, "Nie!")]),
        ("is", "Gripið fram í.", [(None, None, "")]),
    ],
)
def test_a_note_gives_its_heckles_with_or_without_the_language(language, note, expected):
    assert brief(read_note(note, language).heckles) == brief(read_note(note, None).heckles) == expected


@pytest.mark.parametrize(
    "note",
    [
        "(Gegenruf des Abg. Bo Rook [AfD]: Ruhe!)",
        "(Bo Rook [AfD], an die SPD gewandt: Ruhe!)",
        "Abg. Rook: (in Richtung SPÖ) Ruhe!",
    ],
)
def test_a_heckle_for_someone_else_is_an_aside(note):
    [heckle] = read_note(note, "de").heckles
    assert (heckle.aside, heckle.text, heckle.speaker.name[-4:]) == (True, "Ruhe!", "Rook")


@pytest.mark.parametrize(
    "text",
    [
        "The Member for Ely (Mr Hart) agrees (Source: ONS).",
        "It was late (Interruption of supply is rare) and (Government members know it) costly.",
        "The rebels (RUF) met a novel (Ruf der Wildnis).",
        "Das Gesetz (Stand: Mai) schadet (so der Ruf der Branche) allen.",
    ],
)
def test_a_speakers_own_brackets_stay(text):
    assert without_inline_notes(text) == (text, (), 0)


def test_notes_leave_the_words_as_they_were_and_each_heckle_where_it_fell():
    chance = random.Random(1)
    for _ in range(200):
        printed, words, expected = [], [], []
        for number in range(chance.randrange(1, 9)):
            if chance.random() < 0.5:
                printed.append(f"Wort{number}.")
                words.append(printed[-1])
            elif chance.random() < 0.5:
                printed.append("(Beifall bei der SPD)")
            else:
                printed.append(f"(Bo Rook [AfD]: Nein {number}!)")
                expected.append((f"Nein {number}!", len(" ".join(words))))
        said = without_inline_notes(" ".join(printed))
        assert (said.text, [(each.text, each.offset) for each in said.heckles]) == (" ".join(words), expected)


def test_parlamint_gives_the_heckles_inside_an_utterance(tmp_path):
    (tmp_path / "sitting.xml").write_text(
        """<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="ParlaMint-XX_2024-03-05" xml:lang="de">
<teiHeader/><text><body><div><u who="#berg" ana="#regular"><seg>Wir bauen
<note type="unauthorized_interruption">Abg. Rook: Nie!</note> Fähren.
<kinesic type="applause"><desc>Beifall und Bravorufe bei der SPÖ.</desc></kinesic></seg>
<vocal type="shouting" who="#wren"><desc>laut</desc></vocal><seg>Danke.</seg>
<vocal type="laughter"><desc>Heiterkeit bei der FPÖ.</desc></vocal></u>
<vocal type="interruption"><desc>Zwischenruf des Abg. Rook.</desc></vocal></div></body></text></TEI>"""
    )
    [debate] = records(FORMAT, tmp_path / "sitting.xml")
    [speech] = debate.speeches
    assert speech.text == "Wir bauen Fähren.\nDanke."
    assert [(each.speaker.id or each.speaker.name, each.text, each.offset) for each in speech.heckles] == [
        ("Rook", "Nie!", 9),
        ("wren", "", 17),
    ]


def test_neither_half_a_party_nor_half_a_title_is_a_person():
    note = "(Zuruf vom BÜNDNIS 90/DIE GRÜNEN]: Doch! – Zuruf der Abg. Dr.-Ing. Anna Berg [SPD])"
    found = [(each.speaker and each.speaker.name, each.party) for each in read_note(note, "de").heckles]
    assert found == [(None, "BÜNDNIS 90/DIE GRÜNEN"), ("Anna Berg", None)]
