"""The pages written here are made up, and so are their people."""

import datetime as dt
from collections import Counter

import pytest

from mavenrank_loaders.customs.names import Likeness, likeness, parse_name
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.govinfo import FORMAT
from mavenrank_loaders.formats.govinfo.labels import split_label
from mavenrank_loaders.formats.govinfo.narration import is_narration
from mavenrank_loaders.identity.people import name_of
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Printed, Role, Skipped
from tests.support.mutation import mutations

DEBATE = """
                           HARBOR DREDGING ACT

  Mr. ALDER. Mr. President, our harbors silt up, and the pilots say so

[[Page S2]]

themselves. One wrote to me:

       We cannot bring the big ships in.

  He is right, and has been for 2\\1/2\\ long-
suffering years. (Applause.)
  (Ms. BIRCH assumed the Chair.)

                              {time}  1410

                              the   cost

  I ask that the letter be printed in the Record.
  There being no objection, the material was ordered to be printed in
the Record, as follows:

  Testimony of the Harbor Pilots Before the Committee on Commerce and
                        Transportation

       Mr. CEDAR. Mr. Chairman, we run aground.
Sec. 1. Our demands.

  Mr. ALDER. I send an amendment to the desk.
  The PRESIDING OFFICER (Ms. Birch). The clerk will report.
  The bill clerk read as follows:

       The Senator proposes an amendment.

  Mrs. McELM of New York (during the reading). I object.
  The amendment (No. 7) was rejected.
  Mr. CEDAR changed his vote from ``no'' to ``aye.''
<bullet> Mr. CEDAR. Mr. President, I was away.
  I regret it.<bullet>
  Mr. ALDER. I yield the floor.

                          ____________________
"""
SPEECHES = [
    (
        "Mr. ALDER",
        "Mr. President, our harbors silt up, and the pilots say so themselves. One wrote to me:\n"
        "He is right, and has been for 2 1/2 long-suffering years.\n"
        "I ask that the letter be printed in the Record.",
    ),
    ("Mr. ALDER", "I send an amendment to the desk."),
    ("The PRESIDING OFFICER (Ms. Birch)", "The clerk will report."),
    ("Mrs. McELM of New York (during the reading)", "I object."),
    ("Mr. ALDER", "I yield the floor."),
]


def page(body, section="Senate", day="Volume 151, Number 9 (Tuesday, March 1, 2005)"):
    return (
        f"<html><body><pre>\n[Congressional Record {day}]\n[{section}]\n[Pages S1-S2]\n"
        f"From the Congressional Record Online\n\n{body}\n</pre></html>"
    )


def index(*members):
    entries = "".join(
        f'<congMember bioGuideId="{bioguide}" chamber="S" party="D" role="SPEAKING" state="OH">'
        f'<name type="parsed">Mr. ALDER</name><name type="authority-fnf">{given} Alder</name>'
        f'<name type="authority-lnf">Alder, {given}</name></congMember>'
        for bioguide, given in members
    )
    return f"<mods><extension><accessId>CREC-2005-03-01-pt1-PgS1</accessId>{entries}</extension></mods>"


