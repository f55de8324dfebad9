"""No reader loses a word of the real records."""

import pytest

from mavenrank_loaders.accounting import WordAccount
from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.registry import format_of
from tests.support.reading import account_of

QUICK = """akoma-ntoso au-hansard ca-hansard govinfo more/au more/lipad more/parlamint-ee more/r-and-stata
    more/swerik more/twfy nl-handelingen nl-vlos nl-vlos-revised parlamint politicalmashup tables
    transcripts uk-hansard"""
LARGE = "at-parlamint de-bundestag us-senate"


@pytest.mark.parametrize(
    "folder", [*QUICK.split(), *(pytest.param(each, marks=pytest.mark.slow) for each in LARGE.split())]
)
def test_every_word_is_stored_or_left_out_for_a_reason(shared_data, folder):
    total, memo = WordAccount(), {}
    for visit in visits(shared_data / folder):
        try:
            total.add(account_of(format_of(visit.source), visit.source, memo=memo))
        except NotARecordError:
            continue
    assert (total.places, total.unchecked) == ([], 0)
    assert total.stored > 0
