import pytest

from mavenrank.pipeline.analyze import analyze
from mavenrank.pipeline.parameters import Parameters
from mavenrank_loaders.load import load
from tests.support.tables import table

ROWS = [
    "Ada Brill,2023,Roads / Rail,mend the old bridge",
    "Bo Holt,2024,Roads / Rail,mend the old bridge now",
    "Cy Moor,2024,Roads / Rail,mend the old bridge now",
    "Di Pell,2024,Roads / Rail,more night trains",
    "Ada Brill,2023,Tax,lower it",
]


@pytest.fixture
def small(graph, settings, corpus, tmp_path):
    load(graph, corpus, [table(tmp_path, "a.csv", "speaker,period,topic,text", *ROWS)])
    analyze(graph, corpus, Parameters("given"), home=settings.home)
    return corpus


def test_a_ranking_has_volume_party_and_related_seats_beside_each_score(client, cli, demo):
    ranking = client.get(f"corpora/{demo}/topics/ferries/mavens").json()
    first = ranking["items"][0]
    assert first["speaker"] == {"id": "ines-kalloway", "name": "Ines Kalloway"}
    assert (first["rank"], first["percentile"], first["documents"], first["party"]) == (1, 1, 3, "Harbour")
    assert [(seat["committee"]["name"], seat["role"]) for seat in first["seats"]] == [("Transport", "chair")]
    assert sum(item["score"] for item in ranking["items"]) == pytest.approx(1)
    assert cli.json("top", "FERRIES", "--corpus", demo) == ranking


def test_pages_join_up(client, demo):
    for path in ("topics/Housing/mavens", "topics/Housing/documents", "speakers", "topics", "committees"):
        whole = client.get(f"corpora/{demo}/{path}?limit=100").json()
        pages = [client.get(f"corpora/{demo}/{path}?limit=3&offset={at}").json() for at in range(0, 21, 3)]
        assert [item for page in pages for item in page["items"]] == whole["items"]
        assert {page["total"] for page in pages} == {len(whole["items"])}


def test_a_score_is_the_sum_of_the_documents_behind_it(client, demo):
    maven = client.get(f"corpora/{demo}/topics/Housing/mavens").json()["items"][0]
    behind = client.get(f"corpora/{demo}/topics/Housing/documents?speaker={maven['speaker']['id']}").json()
    assert sum(item["score"] for item in behind["items"]) == pytest.approx(maven["score"])
    assert sum(len(item["text"].split()) for item in behind["items"]) == maven["words"]


def test_a_profile_agrees_with_the_rankings(client, demo):
    profile = client.get(f"corpora/{demo}/speakers/Maud Fenwright").json()
    assert profile["speaker"]["attributes"] == {"gender": "F"}
    assert (profile["topics"][0]["topic"]["name"], profile["topics"][0]["rank"]) == ("Housing", 1)
    alike = client.get(f"corpora/{demo}/speakers/maud-fenwright/similar?topic=Housing").json()["items"]
    assert alike
    assert [each["cosine"] for each in alike] == sorted((each["cosine"] for each in alike), reverse=True)


def test_a_committee_lists_its_leaders_first(client, demo):
    members = client.get(f"corpora/{demo}/committees/Transport").json()["items"]
    assert [member["role"] for member in members] == ["chair", "ranking", "member", "member"]


def test_a_topic_s_name_may_hold_a_slash_and_the_period_defaults_to_the_last(client, small):
    for name in ("Roads / Rail", "Roads%20%2F%20Rail", "roads/rail"):
        ranking = client.get(f"corpora/{small}/topics/{name}/mavens").json()
        assert (ranking["period"], [item["rank"] for item in ranking["items"]]) == ("2024", [1, 1, 3])
    silent = client.get(f"corpora/{small}/topics/Tax/mavens").json()
    assert (silent["items"], "2023" in silent["notes"][0]) == ([], True)


def test_an_exact_copy_is_a_similar_document_both_ways(client, small):
    one, other, _ = client.get(f"corpora/{small}/topics/Roads / Rail/documents").json()["items"]
    for asked, expected in ((one, other), (other, one)):
        alike = client.get(f"corpora/{small}/documents/{asked['id']}/similar").json()["items"]
        assert [(each["id"], each["cosine"]) for each in alike] == [(expected["id"], 1)]


def test_results_older_than_the_last_load_say_so(graph, settings, client, cli, small, tmp_path):
    path = f"corpora/{small}/topics/Tax/mavens?period=2023"
    assert not client.get(path).json()["stale"]
    load(graph, small, [table(tmp_path, "b.csv", "speaker,period,topic,text", "Bo Holt,2023,Tax,raise it")])
    assert (client.get(path).json()["stale"], client.get(path).json()["total"]) == (True, 1)
    assert "older than the last load" in cli("top", "Tax", "--corpus", small).stderr
    analyze(graph, small, Parameters("given"), home=settings.home)
    assert (client.get(path).json()["stale"], client.get(path).json()["total"]) == (False, 2)


@pytest.mark.slow
def test_a_dutch_ranking_names_the_government_and_its_uncorrected_transcripts(
    graph, settings, client, corpus, shared_data
):
    load(graph, corpus, [shared_data / "nl-vlos" / "f6102bb7.xml"])
    analyze(graph, corpus, Parameters("1"), home=settings.home)
    ranking = client.get(f"corpora/{corpus}/topics/1/mavens").json()
    assert {item["speaker"]["name"]: item["party"] for item in ranking["items"]}[
        "Dick Schoof"
    ] == "Government"
    assert "uncorrected" in ranking["notes"][0]
