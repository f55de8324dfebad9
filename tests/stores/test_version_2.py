"""A store that release 0.2.0 wrote opens whole. version_2/make.py says how it was made."""

import json
from pathlib import Path

import pandas as pd
import pytest

from mavenrank.cli.commands.building import SAMPLE
from mavenrank.corpus import Corpus
from mavenrank_loaders.stored import migrate
from tests.stores.restoring import restore, saved

FOLDER = Path(__file__).with_name("version_2")
STORE, ANSWERS = saved(FOLDER)
TABLES = ("speeches", "rankings", "heckles", "interruptions", "topics", "speakers", "debates", "documents")
ANNOTATIONS = """
    MATCH (speaker)-[:MY_CLAIMS]->(:MyClaim)<-[:MY_EVIDENCE]-(speech:Checked {corpus: $table})
    MATCH (speaker)-[:GAVE]->(speech)
    MATCH (heckle:Heckle {corpus: $sitting})-[:MY_REACTION]->(claim:MyClaim)
    RETURN [speaker.name, speech.my_note, heckle.text, heckle.my_note, claim.about] AS found
"""
ANNOTATED = [{"found": ["Cy Dunn", "No source given", "Alles Betrug!", "Called to order", "fraud"]}]


@pytest.fixture(scope="module")
def restore_anew(graph, settings, new_corpus, cypher):
    claims = []

    def restored():
        names = {old: new_corpus() for old in ANSWERS}
        ids = restore(graph, names, STORE)
        claims.extend(ids[node["id"]] for node in STORE["nodes"] if "MyClaim" in node["labels"])
        migrate(graph)
        return {old: Corpus(graph, name, settings, warn=False) for old, name in names.items()}

    yield restored
    cypher("MATCH (claim:MyClaim) WHERE elementId(claim) IN $ids DETACH DELETE claim", ids=claims)


@pytest.fixture(scope="module")
def corpora(restore_anew):
    """The restored corpora by their old names. Tests only read these."""
    return restore_anew()


def with_own_parties(table, speakers):
    """Gives the ministers in a table of that release their only party, or Government if they have none."""
    parties = {each["id"]: "Government" if pd.isna(each["party"]) else each["party"] for each in speakers}
    for prefix, who in (("", "speaker_id"), ("source_", "source_id"), ("target_", "target_id")):
        party, role = f"{prefix}party", f"{prefix}role"
        if party in table and who in table:
            governs = (table[party] == "Government") | (table.get(role, "") == "minister")
            table[party] = table[party].mask(governs, table[who].map(parties))
    return table


def annotations(cypher, corpora):
    return cypher(ANNOTATIONS, **{old: corpus.name for old, corpus in corpora.items()})


@pytest.mark.parametrize("old", ANSWERS)
def test_it_gives_the_same_tables(old, corpora):
    for table in TABLES:
        rows = json.loads(json.dumps(corpora[old].table(table).to_dict("records"), default=str))
        assert len(rows) == len(ANSWERS[old][table])
        # A missing text is None in pandas 2 and NaN in pandas 3.
        found, expected = (
            pd.DataFrame(each).fillna(float("nan")).infer_objects() for each in (rows, ANSWERS[old][table])
        )
        expected = with_own_parties(expected, ANSWERS[old]["speakers"])
        expected = expected.drop(columns="origination", errors="ignore")  # A score that was withdrawn.
        pd.testing.assert_frame_equal(found[expected.columns], expected, check_exact=True, obj=table)


@pytest.mark.parametrize("old", ANSWERS)
def test_it_has_the_same_sources(old, corpora):
    found, expected = corpora[old].sources().model_dump(mode="json")["items"], ANSWERS[old]["sources"]
    assert {each["id"]: {name: each[name] for name in expected[0]} for each in found} == {
        each["id"]: each for each in expected
    }


def test_its_periods_get_their_names(corpora):
    assert corpora["sitting"].summary().period_names == {"21": "21st Bundestag"}
    assert corpora["table"].summary().period_names == {}


def test_its_heckles_are_counted_and_found(corpora, cypher):
    found = corpora["sitting"].interruptions(kind="heckles").model_dump(mode="json")
    expected = ANSWERS["sitting"]["heckle graph"]
    assert found["items"] == expected["items"] != []
    assert corpora["sitting"].search("Fähren").total > 0
    assert annotations(cypher, corpora) == ANNOTATED


@pytest.mark.slow
def test_it_is_loaded_and_analysed_again_and_keeps_what_its_user_added(restore_anew, cypher):
    corpora = restore_anew()
    table, sitting, demo = (corpora[name] for name in ("table", "sitting", "demo"))
    again = table.load(FOLDER / "inputs/march-corrected.csv", FOLDER / "inputs/april.csv")
    assert (set(again.debate_counts), again.speeches) == ({"unchanged"}, 7)
    assert corpora["mail"].load(FOLDER / "inputs/list.mbox").speeches == len(ANSWERS["mail"]["speeches"])
    assert sitting.table("speeches").citation.isna().all()
    assert sitting.load(FOLDER / "inputs/sitting.xml").heckles == len(ANSWERS["sitting"]["heckles"])
    cited = sitting.table("speeches")
    assert list(cited.id) == [each["id"] for each in ANSWERS["sitting"]["speeches"]]
    assert set(cited.citation) == {"Plenarprotokoll 21/7"}
    # Two of this file's four speeches are in another source too.
    assert table.unload("april.csv").speeches == 5
    assert table.analyze().documents == 5
    file = "MATCH (analysis:Analysis {corpus: $demo}) SET analysis.topics_file = $file"
    cypher(file, demo=demo.name, file=str(SAMPLE / "topics.csv"))
    demo.analyze(escape=0.2, extras=["none"])
    topics = {each.id: (each.name, each.procedural) for each in demo.topics().items}
    assert topics["ferries"] == ("The sea", False)
    assert topics["schools"] == ("Schools", True)
    assert "fisheries" not in topics
    assert annotations(cypher, corpora) == ANNOTATED
