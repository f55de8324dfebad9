"""One record under two sets of ids. The sitting and its people are made up."""

import pytest

from tests.formats.test_govinfo import page
from tests.formats.test_uk_hansard import ADA, BO, day, heading, speech

FERRIES, FARES, BUSES = (f"{word} matter to us all. " * 60 for word in ("Ferries", "Fares", "Buses"))


def tei(*turns, date="2024-03-05"):
    said = "".join(f'<u who="#{who}"><seg>{text}</seg></u>' for who, text in turns)
    return f"""<TEI xmlns="http://www.tei-c.org/ns/1.0" xml:id="ParlaMint-GB_{date}" xml:lang="en"><teiHeader>
        <profileDesc><settingDesc><setting><date when="{date}"/></setting></settingDesc></profileDesc>
        </teiHeader><text><body><div type="debateSection"><head>Islands</head>{said}</div></body></text>
        </TEI>"""


def editions_in(folder):
    hansard, parlamint = folder / "debates.xml", folder / "parlamint.xml"
    hansard.write_text(
        day(heading("Ferries"), speech(ADA, FERRIES), speech(BO, FARES), heading("Buses"), speech(BO, BUSES))
    )
    parlamint.write_text(tei(("AdaQuill", FERRIES), ("Chair", "Order."), ("BoRook", FARES)))
    return hansard, parlamint


@pytest.fixture
def editions(desk):
    return editions_in(desk.folder)


def titles(desk):
    return sorted({each["debate"] for each in desk.speeches()})


def test_the_edition_that_is_stored_stands_unless_it_is_replaced(desk, editions):
    hansard, parlamint = editions
    desk.corpus.load(hansard)
    report = desk.corpus.load(parlamint)
    assert (report.speeches, report.debate_counts, titles(desk)) == (3, {"repeated": 1}, ["Buses", "Ferries"])
    report = desk.corpus.load(parlamint, on_conflict="replace")
    assert (report.speeches, titles(desk)) == (4, ["Buses", "Islands"])


def test_a_fuller_edition_adds_only_the_debates_that_are_missing(desk, editions):
    for path in reversed(editions):
        desk.corpus.load(path)
    assert titles(desk) == ["Buses", "Islands"]


@pytest.mark.parametrize("on_conflict", [None, "replace"])
def test_two_editions_in_one_folder_count_once_and_stay_so(desk, editions, on_conflict):
    assert desk.corpus.load(desk.folder, on_conflict=on_conflict).speeches == 3
    assert not desk.corpus.load(desk.folder, on_conflict=on_conflict).changed


def test_the_same_words_on_another_day_are_another_debate(desk, editions):
    editions[1].write_text(tei(("AdaQuill", FERRIES), ("BoRook", FARES), date="2024-03-06"))
    assert desk.corpus.load(desk.folder).speeches == 5


@pytest.mark.parametrize(
    ("name", "speeches"), [("old/PgS1.htm", 1), ("new/PgS1.htm", 1), ("new/PgS1-2.htm", 2)]
)
def test_a_page_of_the_record_whose_opening_is_corrected_replaces_itself(desk, name, speeches):
    for path, text in ((desk.folder / "old/PgS1.htm", FERRIES), (desk.folder / name, FARES)):
        path.parent.mkdir(exist_ok=True)
        path.write_text(page(f"                HARBORS\n\n  Mr. ALDER. {text}"))
        report = desk.corpus.load(path)
    assert report.speeches == speeches
