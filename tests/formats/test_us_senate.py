"""The senator in the fixture, and her words, are made up."""

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.formats.us_senate import FORMAT
from mavenrank_loaders.reading import ReadOptions, Source
from tests.support.mutation import mutations

FILE = b"""<DOC>
<DOCNO>105-mcbrill-nh-1-19970714</DOCNO>
<TEXT>
Ms. McBRILL of New Hampshire. Mr. President, see &#167; 5\x1cof the R&D; act, 1 < 2 in Qu\xe9bec. [Applause.]
   There being no objection, the Senate, at 8:23 p.m., adjourned.
</TEXT>
</DOC>
<DOC>
<DOCNO>105-mcbrill-nh-2-19970714</DOCNO>
<TEXT>Ms. McBRILL. I yield.</TEXT>
</DOC>
<DOC>
<DOCNO>105-mcbrill-nh-1-19970714</DOCNO>
<TEXT>Mr. President. This one has no label.</TEXT>
</DOC>
"""


def read(tmp_path, content):
    (path := tmp_path / "file").write_bytes(content)
    assert FORMAT.recognises(Source.of(path)) or content != FILE
    return list(FORMAT.read(Source.of(path), ReadOptions()))


@pytest.mark.parametrize(
    "content",
    [
        FILE,
        FILE.replace(b"\n", b"\r\n"),
        FILE.replace(b"\n", b"\r"),
        FILE.decode("latin-1").encode("utf-8-sig"),
    ],
)
def test_a_run_of_the_counter_is_one_debate_and_labels_are_not_speech(tmp_path, content):
    first, second = read(tmp_path, content)
    assert [speech.text for speech in first.speeches + second.speeches] == [
        "Mr. President, see § 5 of the R&D; act, 1 < 2 in Québec.",
        "I yield.",
        "Mr. President. This one has no label.",
    ]
    assert (first.key, second.key) == ("105-mcbrill-nh-19970714-1", "105-mcbrill-nh-19970714-2")
    speaker = first.speeches[0].speaker
    assert (speaker.surname, speaker.seat, first.period) == ("McBrill", "NH", "105")


def test_damage_gives_records_or_a_named_error(tmp_path):
    outcomes = set()
    for content in mutations(FILE):
        try:
            outcomes.add(type(read(tmp_path, content)))
        except InputError:
            outcomes.add(InputError)
    assert outcomes == {list, InputError}


def test_a_stray_byte_in_utf8_is_refused_with_its_line(tmp_path):
    with pytest.raises(InputError, match="line 10: the file is read as utf-8"):
        read(tmp_path, FILE.decode("latin-1").encode().replace(b"I yield", b"I \xff yield"))
