"""The record is made up."""

import datetime as dt

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.record_xml import FORMAT
from mavenrank_loaders.reading import ReadOptions, Source
from tests.support.mutation import mutations

RECORD = b"""<?xml version="1.0" standalone="no"?>
<!DOCTYPE RECORD SYSTEM "record.dtd">
<RECORD>
<HEADER><CHAMBER>Senate</CHAMBER><TITLE>HARBOR
DREDGING</TITLE><DATE>19970714</DATE></HEADER>
<BODY>
<GRAF><PAGEREF></PAGEREF><SPEAKER>NULL</SPEAKER><NONSPEECH>HARBOR DREDGING</NONSPEECH></GRAF>
<GRAF><PAGEREF>S1</PAGEREF><SPEAKER>00901</SPEAKER><SPEECH> Harbors silt up.</SPEECH></GRAF>
<GRAF><PAGEREF>S1</PAGEREF><SPEAKER>00901</SPEAKER><NONSPEECH>A letter.</NONSPEECH></GRAF>
<GRAF><PAGEREF>S2</PAGEREF><SPEAKER>00901</SPEAKER><SPEECH>Dredge them.</SPEECH></GRAF>
<GRAF><PAGEREF>S2</PAGEREF><SPEAKER>UNK1</SPEAKER><SPEECH>So ordered.</SPEECH></GRAF>
<GRAF><PAGEREF>S2</PAGEREF><SPEAKER>902</SPEAKER><SPEECH>I object.</SPEECH></GRAF>
</BODY></RECORD>"""


@pytest.fixture
def read(tmp_path):
    def read(content, name="105.sen.19970714.006.xml"):
        (tmp_path / name).write_bytes(content)
        return list(FORMAT.read(Source.of(tmp_path / name), ReadOptions()))

    return read


def test_paragraphs_become_speeches(read, tmp_path):
    [debate] = read(RECORD, "any.xml")
    assert FORMAT.recognises(Source.of(tmp_path / "any.xml"))
    assert (debate.title, debate.date) == ("HARBOR DREDGING", dt.date(1997, 7, 14))
    assert (debate.period, debate.chamber) == ("105", "Senate")
    assert [(speech.speaker and speech.speaker.id, speech.text) for speech in debate.speeches] == [
        ("901", "Harbors silt up.\nDredge them."),
        (None, "So ordered."),
        ("902", "I object."),
    ]


def test_the_figures_own_spelling_of_the_tags_reads_the_same(read):
    lower = RECORD.replace(b"HEADER", b"headler").replace(b"GRAF", b"graf").replace(b"SPEECH", b"speech")
    assert read(lower) == read(RECORD)


def test_the_key_is_the_records_id_or_else_its_content(read):
    other = RECORD.replace(b"I object", b"I agree")
    assert read(RECORD)[0].key == read(other)[0].key == "105.sen.19970714.006"
    assert read(RECORD, "a.xml")[0].key == read(RECORD, "b.xml")[0].key != read(other, "a.xml")[0].key


@pytest.mark.parametrize(
    ("date", "congress"), [(b"19990102", "105"), (b"19990106", "106"), (b"20000102", "106")]
)
def test_the_period_is_the_congress(read, date, congress):
    assert read(RECORD.replace(b"19970714", date))[0].period == congress


def test_a_bad_date_is_named(read):
    with pytest.raises(InputError, match='"19971314" is not a date'):
        read(RECORD.replace(b"19970714", b"19971314"))


def test_damage_gives_records_or_an_input_error(read):
    outcomes = set()
    for damaged in mutations(RECORD):
        try:
            outcomes.add(type(read(damaged)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}


def test_a_key_made_from_the_content_is_the_one_that_stores_already_have(read):
    one_speech = RECORD.replace(b"<SPEECH>So ordered.</SPEECH>", b"").replace(b"902", b"901")
    assert read(RECORD, "a.xml")[0].key == "record-1997-07-14-5192c9f2302c"
    assert read(one_speech, "a.xml")[0].key == "record-1997-07-14-ee2536e3e43f"
