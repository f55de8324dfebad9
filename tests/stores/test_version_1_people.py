"""What becomes of the people in a store that the first release wrote."""

import json
import re

import pytest

import mavenrank
from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.load import load
from mavenrank_loaders.migration import migrate
from tests.identity.test_load_report import EVERYTHING, INPUTS, SPEAKERS
from tests.stores.restoring import FOLDER, STORE
from tests.stores.test_version_1 import restore_anew  # noqa: F401

pytestmark = pytest.mark.slow
NOTED = (
    "MATCH (s:Speaker {corpus: $corpus})-[:GAVE]->() RETURN DISTINCT s.id, s.my_note AS note ORDER BY s.id"
)


@pytest.fixture(scope="module")
def names(restore_anew, graph):  # noqa: F811
    names = restore_anew()
    migrate(graph)
    return names


def test_no_plain_digest_of_mail_is_left_and_the_writers_keep_their_notes(names, graph, cypher):
    mail = [node for node in STORE["nodes"] if node["properties"].get("corpus") == "mail"]
    named = json.dumps(
        [node["properties"]["id"] for node in mail if {"Speaker", "Speech"} & {*node["labels"]}]
    )
    plain = set(re.findall(r"[0-9a-f]{16}", named))
    # The user's own note quotes an old name, and is theirs to change.
    stored = str([row["stored"] | {"my_note": None} for row in cypher(EVERYTHING, corpus=names["mail"])])
    assert len(plain) == 4 and [each for each in plain if each[:6] in stored] == []
    writers = cypher(NOTED, corpus=names["mail"])
    assert all(row["note"] for row in writers)
    assert load(graph, names["mail"], [FOLDER / "inputs/list.mbox"]).speeches == 2
    assert cypher(NOTED, corpus=names["mail"]) == writers


def test_ids_in_another_script_keep_their_meaning(names, graph, cypher):
    load(graph, names["cyrillic"], [INPUTS / "cyrillic-april.csv"])
    ids = {row["name"]: row["id"] for row in cypher(SPEAKERS, corpus=names["cyrillic"])}
    assert ids.pop("Анна Белова").startswith("speaker-")
    assert ids == {"Юрий Орлов": "red", "Яна Попова": "red-752c4116", "Олег Смирнов": "blue"}


def test_the_owner_is_told_of_private_attributes_and_withdraws_them(names, settings, graph, cli, cypher):
    name = names["table"]
    private = ["date_of_birth", "email", "home_address", "mobile_phone", "notes"]
    assert ", ".join(private) in cli("speakers", "--corpus", name).stderr
    with mavenrank.connect(name, settings) as corpus:
        with pytest.raises(MavenRankError, match="shoe_size"):
            corpus.attributes(withdraw="shoe size")
        answer = corpus.attributes(withdraw=[*private[1:], "gender"], keep="Date of birth")
    assert ([each.name for each in answer.items], answer.notes) == (["date_of_birth"], [])
    assert not re.search("Quay Street|900123|Off the record", str(cypher(EVERYTHING, corpus=name)))
    report = load(graph, name, [FOLDER / "inputs/private-roster.csv"])
    assert "gender" not in report.attributes and not report.notes
