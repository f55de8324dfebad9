"""Asking who leads on a subject, on the made-up sample."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_from_the_front_page_to_the_speeches_behind_a_subjects_leader(visitor, demo, client):
    answer = client.get(f"corpora/{demo}/mavens", params={"about": ["ferry", "fare"]}).json()
    names = [item["speaker"]["name"] for item in answer["items"]]
    page = visitor.open(demo)
    page.get_by_label("Who leads on…?").fill("ferry, fare")
    visitor.follow(page.get_by_role("button", name="Rank"))
    expect(page.locator(".standfirst")).to_contain_text(answer["verdict"])
    assert [row["speaker"] for row in visitor.table("The highest scores on ferry, fare")] == names
    said = visitor.table("The use of")
    assert sum(int(row["uses"]) for row in said) == sum(each["uses"] for each in answer["subject"]["forms"])
    visitor.follow(page.get_by_role("link", name=names[0]).first)
    assert all(names[0] in line for line in page.locator(".quote .byline").all_inner_texts())
    expect(page.get_by_role("heading", name="The documents behind the score")).to_be_visible()


def test_a_thin_ranking_names_nobody_and_overall_has_a_page(visitor, demo, client):
    first = min(
        each["date"] for each in client.get(f"corpora/{demo}/topics/Ferries/documents").json()["items"]
    )
    page = visitor.open(f"{demo}/leaders?topic=Ferries&since={first}&until={first}")
    expect(page.locator(".standfirst")).to_contain_text("too thin to name a leader")
    overall = client.get(f"corpora/{demo}/mavens", params={"overall": True}).json()
    expect(visitor.open(f"{demo}/leaders?overall=1").locator(".standfirst")).to_have_text(overall["verdict"])


def test_the_headline_the_chart_and_the_documents_follow_a_filter(visitor, demo, client):
    answer = client.get(f"corpora/{demo}/topics/ferries/mavens", params={"party": "Moorland"}).json()
    names = {item["speaker"]["name"] for item in answer["items"]}
    page = visitor.open(f"{demo}/topics/ferries?party=Moorland")
    expect(page.locator(".standfirst")).to_contain_text("speakers from Moorland")
    assert {row["speaker_name"] for row in visitor.table("The highest scores over time")} == names
    bylines = page.locator(".quote .byline").all_inner_texts()
    assert bylines and all(any(name in line for name in names) for line in bylines)
