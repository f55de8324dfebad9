"""Titles that only a debate's course explains. All its people are made up."""

import pandas as pd
import pytest

import mavenrank

SHORT, LONG = "Thank you. Next, please.", "The ferries must run all winter. " * 60


@pytest.mark.filterwarnings("ignore:The scores leave out")
@pytest.mark.parametrize(
    ("turns", "unranked"),
    [
        ("Chair Wren, Chairman Rook!, Chair Wren, Ada Quill, Chairman Rook!, Chair Wren, Bo Tern", {"Wren"}),
        ("Chair Rook!, Ada Quill, Chair Rook!, Bo Tern, Chair Rook!", set()),
        ("Ada Quill!, Chairman Rook, Ada Quill!, Bo Tern", set()),
        ("Präsidentin Cy Wren, Präsident Ed Rook!, Präsidentin Cy Wren, Ada Quill!", {"Wren"}),
        ("Chair Wren, Ada Quill!, Chair Wren", {"Wren"}),
        ("Speaker Rook, Ada Quill", set()),
        ("Chair Wren, Ada Quill!, Bo Tern!, Cy Lark!, Chair Wren, Di Fenn", {"Wren"}),
        ("The Clerk, Chair Wren!, Ada Quill!, Chair WREN, Bo Tern!", {"Clerk", "Wren", "WREN"}),
        (
            "Chair Wren, Ada Quill!, Chair Wren, Bo Tern!, Vice Chair Lark, Di Fenn!, Vice Chair Lark, Ash",
            {"Wren", "Lark"},
        ),
        ("The Chair, Chairman Rook!, Ada Quill!, Chairman Rook, Bo Tern!, Chairman Rook, Ed Ash", {"Chair"}),
        ("Präsident Rook!, Ada Quill, Präsident Rook!", set()),
        ("Präsidentin Cy Wren!, Ada Quill, Vizepräsident Rook, Bo Tern", {"Wren", "Rook"}),
    ],
)
def test_who_presides(turns, unranked):
    """A name with an exclamation mark speaks at length."""
    rows = [(each.rstrip("!"), LONG if each.endswith("!") else SHORT) for each in turns.split(", ")]
    table = pd.DataFrame(rows, columns=["speaker", "text"]).assign(debate="Ferries", topic="Ferries")
    everyone, ranked = (
        {name.split()[-1] for name in each.speaker} for each in (table, mavenrank.rank(table))
    )
    assert everyone - ranked == unranked


@pytest.mark.parametrize("voice", ["Speaker 1", "Speaker A", "Speaker One"])
def test_a_numbered_voice_has_no_title(voice):
    rows = [(voice, SHORT), ("Ada Quill", LONG), (voice, SHORT), ("Bo Tern", LONG)]
    table = pd.DataFrame(rows, columns=["speaker", "text"]).assign(debate="Ferries", topic="Ferries")
    assert len(mavenrank.rank(table)) == 3
