"""The check that no word is lost, on made-up readers that lose some."""

import random

import pytest
from lxml import etree

from mavenrank_loaders.accounting import Ledger, Passage
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.bodies import XmlBody, lines_of
from mavenrank_loaders.load import load
from mavenrank_loaders.records import Debate, Speech


def account(ledger, *texts):
    list(ledger.checked([Debate("key", "Title", tuple(Speech(None, text) for text in texts))]))
    return ledger.account


def test_text_in_an_element_that_the_reader_passes_over_is_found():
    root = etree.fromstring("""<day><head>Ferry fares</head>
<u><p>Fares are <i>too</i> high<note>Laughter all round</note>, I say.</p></u>
<extra><q>Fares are fair, I say.</q><q>No.</q></extra></day>""")
    ledger = Ledger()
    ledger.expect("day.xml", XmlBody({"notes": ["p/note"], "headings": ["head"]}).passages([root]))
    found = account(ledger, "Fares are too high, I say.")
    assert (found.stored, found.left_out, found.unplaced) == (6, {"notes": 3, "headings": 2}, 6)
    assert [(each.file, each.place, each.line, each.excerpt) for each in found.places] == [
        ("day.xml", "<q>", 3, "Fares are fair, I say.")
    ]


def test_losing_one_of_two_equal_lines_is_noticed():
    ledger = Ledger()
    ledger.expect("a", lines_of("Hear, hear.\nHear, hear."))
    assert account(ledger, "Hear, hear.").unplaced == 2


@pytest.mark.parametrize(("stored", "unplaced"), [(["Fares are high."], 0), ([], 3)])
def test_what_remains_of_a_trimmed_line_must_be_stored(stored, unplaced):
    ledger = Ledger()
    ledger.expect("a", lines_of("Minutes\nADA QUILL: Fares are high."))
    ledger.set_aside("headings", "Minutes")
    assert ledger.trimmed("labels", "ADA QUILL: Fares are high.", "Fares are high.") == "Fares are high."
    found = account(ledger, *stored)
    assert (found.left_out, found.unplaced) == ({"labels": 2, "headings": 1}, unplaced)
    assert [place.line for place in found.places] == [2] * bool(unplaced)


@pytest.mark.parametrize("seed", range(20))
def test_the_count_of_lost_words_is_exact_however_the_rest_is_laid_out(seed):
    chance = random.Random(seed)
    lines = [[f"w{chance.randrange(15)}" for _ in range(chance.randint(1, 9))] for _ in range(30)]
    kept = [[word for word in line if chance.random() > 0.05] for line in lines if chance.random() > 0.2]
    chance.shuffle(kept)
    ledger = Ledger()
    ledger.expect("a", [Passage(" ".join(line)) for line in lines])
    found = account(ledger, "".join(" ".join(line) + chance.choice(" \n") for line in kept))
    assert found.unplaced == sum(map(len, lines)) - sum(map(len, kept))


def test_a_reader_that_states_no_body_is_unchecked():
    found = account(Ledger(), "Fares are high.")
    assert (found.stored, found.unchecked, found.unplaced) == (3, 3, 0)


def test_a_load_without_a_speech_or_a_roster_fails(graph, corpus, tmp_path):
    (tmp_path / "day.xml").write_text('<publicwhip latest="no"/>')
    with pytest.raises(InputError, match=r"no speech and no roster.*later version"):
        load(graph, corpus, [tmp_path / "day.xml"])
