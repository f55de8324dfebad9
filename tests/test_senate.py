"""The main job, from the Senate's archives to its top mavens over REST."""

import shutil

import httpx
import pytest

from tests.support.command import Command

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cli(tmp_path_factory, usual_ports_taken):
    """On a Neo4j of its own, so that the other tests' store stays small."""
    cli = Command(home := tmp_path_factory.mktemp("senate"))
    yield cli
    cli("db", "stop")
    shutil.rmtree(home)


@pytest.fixture(scope="module")
def senate(cli, shared_data):
    corpus, files = "senate", [shared_data / "us-senate", *(shared_data / "us-rosters").glob("*.xls")]
    with cli.start("run", *files, "--corpus", corpus, "--topics", "us-senate", "--port", 0) as process:
        try:
            address = next((line.split()[1] for line in process.stdout if line.startswith("REST")), None)
            assert address, process.stderr.read()
            assert any(line.startswith("The extras are ready") for line in process.stdout)
            with httpx.Client(base_url=address.removesuffix("topics"), timeout=90) as client:
                client.load_again = lambda: cli.json("load", *files, "--corpus", corpus)
                yield client
        finally:
            process.terminate()


def test_every_speech_is_there_every_speaker_resolves_and_loading_again_changes_nothing(senate):
    report = senate.load_again()
    assert (report["speeches"], report["documents"], report["speakers"]) == (132_222, 48_355, 110)
    assert (report["unresolved"], report["ambiguous"], report["changed"]) == ([], [], False)


def test_the_chafees_are_two_people(senate):
    periods = {
        chafee["id"]: {topic["period"] for topic in senate.get(f"speakers/{chafee['id']}").json()["topics"]}
        for chafee in senate.get("speakers?name=chafee").json()["items"]
    }
    assert periods == {"14500": {"105"}, "49905": {"106"}}


def test_santorum_and_boxer_lead_on_abortion_as_in_the_paper(senate):
    ranking = senate.get("topics/Abortion/mavens?period=106&limit=3").json()
    assert {"Santorum", "Boxer"} <= {item["speaker"]["name"].split()[-1] for item in ranking["items"]}


def test_the_paper_s_29_topics_with_a_committee_are_evaluated(senate):
    items = senate.get("evaluation?period=106").json()["items"]
    assert (len(items), sum(item["p_f"] is not None for item in items)) == (42, 29)