@pytest.fixture
def read(tmp_path):
    def read(content, name="page.htm", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(FORMAT.read(Source.of(path), ReadOptions(**options)))

    return read


def said(records):
    return [(each.label, each.text) for record in records for each in getattr(record, "speeches", ())]


@pytest.mark.parametrize(
    "saved", [str, lambda text: text.replace("\n", "\r\n"), lambda text: text.replace("<bu", "&lt;bu")]
)
def test_only_spoken_words_are_kept(read, saved):
    skipped, debate = read(saved(page(DEBATE)))
    assert said([debate]) == SPEECHES
    assert [each.role for each in debate.speeches].count(Role.CHAIR) == 1
    assert (debate.title, debate.date) == ("HARBOR DREDGING ACT", dt.date(2005, 3, 1))
    assert (debate.period, debate.chamber) == ("109", "Senate")
    assert "never spoken" in skipped.reason


def test_unspoken_statements_are_read_on_request(read):
    assert ("Mr. CEDAR", "Mr. President, I was away.\nI regret it.") in said(
        read(page(DEBATE), include_unspoken=True)
    )
    extension = page("  Mr. FIR. Mr. Speaker, I honor a teacher.", "Extensions of Remarks")
    assert [type(record) for record in read(extension)] == [Skipped]
    [debate] = read(extension, include_unspoken=True)
    assert (debate.chamber, debate.speeches[0].floor) == ("House", Floor.TAKES)


def test_bullets_enclose_a_whole_exchange_and_an_unclosed_one_only_its_own_turn(read):
    exchange = "<bullet> Mr. FIR. Is it so?\n  Mr. OAK. It is.<bullet>\n  Mr. ASH. I speak."
    unclosed = "<bullet> Mr. FIR. Is it so?\n  Mr. ASH. I speak.\n<bullet> Mr. OAK. It is.<bullet>"
    assert said(read(page(exchange))) == said(read(page(unclosed))) == [("Mr. ASH", "I speak.")]


def test_a_member_goes_on_after_narration_but_not_after_a_rule(read):
    body = (
        "  Mr. FIR. I move it.\n  The motion was agreed to.\n  I thank you.\n"
        "  The Chaplain offered the following prayer:\n  We give thanks.\n"
        "  Mr. OAK. Here is a bill.\n      ______\n\n      By Mr. ASH:\n  S. 12. A bill for our harbors."
    )
    assert said(read(page(body))) == [("Mr. FIR", "I move it.\nI thank you."), ("Mr. OAK", "Here is a bill.")]


def test_a_label_without_its_line_break_still_starts_a_speech(read):
    body = "  Mr. FIR. I yield. Mr. OAK. Mr. Speaker, no. \nThe SPEAKER pro tempore. Order."
    assert [text for _, text in said(read(page(body)))] == ["I yield.", "Mr. Speaker, no.", "Order."]


@pytest.mark.parametrize(
    ("label", "surname", "given", "seat"),
    [
        ("Mr. KING of New York.", "King", None, "NY"),
        ("Ms. De La CRUZ.", "De La Cruz", None, None),
        ("Mr. de LARCH.", "de Larch", None, None),
        ("Miss PINE-ÁLAMO of Puerto Rico.", "Pine-Álamo", None, "PR"),
        ("Mrs. O'YEW of the Virgin Islands.", "O'Yew", None, "VI"),
        ("Ms. ANN T. McELM of West Virginia.", "McElm", "Ann T.", "WV"),
        ("Ms. MAPLE ASH.", "Maple Ash", None, None),
        ("Mr. TRAFICANT (during the reading).", "Traficant", None, None),
        ("MR. FIR.", "Fir", None, None),
        ("Mr FIR.", "Fir", None, None),
        ("Mr. Fir.", "Fir", None, None),
        ("Mr. FIR of Ohio,", "Fir", None, "OH"),
        ("Mr. FIR", "Fir", None, None),
    ],
)
def test_members_labels(label, surname, given, seat):
    found, words = split_label(f"{label} Mr. Speaker, I rise.")
    assert (found.speaker.surname, found.speaker.given, found.speaker.seat) == (surname, given, seat)
    assert (found.role, words) == (Role.MEMBER, "Mr. Speaker, I rise.")


@pytest.mark.parametrize(
    ("label", "role"),
    [
        ("The ACTING PRESIDENT pro tempore.", Role.CHAIR),
        ("THE PRESIDING OFFICER.", Role.CHAIR),
        ("The PRESIDNG OFFICER.", Role.CHAIR),
        ("The Acting CHAIR (Mr. Fir of Ohio) (during the vote).", Role.CHAIR),
        ("The Acting Chairman.", Role.CHAIR),
        ("The CHIEF JUSTICE.", Role.CHAIR),
        ("The CLERK.", Role.CHAIR),
        ("The PRESIDENT.", Role.GUEST),
        ("Mr. Manager SCHIFF.", Role.GUEST),
        ("Ms. Counsel FIR.", Role.GUEST),
        ("Prime Minister OAK.", Role.GUEST),
    ],
)
def test_other_labels(label, role):
    found, words = split_label(f"{label} Thank you.")
    assert (found.role, words) == (role, "Thank you.")


def test_a_house_manager_is_not_the_senator_of_that_name():
    manager = name_of(split_label("Mr. Manager FIR. Senators.")[0].speaker)
    assert likeness(manager, parse_name("Fir", None, "Fir")) is Likeness.NONE


@pytest.mark.parametrize(
    "prose",
    [
        "Mr. Q. Byrum Hurst had two passions.",
        "Mr. President. I rise today.",
        "Mr. PRESIDENT, I rise today.",
        "Mr. Fir was a teacher.",
        "Mr. Manager Fir, are you opposed?",
        "The President. That is who is to blame.",
        "Pass CAFTA. It is time.",
        "The bill was passed and signed into law in 1996.",
        "The amendment I offer is as follows:",
        "The question is, is this needed?",
        "The clerk will call the roll.",
        "Accordingly, the House should reject it.",
    ],
)
def test_prose_is_neither_a_label_nor_narration(prose):
    assert split_label(prose) == (None, prose)
    assert not is_narration(prose)


def test_the_first_days_of_january_belong_to_the_old_congress(read):
    day = "Volume 158, Number 173 (Thursday, January 3, 2013)"
    assert read(page("  Mr. FIR. Farewell.", day=day))[0].period == "112"


def test_the_key_ignores_the_file_name_and_tells_records_of_one_page_apart(read):
    one, other = page("  Mr. FIR. Yes."), page("  Mr. FIR. No.")
    assert read(one)[0].key == read(one, "copy.htm")[0].key != read(other)[0].key


def test_the_index_names_a_member_unless_it_has_two_for_the_label(read):
    assert read(index(("A000001", "Tom")), "mods.xml") == []
    assert read(page(DEBATE))[1].speeches[0].speaker == Printed(
        "Tom Alder", "A000001", "Alder", "Tom", "Democrat", "OH"
    )
    read(index(("A000001", "Tom"), ("A000002", "Ed")), "mods.xml")
    assert read(page(DEBATE))[1].speeches[0].speaker == Printed("Alder", surname="Alder", title="Mr.")


def test_a_page_that_is_cut_short_is_refused(read):
    with pytest.raises(InputError, match="cut short"):
        read(page(DEBATE)[:600])


@pytest.mark.parametrize(("name", "content"), [("a.htm", page(DEBATE)), ("mods.xml", index(("A1", "Tom")))])
def test_damage_gives_records_or_an_input_error(read, name, content):
    outcomes = set()
    for damaged in mutations(content.encode()):
        try:
            outcomes.add(type(read(damaged, name)))
        except InputError:
            outcomes.add(InputError)
        assert said(read(page(DEBATE), "whole.htm")) == SPEECHES
    assert outcomes == {list, InputError}


STATEMENT = "Mr. Speaker, I rise in support of this bill. " + "Our harbors silt up. " * 40


@pytest.mark.parametrize(
    ("before", "statement", "is_spoken"),
    [
        ("I yield back the balance of my time.", STATEMENT, False),
        ("I reserve the balance of my time.", STATEMENT, False),
        ("I yield 2 minutes to the gentlewoman from Ohio.", STATEMENT, True),
        ("I yield back the balance of my time.", f"{STATEMENT} I yield back.", True),
        ("That is all.", STATEMENT, True),
    ],
)
def test_a_house_member_who_was_not_given_the_floor_did_not_speak(read, before, statement, is_spoken):
    content = page(f"  Mr. ALDER. Mr. Speaker, {before}\n  Ms. BIRCH. {statement}", "House")
    usual, everything = (read(content, include_unspoken=flag)[-1].speeches for flag in (False, True))
    assert (len(usual), len(everything)) == (1 + is_spoken, 2)


def real_day(root, **options):
    options = ReadOptions(**options)
    sources = [Source(path, path.name, root) for path in sorted(root.rglob("*.htm"))]
    assert all(map(FORMAT.recognises, sources))
    records = [(source.name, record) for source in sources for record in FORMAT.read(source, options)]
    return {name[20:-4]: record for name, record in records if isinstance(record, Debate)}


@pytest.fixture(scope="module")
def day(shared_data):
    return real_day(shared_data / "govinfo" / "CREC-2005-07-20")


def test_the_real_days_counts(day):
    speeches = [(debate.chamber, speech) for debate in day.values() for speech in debate.speeches]
    assert Counter((chamber, speech.role) for chamber, speech in speeches) == {
        ("Senate", Role.MEMBER): 204,
        ("House", Role.MEMBER): 369,
        ("Senate", Role.CHAIR): 143,
        ("House", Role.CHAIR): 189,
    }
    assert all(speech.speaker.id for _, speech in speeches if speech.role is Role.MEMBER)
    assert len({debate.key for debate in day.values()}) == len(day)
    for leftover in ("[[Page", "{time}", "<", "YEAS--", "Be it enacted", "asked and was given", "(Purpose"):
        assert not any(leftover in speech.text for _, speech in speeches), leftover


def test_the_real_day_has_the_same_speeches_without_its_index(shared_data, day):
    bare = real_day(shared_data / "govinfo" / "CREC-2005-07-20" / "html")
    assert said(bare.values()) == said(day.values())
    assert [debate.key for debate in bare.values()] == [debate.key for debate in day.values()]
    assert not any(speech.speaker and speech.speaker.id for each in bare.values() for speech in each.speeches)


def test_the_real_days_unspoken_statements(shared_data):
    day = real_day(shared_data / "govinfo" / "CREC-2005-07-20", include_unspoken=True)
    senate = [speech for debate in day.values() if debate.chamber == "Senate" for speech in debate.speeches]
    assert sum(speech.role is Role.MEMBER for speech in senate) == 207
    [eulogies] = day["PgE1552"].speeches
    assert (eulogies.speaker.name, len(eulogies.text.split())) == ("Lloyd Doggett", 15)


@pytest.mark.parametrize(
    "before",
    [
        "I yield 2 minutes to the gentlewoman.\n  The SPEAKER pro tempore. The House will be in order.",
        "I yield 2 minutes to the gentlewoman from Ohio (Ms. Birch).\n  She has led on this for years.",
        "I yield myself 1 minute.\n  I give 2 minutes to the gentlewoman from Ohio.",
        "I yield back.\n  (Ms. BIRCH asked and was given permission to address the House for 1 minute.)",
    ],
)
def test_the_floor_may_be_given_in_other_ways(read, before):
    [debate] = read(page(f"  Mr. ALDER. Mr. Speaker, {before}\n  Ms. BIRCH. {STATEMENT}", "House"))
    assert debate.speeches[-1].label == "Ms. BIRCH"


@pytest.mark.parametrize(
    ("label", "name"),
    [("Several Senators", None), ("A MEMBER", None), ("Rabbi TERN", "Rabbi Tern")],
)
def test_a_crowds_or_a_visitors_words_are_not_the_last_members(read, label, name):
    [debate] = read(page(f"  Mr. ALDER. I am done.\n  {label}. Vote!"))
    found = [(each.speaker and each.speaker.name, each.text) for each in debate.speeches]
    assert found == [("Alder", "I am done."), (name, "Vote!")]


def test_an_accent_in_a_page_saved_as_windows_text_hides_no_label(read):
    content = page("  Mr. ALDER. I yield.\n  Mr. GARCÍA. Thank you, señor.\n  Mr. MUÑOZ. Yes.")
    assert [text for _, text in said(read(content.encode("cp1252")))] == [
        "I yield.",
        "Thank you, señor.",
        "Yes.",
    ]
