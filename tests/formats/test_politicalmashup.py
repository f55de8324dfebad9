"""The proceedings written here are made up, and so are their people."""

import datetime as dt
from collections import Counter

from mavenrank_loaders.formats.politicalmashup import FORMAT
from mavenrank_loaders.reading import Source
from mavenrank_loaders.records import Floor, Role
from tests.support.reading import arrows, outcomes_of_damage, records

VOS, KOK, SMIT, CHAIR = (
    f'pm:speaker="{name}" pm:member-ref="nl.m.0{number}" pm:role="{role}" pm:party-ref="nl.p.rood"'
    for number, (name, role) in enumerate(
        [("Vos", "mp"), ("Kok", "mp"), ("Smit", "government"), ("Bos", "chair")], 1
    )
)


def scene(owner, *speakers):
    turns = (
        f"<speech {who}><p>Ja.</p><stage-direction><p>Motie</p></stage-direction></speech>"
        for who in speakers
    )
    return f'<scene pm:type="speaker" {owner}>\n{"".join(turns)}</scene>'


PROCEEDINGS = f"""<root xmlns:pm="http://www.politicalmashup.nl" xmlns:dc="http://purl.org/dc/elements/1.1/"
xmlns:dcterms="http://purl.org/dc/terms/"><meta><dc:date>2008-03-05</dc:date>
<pm:language dcterms:ISO639-2="dut"/><pm:house pm:house="commons"/></meta>
<proceedings xmlns="http://www.politicalmashup.nl" pm:id="nl.proc.1">
<topic pm:title="Dijken" pm:id="nl.proc.1.1">
{scene(VOS, VOS, KOK, CHAIR, VOS, KOK)}{scene(CHAIR, CHAIR, KOK)}{scene(SMIT, KOK, SMIT, VOS)}
</topic></proceedings></root>"""


def test_a_speech_in_another_members_scene_interrupts(tmp_path):
    (path := tmp_path / "a.xml").write_text(PROCEEDINGS)
    assert FORMAT.recognises(Source.of(path))
    (debate,) = records(FORMAT, path)
    assert arrows([debate]) == {("Kok", "Vos"): 2, ("Kok", "Smit"): 1, ("Vos", "Smit"): 1}
    assert (debate.date, debate.chamber, debate.language) == (dt.date(2008, 3, 5), "Tweede Kamer", "nl")
    assert {speech.text for speech in debate.speeches} == {"Ja."}
    assert debate.speeches[-2].role is Role.MINISTER


def test_damage_gives_records_or_an_input_error(tmp_path):
    assert outcomes_of_damage(FORMAT, PROCEEDINGS, tmp_path / "a.xml") == {"read", "refused"}


def test_real_dutch_file(shared_data):
    (debate,) = records(FORMAT, next(shared_data.glob("politicalmashup/nl.*")))
    assert [speech.role for speech in debate.speeches] == [Role.CHAIR] * 4
    assert (debate.date, debate.chamber) == (dt.date(2000, 1, 18), "Eerste Kamer")


def test_real_british_file(shared_data):
    debates = records(FORMAT, next(shared_data.glob("politicalmashup/uk.*")))
    speeches = [speech for debate in debates for speech in debate.speeches]
    assert Counter(speech.floor for speech in speeches) == {Floor.UNMARKED: 339}
    chairs = {speech.speaker.name for speech in speeches if speech.role is Role.CHAIR}
    assert chairs == {"Mr Speaker", "Eleanor Laing", "Dawn Primarolo"}
    assert not arrows(debate for debate in debates if debate.title.startswith(("PRIME MINISTER", "CABINET")))


def test_a_stage_direction_inside_a_paragraph_is_not_the_speakers(tmp_path):
    text = "Ja <stage-direction>Applaus</stage-direction> zeker."
    (path := tmp_path / "a.xml").write_text(PROCEEDINGS.replace("Ja.", text))
    assert records(FORMAT, path)[0].speeches[0].text == "Ja zeker."
