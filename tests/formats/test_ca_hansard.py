"""The sittings here are made up, and so are their people."""

import datetime as dt
from collections import Counter

import pytest

from mavenrank_loaders.formats.ca_hansard import FORMAT
from mavenrank_loaders.identity.directory import Directory
from mavenrank_loaders.identity.people import Sighting, day_bit
from mavenrank_loaders.records import Floor, Role
from tests.support.reading import account_of, arrows, outcomes_of_damage, records


def turn(label, *paragraphs, id=1, kind=2):
    text = "".join(f"<ParaText>{each}</ParaText>" for each in paragraphs)
    return (
        f'<Intervention Type="Debate"><PersonSpeaking><Affiliation DbId="{id}" Type="{kind}">{label}'
        f"</Affiliation>: </PersonSpeaking><Content>{text}</Content></Intervention>"
    )


def sitting(*subjects, language="EN", rubric="Other", **facts):
    facts |= {
        "MetaDateNumYear": 2024,
        "MetaDateNumMonth": "03",
        "MetaDateNumDay": "05",
        "ParliamentNumber": 44,
    }
    items = "".join(f'<ExtractedItem Name="{name}">{value}</ExtractedItem>' for name, value in facts.items())
    body = "".join(
        f"<SubjectOfBusiness>{head}<SubjectOfBusinessContent>{turns}</SubjectOfBusinessContent>"
        "</SubjectOfBusiness>"
        for head, turns in subjects
    )
    return (
        f'<Hansard xml:lang="{language}"><ExtractedInformation>{items}</ExtractedInformation><HansardBody>'
        f'<OrderOfBusiness Rubric="{rubric}">{body}</OrderOfBusiness></HansardBody></Hansard>'
    )


WRITTEN = """<WrittenQuestionResponse><QuestionID>Question No. 4</QuestionID>
<Questioner><Affiliation DbId="2">Mr. Bo Rook</Affiliation></Questioner>
<QuestionContent><ParaText>How many ferries?</ParaText></QuestionContent>
<Responder><Affiliation DbId="1">Hon. Ada Quill</Affiliation></Responder>
<ResponseContent><ParaText>Nine.</ParaText></ResponseContent></WrittenQuestionResponse>"""
DAY = sitting(
    (
        "<SubjectOfBusinessTitle>Ferry Act</SubjectOfBusinessTitle>",
        turn(
            "Hon. Ada Quill (Minister of Ferries, Piers and Docks, Lib.)",
            " moved that the bill be read.",
            "<Quote><QuotePara>That ferries be free.</QuotePara></Quote>",
            "She said: Fares are high.",
            "<B>Some hon. members:</B> Oh, oh!",
            "They must fall.",
            "<B>Mr. Bo Rook</B>: Never.",
            "<B>Hon. Ada Quill:</B> They will.",
            "<B>The Speaker:</B> Order.",
            "(Motion agreed to)",
        ),
    ),
    (
        "<SubjectOfBusinessQualifier>Third Reading</SubjectOfBusinessQualifier>",
        turn("Mr. Bo Rook (Reef—North Shore, CPC)", "<B>Bridges:</B> they last.", id=2) + WRITTEN,
    ),
)


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "day.xml").write_text(text, encoding="utf-8")
        return tmp_path / "day.xml"

    return save


def test_each_keeps_their_own_words(saved):
    first, second = records(FORMAT, saved(DAY))
    assert (first.title, second.title) == ("Ferry Act", "Ferry Act: Third Reading")
    assert (first.date, first.period, first.language) == (dt.date(2024, 3, 5), "44", "en")
    quill, chair = first.speeches
    assert quill.text == "Fares are high.\nThey must fall.\nThey will."
    assert (quill.speaker.name, quill.speaker.party, quill.role) == ("Ada Quill", "Lib.", Role.MINISTER)
    assert quill.office == "Minister of Ferries, Piers and Docks"
    heckles = [(each.speaker and each.speaker.party, each.text, each.offset) for each in quill.heckles]
    assert heckles == [(None, "Oh, oh!", 15), ("CPC", "Never.", 31)]
    assert (chair.role, chair.text) == (Role.CHAIR, "Order.")
    (rook,) = second.speeches
    assert (rook.speaker.seat, rook.office, rook.text) == ("Reef—North Shore", None, "Bridges: they last.")
    assert account_of(FORMAT, saved(DAY)).unplaced == 0


