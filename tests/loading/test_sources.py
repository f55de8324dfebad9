"""Listing sources, taking them out, and loads that were cut short. All people and words are made up."""

import hashlib
import shlex

import pytest

from mavenrank.cli.commands import building
from mavenrank.errors import InvalidRequestError, NotFoundError
from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.read import intake
from mavenrank_loaders.write import batches
from tests.support.desk import KilledError, die_after
from tests.support.snapshot import snapshot


def test_python_rest_and_the_command_list_the_same_and_show_no_path(desk, cli, client):
    file = desk.put("base.csv", "private/records/march.csv")
    desk.corpus.load(file.parent, date_order="dmy")
    served = client.get(f"corpora/{desk.name}/sources")
    assert served.json() == cli.json("sources", "--corpus", desk.name)
    assert served.json() == desk.corpus.sources().model_dump(mode="json")
    [source] = served.json()["items"]
    assert (
        source.items()
        >= {
            "name": "records/march.csv",
            "checksum": hashlib.sha256(file.read_bytes()).hexdigest(),
            "format": "table",
            "state": "complete",
            "speeches": 5,
            "debates": 2,
            "last_date": "2024-04-05",
        }.items()
    )
    assert source["options"] == {"date_order": "dmy"}
    assert "private" not in served.text
    assert "2024-03-02 to 2024-04-05" in cli("sources", "--corpus", desk.name).stdout


def test_unloading_leaves_the_graph_as_it_was(desk, cypher):
    desk.load("base.csv")
    before = snapshot(cypher, desk.name)
    for name in ("cjk-names.csv", "wrong-alias.csv", "seats.csv", "page-two.csv"):
        desk.put(name, f"more/{name}")
    undo = desk.corpus.load(desk.folder / "more", on_conflict="add").undo
    assert desk.corpus.unload("seats.csv").unloaded == ["more/seats.csv"]
    assert desk.seats() == []
    assert len(desk.corpus.unload(undo).unloaded) == 3
    assert snapshot(cypher, desk.name) == before
    assert desk.sources() == [("s.csv", 5, "complete")]


def test_a_source_is_named_by_id_name_path_or_folder(desk):
    desk.load("base.csv", "a/s.csv"), desk.load("cjk-names.csv", "b/s.csv")
    with pytest.raises(MavenRankError, match="fits several sources"):
        desk.corpus.unload("s.csv")
    with pytest.raises(NotFoundError, match="no source"):
        desk.corpus.unload("t.csv")
    assert desk.corpus.unload(desk.folder / "b" / "s.csv").speeches == 5
    desk.corpus.load(desk.folder / "b")
    assert desk.corpus.unload("b").speeches == 5
    assert desk.corpus.unload(desk.corpus.sources().items[0].id).speeches == 0


def test_unloading_says_what_stays_and_what_does_not_come_back(desk):
    desk.load("base.csv", "a.csv")
    desk.load("row-inserted.csv", "b.csv", on_conflict="replace")
    report = desk.corpus.unload("b.csv")
    assert report.speeches == 2
    assert "2 speeches stay" in report.notes[0]
    assert "load the earlier a.csv again" in report.notes[1]
    assert desk.load("base.csv", "a.csv").speeches == 5


def test_a_load_without_a_corpus_says_where_it_went_and_how_to_undo_that(desk, cli, monkeypatch):
    desk.load("base.csv")
    monkeypatch.setattr(building, "_only_own_corpus", lambda graph: desk.name)
    last = cli("load", desk.put("cjk-names.csv", "stray.csv")).stdout.splitlines()[-1]
    assert f"went into {desk.name}" in last
    _, *undo = shlex.split(last.split("`")[1])
    refused = cli(*undo)
    assert (refused.returncode, "--yes" in refused.stderr, len(desk.speeches())) == (1, True, 7)
    assert cli(*undo, typed="y\n").returncode == 0
    assert len(desk.speeches()) == 5


@pytest.mark.parametrize("way_out", ["load", "unload"])
def test_an_unfinished_load_stays_unfinished(desk, graph, monkeypatch, way_out):
    with monkeypatch.context() as patch, pytest.raises(KilledError):
        patch.setattr(batches, "_SPEECHES_PER_BATCH", 1)
        die_after(patch, graph, 5)
        desk.load("base.csv")
    report = desk.load("seats.csv", "seats.csv")
    assert (report.speeches, report.language) == (3, "en")
    assert "still unfinished: s.csv" in report.notes[0]
    assert desk.corpus.summary().loading
    with pytest.raises(InvalidRequestError, match="interrupted"):
        desk.corpus.analyze()
    after = desk.load("base.csv") if way_out == "load" else desk.corpus.unload("s.csv")
    assert after.speeches == (5 if way_out == "load" else 0)
    assert not desk.corpus.summary().loading


def test_a_file_is_read_again_only_if_that_could_change_something(desk, monkeypatch):
    desk.load("base.csv"), desk.load("seats.csv", "seats.csv")
    report = desk.corpus.load(desk.folder)
    assert (report.unchanged_files, report.debate_counts) == (1, {"unchanged": 2})
    assert [each.format for each in report.read] == ["committees"]
    assert desk.corpus.load(desk.folder, dry_run=True).unchanged_files == 0
    assert desk.corpus.load(desk.folder, date_order="dmy").unchanged_files == 0
    monkeypatch.setattr(intake, "_code_digest", lambda module: "a later release")
    assert [desk.corpus.load(desk.folder, date_order="dmy").unchanged_files for _ in "12"] == [0, 1]


def test_a_file_that_is_unloaded_while_a_load_skips_it_is_read_after_all(desk):
    desk.load("base.csv")
    once = iter([lambda: desk.corpus.unload("s.csv")])

    def progress(task, done, total):
        next(once, lambda: None)()

    assert desk.load("base.csv", progress=progress).speeches == 5
