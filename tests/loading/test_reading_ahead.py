"""Reading in several processes changes nothing but the time."""

import shutil

import pytest

from mavenrank_loaders.errors import InputError
from mavenrank_loaders.load import LoadOptions, load
from mavenrank_loaders.read import read_ahead

pytestmark = pytest.mark.slow


@pytest.fixture
def sittings(bundestag_sittings, tmp_path, monkeypatch):
    monkeypatch.setattr(read_ahead, "_WORTH_STARTING_BYTES", 0)
    folder = tmp_path / "sittings"
    folder.mkdir()
    for path in sorted(bundestag_sittings(3).rglob("*.xml")):
        shutil.copyfile(path, folder / path.name)
    return folder


@pytest.mark.parametrize("given_as", ["folder", "files", "archive"])
def test_the_corpus_is_the_same(graph, corpus, sittings, monkeypatch, given_as):
    files = sorted(sittings.iterdir())
    shutil.copyfile(files[1], sittings / "copy.xml")
    (sittings / "notes.pdf").write_bytes(b"%PDF")
    archive = shutil.make_archive(sittings, "tar", sittings)
    paths = {"folder": [sittings], "files": files, "archive": [sittings.parent / archive]}[given_as]
    taken, take = [], read_ahead.ReadAhead.take
    monkeypatch.setattr(read_ahead.ReadAhead, "take", lambda *each: taken.append(take(*each)) or taken[-1])

    together = load(graph, corpus, paths, LoadOptions(processes=2))
    alone = load(graph, corpus, paths, LoadOptions(dry_run=True))
    assert sum(each is not None for each in taken) >= 2
    assert not alone.changed
    compared = {"speeches", "heckles", "words", "left_out", "skipped", "read"}
    assert together.model_dump(include=compared) == alone.model_dump(include=compared)


def test_a_bad_file_is_named_and_nothing_is_written(graph, corpus, sittings, cypher):
    last = max(sittings.iterdir())
    last.write_bytes(last.read_bytes()[:-5000])
    with pytest.raises(InputError, match=last.name):
        load(graph, corpus, [sittings], LoadOptions(processes=2))
    assert cypher("MATCH (n:Corpus {name: $corpus}) RETURN n", corpus=corpus) == []
