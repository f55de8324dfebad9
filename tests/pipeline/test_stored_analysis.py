import json
from importlib.metadata import version

import numpy as np
import pandas as pd
import pytest

from mavenrank.errors import InvalidRequestError, NotFoundError
from mavenrank.pipeline import steps
from mavenrank.pipeline.parameters import Parameters
from mavenrank_cypher.errors import CorpusBusyError
from mavenrank_cypher.lock import writer_lock
from tests.support.obvious_scores import eigenvector
from tests.support.small_talk import expected_scores, load_table, stored_scores

DOCUMENTS = """MATCH (d:Document)-[a:ABOUT]->(t:Topic) WHERE d.mavenrank_key STARTS WITH $key
    RETURN d.id AS id, t.name AS topic, a.period AS period, a.score AS score, d.mavenrank AS copied,
      [(d)-[s:SAME_AS]->(o) | [o.id, s.cosine, o.digest = d.digest]] AS same,
      [(d)-[s:SIMILAR_TO]-(o) | [o.id, s.cosine]] AS similar"""


@pytest.mark.parametrize("parameters", [{}, {"threshold": 0.1, "escape": 0.3}])
def test_scores_match_the_dense_solution(table, run, cypher, corpus, parameters):
    report = run(**parameters)
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(table, **parameters), abs=1e-11)
    assert report.parameters.items() >= {"topics": "given", "stemmer": "snowball", **parameters}.items()
    assert (report.topics, report.graphs, report.changed) == (2, 4, True)


def test_the_stored_edges_give_the_stored_scores(table, run, cypher, corpus, monkeypatch):
    monkeypatch.setattr(steps, "_BATCH", 7)
    report = run()
    rows = pd.DataFrame(cypher(DOCUMENTS, key=f"{corpus}/"))
    same = [edge for edges in rows["same"] for edge in edges]
    assert {(cosine, equal_text) for _, cosine, equal_text in same} == {(0, True), (1, True)}
    assert (len(same), rows["similar"].map(len).sum()) == (report.copies, 2 * report.similarities)
    for _, part in rows.groupby(["topic", "period"]):
        original = [same[0][0] if same else id for id, same in zip(part["id"], part["same"], strict=True)]
        cosine = {(row.id, other): value for row in part.itertuples() for other, value in row.similar}
        cosine |= {(other, other): value for same in part["same"] for other, value, _ in same}
        similarity = np.array([[cosine.get((one, other), 0) for other in original] for one in original])
        expected = eigenvector(similarity * (1 - np.eye(len(part))), 0.15)
        assert list(part["score"]) == list(part["copied"]) == pytest.approx(expected, abs=1e-11)


def test_a_maven_has_documents_words_and_party(table, run, cypher, corpus):
    run()
    [found] = cypher(
        """MATCH (s:Speaker {corpus: $corpus, name: 'Ed Lark'})
        MATCH (s)-[m:MAVEN_OF {period: '2021', granularity: 'speaker'}]->(t:Topic {name: 'Rail'})
        RETURN m.documents AS documents, m.words AS words, m.party AS party, t.periods AS periods""",
        corpus=corpus,
    )
    said = table.query("speaker == 'Ed Lark' and topic == 'Rail' and date > '2021'")
    words = len(" ".join(said["text"]).split())
    assert list(found.values()) == [said["debate"].nunique(), words, "Vale", ["2020", "2021"]]


def test_a_schemes_topics_are_related_to_committees(table, run, graph, cypher, corpus, tmp_path):
    seats = pd.DataFrame({"speaker": ["Ada Quill"], "committee": ["Transport"]})
    load_table(graph, corpus, seats, tmp_path / "seats.csv")
    scheme = tmp_path / "scheme.csv"
    scheme.write_text("id,name,seed words,related committees\n1,Land,wheat,Gone\n2,Trains,train,TRANSPORT\n")
    run(str(scheme))
    [found] = cypher(
        """MATCH (a:Analysis {corpus: $corpus})-[:FOUND]->(t)-[:RELATED_TO]->(c)
        RETURN t.name AS topic, c.name AS committee, a.parameters AS parameters""",
        corpus=corpus,
    )
    assert (found["topic"], found["committee"]) == ("Trains", "Transport")
    assert json.loads(found["parameters"])["topics"] == "scheme.csv"
    assert str(tmp_path) not in found["parameters"]


def test_many_copies_do_not_fill_the_database(run, graph, cypher, corpus, tmp_path):
    texts = ["I yield the floor."] * 300 + ["Trains are late."]
    table = pd.DataFrame({"speaker_id": range(301), "speaker": "Member", "text": texts, "topic": "Order"})
    load_table(graph, corpus, table, tmp_path / "copies.csv")
    run()
    counts = cypher(
        """MATCH (n {corpus: $corpus})-[r:SIMILAR_TO|SAME_AS|SPEAKS_LIKE]->() WHERE n:Document OR n:Speaker
        RETURN type(r) AS type, count(*) AS edges ORDER BY type""",
        corpus=corpus,
    )
    assert counts == [{"type": "SAME_AS", "edges": 299}, {"type": "SPEAKS_LIKE", "edges": 299}]


def test_what_cannot_be_analysed_is_explained(run, graph, cypher, corpus, tmp_path):
    with pytest.raises(NotFoundError, match="no corpus"):
        run()
    chair = pd.DataFrame({"speaker": ["Gus Gavel"], "text": ["Order."], "chair": [True]})
    load_table(graph, corpus, chair, tmp_path / "chair.csv")
    with pytest.raises(InvalidRequestError, match="no speeches to analyse"):
        run()
    with writer_lock(graph, corpus), pytest.raises(CorpusBusyError):
        run()
    cypher("MATCH (c:Corpus {mavenrank_key: $key}) SET c.loading = true", key=f"{corpus}/")
    with pytest.raises(InvalidRequestError, match="Run that load again"):
        run()


@pytest.mark.parametrize(
    "bad",
    [
        {"threshold": 1},
        {"threshold": -0.1},
        {"threshold": float("nan")},
        {"threshold": "0.3"},
        {"escape": 0},
        {"escape": 15},
        {"extras": ("everything",)},
    ],
)
def test_parameters_out_of_range_are_refused(bad):
    with pytest.raises(InvalidRequestError, match=next(iter(bad)).removesuffix("s")):
        Parameters(**bad)


def test_the_main_parameters_are_plain_properties(table, run, cypher, corpus):
    run(threshold=0.3)
    [row] = cypher(
        """MATCH (:Corpus {mavenrank_key: $key})-[:CURRENT]->(a)
        RETURN [a.topic_choice, a.threshold, a.escape, a.stemmer, a.language, a.mavenrank_version] AS v""",
        key=f"{corpus}/",
    )
    assert row["v"] == ["given", 0.3, 0.15, "snowball", "en", version("mavenrank")]
