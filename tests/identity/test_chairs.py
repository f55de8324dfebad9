"""Names, roles and notes that mean the chair or a crowd, and others that only look so."""

import pytest

from mavenrank_loaders.customs.chairs import Voice, is_numbered, voice_of

CHAIRS = """The PRESIDING OFFICER (Mr. Rook); Madam Deputy Speaker; Lee, Ann MP (The SPEAKER)
Ada Quill (in the Chair); Ada Quill, Moderator; Moderator Ada Quill; The ACTING PRESIDENT pro tempore
Präsident Mag. Ed Tern; Vizepräsidentin Dr. Cy von der Wren; Místopředseda PSP Bo Havran; De voorzitter
Anf. 12 TALMANNEN; Anf. 3 ANDRE VICE TALMANNEN; Første næstformand (Ada Fjer); Den fg. formand (Bo Råge)
ΠΡΟΕΔΡΕΥΩΝ (Νίκος Κόρακας); PODPREDSEDNICA ADA PERO; El señor VICEPRESIDENTE (Grajo); Marszałek; BAŞKAN
Ensimmäinen varapuhemies Ada Sulka; ГОЛОВУЮЧИЙ; Sēdes vadītāja; ELNÖK; An Leas-Cheann Comhairle"""
OTHERS = """Ministerpräsident; Ministerpräsident Ed Tern; President Obama; Vice President Joe Biden
Präsidentin des Rechnungshofes Dr. Ada Feder; PREDSEDNIK VLADE BO VRAN; Předseda vlády Bo Havran
El señor PRESIDENTE DEL GOBIERNO (Grajo); Ray Speaker; Speaker, Ray; Jan Marszałek; Speaker 1; All, Ann
Ada Quill (Chair of the Roads Committee); Ada Quill (President); Bo Member; Na; Ada Quill; Member for Wexby"""
CROWDS = """Some hon. members; An hon. member; Audience; Hon. Members; UNIDENTIFIED MALE; Unknown Speaker
Interjection; Plusieurs députés; Głos z sali; Unknown Unknown; ?; Noble Lords; (CROSSTALK)"""


def listed(text):
    return text.replace("\n", "; ").split("; ")


@pytest.mark.parametrize(("names", "voice"), [(CHAIRS, Voice.CHAIR), (OTHERS, None), (CROWDS, Voice.CROWD)])
def test_names_and_notes(names, voice):
    assert [name for name in listed(names) if not voice_of(name) is voice_of(note=name) is voice] == []


def test_roles():
    chairs = ["Presidium of Parliament", "#chair", "deputy_speaker", "Président de séance", "Präsident"]
    assert {voice_of(role=role) for role in chairs} == {Voice.CHAIR}
    others = ["President", "Vice President", "Ministerpräsident", "committee chair", "member"]
    assert {voice_of(role=role) for role in others} == {None}


def test_numbered_voices():
    assert all(map(is_numbered, ["Speaker 1", "SPEAKER_01", "Speaker B", "spk2", "Sprecher 3"]))
    assert not any(map(is_numbered, ["Speaker", "Speaker Rook", "user1"]))


@pytest.mark.parametrize(
    ("label", "voice"),
    [
        ("Bo Rook, Chairman, Acme Ferries", None),
        ("Bo Rook (Chair, Harbour Board)", None),
        ("Bo Rook (Green, Chair)", Voice.CHAIR),
        ("The Joint Chair (Hon. Bo Rook)", Voice.CHAIR),
        ("The House Chairperson (Mr B Rook)", Voice.CHAIR),
        ("All Members", Voice.CROWD),
        ("Multiple voices", Voice.CROWD),
        ("Several hon. Members rose—", Voice.CROWD),
        ("Unidentified Senator", Voice.CROWD),
    ],
)
def test_witnesses_chairs_and_crowds_of_committees(label, voice):
    assert voice_of(label) is voice
