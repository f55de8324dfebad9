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
