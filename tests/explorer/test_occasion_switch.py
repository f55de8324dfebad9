"""The switch for question time."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from mavenrank.corpus import Corpus

pytestmark = pytest.mark.slow
SITTING = Path(__file__).parents[1] / "stores" / "question_time" / "sitting.xml"


def test_a_ranking_shows_the_share_from_question_time_and_can_leave_it_out(visitor, graph, settings, corpus):
    stored = Corpus(graph, corpus, settings, warn=False)
    stored.load(SITTING)
    stored.analyze(1)
    topic = stored.topics().items[0].id
    page = visitor.open(f"{corpus}/topics/{topic}")
    share = page.get_by_role("columnheader", name="From question time")
    expect(share).to_be_visible()

    page.locator("select[name=occasion]").select_option("debate")
    expect(page.get_by_text("outside question time").first).to_be_visible()
    visitor.wait()
    expect(share).to_have_count(0)
    rows = visitor.table("The highest scores")
    assert [(row["occasion"], row["documents"]) for row in rows] == [("debate", "1")] * 5

    visitor.open(f"{corpus}/debates?occasion=questions")
    expect(page.get_by_role("link", name="Fragestunde: Bau der Brücke")).to_be_visible()
    expect(page.get_by_role("link", name="Fähren bauen")).to_have_count(0)
