"""After a load, only the topics whose documents changed are written again."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

from mavenrank.pipeline import update
from mavenrank.pipeline.writer import Writer
from mavenrank.questions.rankings.mavens import top_mavens
from mavenrank.questions.scope import Reader
from mavenrank.scores import DEFAULT_EXTRAS
from mavenrank_cypher.errors import QueryTooLargeError
from mavenrank_loaders.load import unload
from tests.support.small_talk import expected_scores, load_table, small_talk, stored_scores
from tests.support.snapshot import snapshot


@pytest.fixture
def more(table, graph, corpus, tmp_path):
    """Loads one more debate on Rail, and gives the whole table."""

    def more():
        day = table.tail(5).assign(date="2021-12-01", text=lambda rows: rows["text"] + " A new tunnel.")
        load_table(graph, corpus, day, tmp_path / "day.csv")
        return pd.concat([table, day])

    return more


def edge_ids(cypher, corpus, topic):
    rows = cypher(
        """MATCH (:Topic {corpus: $corpus, name: $topic})<-[:ABOUT]-()-[edge:SIMILAR_TO]->()
        SET edge.mark = coalesce(edge.mark, randomUUID()) RETURN edge.mark AS id""",
        corpus=corpus,
        topic=topic,
    )
    return {row["id"] for row in rows}


def unload_file(graph, cypher, corpus, name):
    sources = cypher(
        "MATCH (source:Source {corpus: $corpus}) RETURN source.id AS id, source.name AS name", corpus=corpus
    )
    assert unload(graph, corpus, [row["id"] for row in sources if row["name"].endswith(name)]).unloaded


def written_whole(run, cypher, corpus, **parameters):
    run(escape=0.5)
    run(**parameters)
    return snapshot(cypher, corpus)


def test_a_topic_that_a_load_did_not_touch_keeps_its_edges(more, run, cypher, corpus):
    first = run()
    farms, rail = edge_ids(cypher, corpus, "Farms"), edge_ids(cypher, corpus, "Rail")
    whole = more()
    assert run().analysis == first.analysis
    assert edge_ids(cypher, corpus, "Farms") == farms != set()
    assert edge_ids(cypher, corpus, "Rail").isdisjoint(rail)
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(whole), abs=1e-11)
    assert not run().changed


@pytest.mark.parametrize(("before", "after"), [(DEFAULT_EXTRAS, ()), (("recognition",), DEFAULT_EXTRAS)])
def test_extras_are_those_of_a_whole_analysis(more, run, cypher, corpus, before, after):
    first = run(extras=before)
    more()
    assert run(extras=after).analysis == first.analysis
    assert snapshot(cypher, corpus) == written_whole(run, cypher, corpus, extras=after)


@pytest.mark.slow
def test_any_change_leaves_the_graph_of_a_whole_analysis(table, run, graph, cypher, corpus, tmp_path):
    draw, path = random.Random(1), tmp_path / "more.csv"
    run()
    for change in range(4):
        # Topics, periods and speakers come and go, and debates move between topics.
        other = small_talk(1 + change // 2, days=6).replace({"Bo Tarn": draw.choice(["Bo Tarn", "Hal Moor"])})
        other["date"] = (
            other["date"].str.replace("-03-", "-04-").str.replace("2021", draw.choice(["2021", "2022"]))
        )
        other["topic"] = other["debate"].map(
            {item: draw.choice(["Rail", "Air", "Sea"]) for item in other["debate"]}
        )
        if change:
            unload_file(graph, cypher, corpus, path.name)
        load_table(graph, corpus, other, path)
        assert "clean_up" not in run().seconds
        assert snapshot(cypher, corpus) == written_whole(run, cypher, corpus)


def test_documents_that_left_and_came_back_get_their_edges_again(more, run, graph, cypher, corpus, tmp_path):
    whole = more()
    run()
    unload_file(graph, cypher, corpus, "day.csv")
    load_table(graph, corpus, whole.tail(5).iloc[:, ::-1], tmp_path / "again.csv")
    run()
    assert snapshot(cypher, corpus) == written_whole(run, cypher, corpus)


def too_large(*_):
    raise QueryTooLargeError("It took too much memory.")


@pytest.mark.parametrize("limit", [(update, "_MOST_EDGES_IN_PLACE", 10), (Writer, "revise", too_large)])
def test_a_change_too_large_for_one_transaction_is_written_whole(
    more, run, cypher, corpus, monkeypatch, limit
):
    first, whole = run(), more()
    monkeypatch.setattr(*limit)
    assert run().analysis != first.analysis
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(whole), abs=1e-11)


def test_a_run_that_dies_at_its_commit_changes_nothing(more, run, graph, cypher, corpus, monkeypatch):
    run()
    before, whole, write = stored_scores(cypher, corpus), more(), Writer.write

    def dying(writer, name, **parameters):
        write(writer, name, **parameters)
        if name == "analysis/switching":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("mavenrank.pipeline.writer._SWITCHING_SECONDS", 0.3)
        patch.setattr(Writer, "write", dying)
        run()
    assert stored_scores(cypher, corpus) == before
    assert Reader(graph, corpus).ask(top_mavens, "Rail").stale
    run()
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(whole), abs=1e-11)


def test_a_question_waits_for_the_commit(more, run, graph, corpus, monkeypatch):
    run()
    more()
    reader, write, asked = Reader(graph, corpus), Writer.write, []
    assert reader.ask(top_mavens, "Rail").stale

    def asking(writer, name, **parameters):
        write(writer, name, **parameters)
        if parameters.get("seconds"):
            asked.append(pool.submit(reader.ask, top_mavens, "Rail"))
            time.sleep(0.3)

    monkeypatch.setattr(Writer, "write", asking)
    with ThreadPoolExecutor(1) as pool:
        run()
    assert [answer.result().stale for answer in asked] == [False]
