"""Following a word through time, on the made-up sample."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_from_a_word_to_the_sentences_behind_a_point(visitor, demo, client):
    answer = client.get(f"corpora/{demo}/trend", params={"words": "ferry"}).json()
    page = visitor.open(demo)
    visitor.follow(page.get_by_role("link", name="Language"))
    page.get_by_label("Word or phrase").fill("ferry")
    visitor.follow(page.get_by_role("button", name="Show"))
    expect(page.locator(".standfirst")).to_contain_text(answer["verdict"])
    assert [int(row["uses"]) for row in visitor.table("The use of")] == [
        each["uses"] for each in answer["items"]
    ]
    point = next(each for each in answer["items"] if each["uses"] and not each["thin"])
    visitor.follow(page.locator(f".chart a[href][aria-label^='{point['group']}, ']").first)
    said = visitor.table(f"“ferry”, {point['group']}")
    assert [row["party"] for row in said] == [point["group"]] * point["uses"]
