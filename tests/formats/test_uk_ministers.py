"""Who is a minister where Hansard prints no offices. The posts and the people written here are made up."""

import json

import pytest

from mavenrank_loaders.errors import NotARecordError
from mavenrank_loaders.formats import uk_hansard, uk_ministers
from mavenrank_loaders.load import load
from mavenrank_loaders.records import Role
from tests.formats.test_uk_hansard import ADA, BO, CY, LONG, day, heading, speech
from tests.support.reading import outcomes_of_damage, records
from tests.support.table_reading import records_of, saved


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
        ("Order. I will call the Minister at 4 o'clock.", "Is that so?", False),
        ("Order. Before I call the Minister, I call Ada Quill.", "Is that so?", False),
        ("Order.", "I hope the Minister is listening.", False),
        ("Order.", "The Minister is wrong, but is the hon. Lady not right?", False),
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


GIVE_WAY = "Will the Minister give way?"


@pytest.mark.parametrize(
    ("turns", "ministers"),
    [
        ([speech(ADA, LONG), speech(BO, GIVE_WAY), speech(CY, GIVE_WAY)], {"Ada Quill"}),
        ([speech(ADA, LONG), speech(BO, "Will the Minister give us a date?")], set()),
        ([speech(ADA, "I urge the Minister to act."), speech(BO, GIVE_WAY)], set()),
        (
            [
                speech(ADA, LONG, kind="Start Speech"),
                speech(CY, "rose—", kind="Start Other"),
                speech(BO, GIVE_WAY, kind="Start Intervention"),
            ],
            {"Ada Quill"},
        ),
        ([speech(CY, "I call the Minister."), speech(BO, "Is this fair?", kind="Start PointOfOrder")], set()),
        ([speech(f'{ADA} speakeroffice="Opposition Whip (Commons)"', LONG)], set()),
        ([speech(f'{ADA} speakeroffice="PPS (Cy Wren, Minister of State)"', LONG)], set()),
    ],
)
def test_a_bystander_is_no_minister(tmp_path, turns, ministers):
    assert ministers_in(saved(tmp_path, day(heading("Ferries"), *turns), "day.xml")) == ministers


def test_the_older_list_of_posts_is_no_table_of_speakers(tmp_path):
    whip = post(1, "Whip", id="uk.org.publicwhip/moffice/1")
    del whip["source"]
    with pytest.raises(NotARecordError, match="government's from the opposition's"):
        records_of(saved(tmp_path, uk_posts(whip), "ministers.json"))