def test_written_questions_are_read_on_request(saved):
    speeches = records(FORMAT, saved(DAY), include_unspoken=True)[1].speeches[1:]
    found = [(speech.speaker.name, speech.text, speech.floor) for speech in speeches]
    assert found == [("Bo Rook", "How many ferries?", Floor.TAKES), ("Ada Quill", "Nine.", Floor.TAKES)]
    assert account_of(FORMAT, saved(DAY), include_unspoken=True).unplaced == 0


def test_a_committee_in_french_has_its_chair_and_its_witnesses(saved):
    turns = [
        turn("Le président (M. Cy Wren (Reef, PCC))", "La séance est ouverte.", id=3, kind=35),
        turn("Mme Di Tern (sous-ministre, ministère des Bacs, ONU)", "Merci.", id=4, kind=28),
        turn("L'hon. Ada Quill (ministre des Bacs)", "Bonjour.", id=1, kind=28),
        turn("M. Bo Rook (Reef, NPD)", "Pourquoi?", "<B>Des voix:</B> Ha, ha!", id=2, kind=47),
        turn("Le président", "Merci.", id=3, kind=35),
    ]
    text = sitting(("", "".join(turns)), language="FR", Acronyme="BACS", InstitutionDebate="Comité des bacs")
    (debate,) = records(FORMAT, saved(text))
    assert (debate.committee.id, debate.language, debate.title) == (
        "BACS",
        "fr",
        "Comité des bacs, 2024-03-05",
    )
    assert [(each.speaker.name, each.speaker.party, each.role) for each in debate.speeches] == [
        ("Cy Wren", "CPC", Role.CHAIR),
        ("Di Tern", None, Role.GUEST),
        ("Ada Quill", None, Role.MINISTER),
        ("Bo Rook", "NDP", Role.MEMBER),
        ("Cy Wren", "CPC", Role.CHAIR),
    ]


@pytest.mark.parametrize(
    ("where", "count"), [({"Acronyme": "TRAN"}, 1), ({"rubric": "OralQuestionPeriod"}, 0), ({}, 0)]
)
def test_neither_question_period_nor_questions_and_comments_interrupt(saved, where, count):
    long = turn("Ms. Ada Quill", "Fares are high. " * 100)
    text = sitting(("", long + turn("Mr. Bo Rook", "Why are they?", id=2) + long), **where)
    assert arrows(records(FORMAT, saved(text))).total() == count


def test_damage_is_read_or_refused(tmp_path):
    assert outcomes_of_damage(FORMAT, DAY, tmp_path / "day.xml") == {"read", "refused"}


def test_real_counts(shared_data):
    """docs/formats.md leads from the elements to these."""
    debates = records(FORMAT, shared_data / "ca-hansard" / "44-1-200-en.xml")
    speeches = [speech for debate in debates for speech in debate.speeches]
    assert (len(debates), len(speeches)) == (65, 321)
    assert Counter(speech.role for speech in speeches)[Role.CHAIR] == 39
    # These two only rise on points of order, for which Hansard prints no party.
    debaters = {each.speaker for each in speeches if each.role is not Role.CHAIR}
    assert {person.name for person in debaters if not person.party} == {"Ben Lobb", "Rob Moore"}


def test_namesakes_in_different_seats_are_two_people(saved):
    turns = [
        turn("Mr. Bo Rook (Reef, CPC)", "Ferries.", id=1),
        turn("Mr. Bo Rook (North Shore, CPC)", "Barges.", id=2),
        turn("Mr. Bo Rook", "Piers.", "<B>The Speaker:</B> Order.", "<B>Mr. Bo Rook:</B> Who?", id=1),
    ]
    (debate,) = records(FORMAT, saved(sitting(("", "".join(turns)))))
    printed = [each.speaker for each in debate.speeches[:3]] + [debate.speeches[3].heckles[0].speaker]
    directory = Directory([], [Sighting(each, days=day_bit(debate.date)) for each in set(printed)])
    first, second, again, unclear = (directory.find(each, debate.date, None) for each in printed)
    assert (first.seat, second.seat, again, unclear) == ("Reef", "North Shore", first, None)
    assert first.id != second.id
