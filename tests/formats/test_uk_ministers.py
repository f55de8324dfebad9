"""Who is a minister where Hansard prints no offices. The posts and the people written here are made up."""

import json

import pytest

from mavenrank_loaders.formats import uk_hansard, uk_ministers
from mavenrank_loaders.load import load
from mavenrank_loaders.records import Role
from tests.formats.test_uk_hansard import ADA, BO, CY, LONG, day, heading, speech
from tests.support.reading import outcomes_of_damage, records


def post(person, role, source="governmentpost", **dates):
    return {
        "source": f"datadotparl/{source}",
        "role": role,
        "person_id": f"uk.org.publicwhip/person/{person}",
        "start_date": "2024-01-01",
    } | dates


def uk_posts(*posts):
    return json.dumps({"memberships": posts, "organizations": [{"id": "house-of-commons"}]}, indent=2)


POSTS = uk_posts(
    post(1, "Assistant Whip", start_date="2020-01-01"),
    post(1, "The Secretary of State for Ferries"),
    post(2, "Shadow Minister (Ferries)", "oppositionpost"),
    post(2, "Second Church Estates Commissioner"),
    post(3, "Minister of State (Buses)", end_date="2024-03-04"),
)


@pytest.mark.parametrize("order", [1, -1])
def test_a_post_makes_a_minister_on_its_days_in_either_order(graph, cypher, corpus, tmp_path, order):
    hansard, posts = tmp_path / "day.xml", tmp_path / "ministers-2010.json"
    hansard.write_text(
        day(heading("Ferries"), *(speech(who, LONG, kind="Start Speech") for who in (ADA, BO, CY)))
    )
    posts.write_text(POSTS)
    for path in [hansard, posts][::order]:
        load(graph, corpus, [path])
    query = """MATCH (who)-[:GAVE]->(s:Speech {corpus: $corpus})-[:PART_OF]->(d)
               RETURN [who.name, s.role, s.office, d.party] AS row ORDER BY s.position"""
    assert [each["row"] for each in cypher(query, corpus=corpus)] == [
        ["Ada Quill", "minister", "Secretary of State for Ferries", "Government"],
        ["Bo Rook", "member", None, None],
        ["Cy Wren", "member", None, None],
    ]


def test_damaged_lists_are_read_or_refused(tmp_path):
    assert outcomes_of_damage(uk_ministers.FORMAT, POSTS, tmp_path / "posts.json") == {"read", "refused"}


def ministers_in(path):
    speeches = (each for debate in records(uk_hansard.FORMAT, path) for each in debate.speeches)
    return {each.speaker.name for each in speeches if each.role is Role.MINISTER}


@pytest.mark.parametrize(
    ("call", "intervention", "is_minister"),
    [
        ("Order. I call the Minister to reply.", "Is that so?", True),
        ("Order.", "Will the Minister give way?", True),
        ("Order. I call the shadow Minister.", "Will the shadow Minister give way?", False),
        ("Order. The Minister will reply later.", "The Minister is wrong. Does my hon. Friend agree?", False),
    ],
)
def test_the_house_shows_who_the_minister_is(tmp_path, call, intervention, is_minister):
    turns = speech(ADA, LONG, kind="Start Speech"), speech(BO, intervention, kind="Start Intervention")
    (path := tmp_path / "day.xml").write_text(day(heading("Ferries"), speech(CY, call), *turns))
    assert ministers_in(path) == ({"Ada Quill"} if is_minister else set())


def test_real_ministers_who_only_debate(shared_data):
    found = ministers_in(shared_data / "uk-hansard" / "debates2023-03-28d.xml")
    assert "Robert Jenrick" in found and found.isdisjoint(
        {"Stephen Kinnock", "Alison Thewliss", "Apsana Begum"}
    )
