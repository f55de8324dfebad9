import pandas as pd
import pytest

from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.state import parameters_for
from mavenrank.scores import EXTRAS
from mavenrank.scores.support.extra import Extra
from mavenrank_cypher.graph import Graph
from tests.support.small_talk import expected_scores, load_table, stored_scores, whole_analysis


def test_with_nothing_changed_nothing_is_written(table, run, monkeypatch):
    first = run()
    written, transact = set(), Graph.transact

    def noted(graph, steps):
        written.update(name for name, _ in steps)
        return transact(graph, steps)

    monkeypatch.setattr(Graph, "transact", noted)
    monkeypatch.delattr(Graph, "write_in_batches")
    again = run()
    assert (again.changed, again.tokenised, again.analysis) == (False, 0, first.analysis)
    # The lock asks the leader, and changes nothing.
    assert written <= {"lock/find", "ping"}


def test_other_parameters_replace_the_analysis_and_reuse_what_they_can(table, run, cypher, corpus):
    first = run("2")
    before = whole_analysis(cypher, corpus)
    second = run("2", threshold=0.5)
    assert (second.tokenised, second.chose_topics) == (0, False)
    assert second.similarities < first.similarities
    assert "clean_up" in second.seconds
    assert first.analysis not in repr(whole_analysis(cypher, corpus))
    run("2")
    assert whole_analysis(cypher, corpus) == before
    porter = run("2", stemmer="porter")
    assert (porter.tokenised, porter.chose_topics) == (0, True)


def test_choices_hold_until_the_topics_are_named_again(table, run, graph, corpus, tmp_path, monkeypatch):
    assert parameters_for(graph, corpus) == Parameters("given")
    scheme = tmp_path / "scheme.csv"
    scheme.write_text("id,name,seed words\n1,Land,wheat\n2,Trains,train\n")
    with monkeypatch.context() as patch:
        patch.chdir(tmp_path)
        run(scheme.name, threshold=0.4)
    kept = parameters_for(graph, corpus, threshold=None)
    assert not run(**vars(kept)).changed
    assert parameters_for(graph, corpus, escape=0.2) == Parameters(str(scheme), 0.4, 0.2)
    assert parameters_for(graph, corpus, "auto") == Parameters()
    scheme.unlink()
    with pytest.raises(InvalidRequestError, match="which is gone"):
        parameters_for(graph, corpus)


def test_after_one_more_day_only_its_words_are_counted(table, run, graph, cypher, corpus, tmp_path):
    assert run().tokenised > 50
    day = table.tail(1).assign(date="2021-12-01", text="Friends, a new tunnel.")
    load_table(graph, corpus, day, tmp_path / "day.csv")
    assert run().tokenised == 1
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(pd.concat([table, day])), abs=1e-11)


def test_a_correction_leaves_no_trace_of_the_old_text_or_speaker(table, run, graph, cypher, corpus, tmp_path):
    run("2")
    corrected = table.replace({"Bo Tarn": "Hal Moor", "Friends, I yield.": "Friends, I object to fares."})
    load_table(graph, corpus, corrected, tmp_path / "talk.csv")
    run("2")
    stored = repr(whole_analysis(cypher, corpus))
    assert "Bo Tarn" not in stored
    assert "yield" not in stored
    run()
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(corrected), abs=1e-11)


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"", lambda data: data[:-40], lambda data: data.replace(b"wheat", b"train")],
    ids=["empty", "cut short", "altered"],
)
def test_a_damaged_file_of_words_is_rebuilt(table, run, cypher, corpus, tmp_path, damage):
    first = run()
    for file in list((tmp_path / "home").rglob("*.arrow")):
        file.write_bytes(damage(file.read_bytes()))
    assert run(escape=0.2).tokenised == first.tokenised
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(table, escape=0.2), abs=1e-11)
    assert run(escape=0.3).tokenised == 0


def test_a_home_that_cannot_be_written_costs_only_time(table, run, tmp_path):
    (tmp_path / "home").write_text("a file in the way")
    assert run().tokenised == run(escape=0.2).tokenised > 0


def test_an_extra_joins_the_stored_analysis(table, run, monkeypatch):
    seen = []
    monkeypatch.setitem(EXTRAS, "noted", Extra("noted", lambda job: seen.append(job) or ()))
    first = run("2")
    second = run("2", extras=("noted",))
    assert (second.analysis, second.extras, second.chose_topics) == (first.analysis, ["noted"], False)
    assert [len(job.graphs) for job in seen] == [first.graphs]
    assert not run("2", extras=("noted",)).changed
    assert run("2").extras == ["noted"]
