"""Each format's citations and addresses. The records are made up."""

import pytest

from mavenrank_loaders.formats import bundestag
from tests.support import bundestag as bt
from tests.support.reading import records

RECORD = "https://dserver.bundestag.de/btp/21/21007.pdf"


@pytest.fixture
def places(tmp_path):
    def read(module, text, name="record.xml", **options):
        (tmp_path / name).write_text(text)
        debates = records(module.FORMAT, tmp_path / name, **options)
        return [(each.citation, each.url) for debate in debates for each in debate.speeches]

    return read


def on_page(page, onwards=""):
    return f"Plenarprotokoll 21/7, S. {page}{onwards}", f"{RECORD}#P.{page}"


def test_a_bundestag_turn_is_cited_from_the_last_page_that_the_contents_give(places):
    contents = bt.paged(("ID1", 115), (bt.WREN, 118), ("ID2", 119), ("ID3", 119), ("ID4", 125))
    no_page = ("Plenarprotokoll 21/7", RECORD)
    assert places(bundestag, bt.record(bt.FERRIES, contents=contents)) == [
        no_page,
        no_page,
        on_page(115, " ff."),
        no_page,  # The chair, somewhere on pages 115 to 119.
        *[on_page(118, " f.")] * 3,  # The question, its answer and the chair.
        on_page(119),
        on_page(119, " ff."),
        on_page(125, " ff."),
        no_page,
    ]


@pytest.mark.parametrize("misprint", [9545, "", "x"])
def test_a_page_that_is_out_of_order_or_missing_is_not_cited(places, misprint):
    contents = bt.paged(("ID1", misprint), (bt.WREN, 118), ("ID2", 119), ("ID3", 120), ("ID4", 121))
    found = places(bundestag, bt.record(bt.FERRIES, contents=contents))
    assert {citation for citation, _ in found[:7]} == {"Plenarprotokoll 21/7"}
    assert found[8] == on_page(120, " f.")
