import gc

import pandas as pd
import pytest

from mavenrank.in_memory import rank
from mavenrank.pipeline.analyze import analyze
from mavenrank_cypher.errors import MavenRankError
from tests.support.small_talk import expected_scores, load_table, small_talk, stored_scores

pytestmark = pytest.mark.filterwarnings("ignore:The scores leave out")


def scores_of(table, **options):
    return {
        (row.topic, row.period, granularity, row.speaker): row.score
        for granularity in ("speech", "speaker")
        for row in rank(table, granularity=granularity, language="en", **options).itertuples()
    }


@pytest.mark.parametrize("seed", range(3))
def test_scores_match_the_dense_solution_in_any_order_of_rows(seed):
    table = small_talk(seed)
    assert scores_of(table.sample(frac=1, random_state=seed)) == pytest.approx(
        expected_scores(table), abs=1e-11
    )


@pytest.mark.parametrize("topics", ["given", "auto"])
def test_scores_are_those_of_a_load_and_an_analysis(table, run, cypher, corpus, topics):
    run(topics)
    frame = table if topics == "given" else table.drop(columns="topic")
    assert scores_of(frame) == pytest.approx(stored_scores(cypher, corpus), abs=1e-14)


@pytest.mark.parametrize(("labelled", "topics"), [(1, "auto"), (10, "auto"), (11, "given")])
def test_both_take_the_labels_only_if_most_speeches_have_one(
    graph, cypher, corpus, tmp_path, labelled, topics
):
    table = small_talk().query("not chair").head(20).reset_index(drop=True)
    table.loc[labelled:, "topic"] = None
    load_table(graph, corpus, table, tmp_path / "talk.csv")
    assert analyze(graph, corpus, home=tmp_path).parameters["topics"] == topics
    assert scores_of(table) == pytest.approx(stored_scores(cypher, corpus), abs=1e-14)


def test_both_say_which_speeches_they_leave_out(graph, cypher, corpus, tmp_path):
    table = small_talk(days=6)
    table.loc[1, "speaker"] = "unknown"
    load_table(graph, corpus, table, tmp_path / "talk.csv")
    with pytest.warns(UserWarning) as caught:
        rank(table)
    assert (
        [str(each.message) for each in caught]
        == analyze(graph, corpus, home=tmp_path).notes
        == [
            "The scores leave out 6 speeches by the chair.",
            "The scores leave out 1 speech by unidentified speakers.",
        ]
    )
    assert scores_of(table) == pytest.approx(stored_scores(cypher, corpus), abs=1e-14)


def test_the_garbage_collector_is_left_alone():
    before, seen = gc.get_threshold(), set()

    class Topics:
        def __str__(self):
            seen.add(gc.get_threshold())
            return "given"

    rank(small_talk(), topics=Topics())
    assert seen == {before}


def test_the_result_is_in_order_and_the_table_is_untouched():
    table = small_talk().rename(columns={"speaker": "wie"})
    before = table.copy()
    found = rank(table, columns={"speaker": "wie"})
    assert list(found.columns[:5]) == ["topic", "period", "speaker", "score", "rank"]
    assert found.equals(found.sort_values(["topic", "period", "rank"], kind="stable"))
    assert table.equals(before)


@pytest.mark.parametrize("texts", [["Yes."], ["Yes.", "Yes."], ["...", "?"], ["One.", "Two.", "Three."]])
def test_speakers_with_nothing_to_tell_them_apart_share_the_first_rank(texts):
    found = rank(pd.DataFrame({"speaker": ["Ada", "Bo", "Cy"][: len(texts)], "text": texts}), topics=1)
    assert list(found["score"]) == pytest.approx([1 / len(texts)] * len(texts))
    assert set(found["rank"]) == set(found["percentile"]) == {1}


@pytest.mark.parametrize(
    ("table", "options", "message"),
    [
        (pd.DataFrame({"speaker": ["Ada"], "age": [3]}), {}, "text"),
        (pd.DataFrame({"speaker": [], "text": []}), {}, "no (speeches|rows)"),
        (pd.DataFrame(), {}, "table"),
        ("talk.csv", {}, "DataFrame"),
        (small_talk(), {"granularity": "word"}, "granularity"),
        (small_talk(), {"topics": "no such thing"}, "kind of topics"),
    ],
)
def test_bad_input_is_explained(table, options, message):
    with pytest.raises(MavenRankError, match=message):
        rank(table, **options)


def test_a_warning_points_at_the_callers_line():
    table = pd.DataFrame(
        {"speaker": ["Madam Speaker", "Ada"], "text": ["Order.", "Ferries."], "topic": "Sea"}
    )
    with pytest.warns(UserWarning, match="by the chair") as caught:
        rank(table, language="en")
    assert caught[0].filename == __file__
