"""Folders, archives, strays and bad files. All people and words are made up."""

import bz2
import gzip
import io
import lzma
import random
import shutil
import tarfile
import zipfile

import pytest

from mavenrank_loaders import limits
from mavenrank_loaders.errors import InputError
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.load import LoadOptions, load
from tests.support.mutation import mutations
from tests.support.snapshot import snapshot
from tests.support.tables import speeches, table

ROW = "2024-03-01,Roads,Ada Brill,,The bridge must be mended."
CONTENT = f"date,debate,speaker,interrupts,text\n{ROW}\n".encode()
DRY = LoadOptions(dry_run=True)


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(**members):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as archive:
        for name, content in members.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return buffer.getvalue()


PACKED = {
    "zip": zipped(a=CONTENT),
    "tar": tarred(a=CONTENT),
    "gz": gzip.compress(CONTENT),
    "xz": lzma.compress(CONTENT),
    "bz2": bz2.compress(CONTENT),
    "tar.gz": gzip.compress(tarred(a=CONTENT)),
    "gz in zip": zipped(a=gzip.compress(CONTENT)),
}


@pytest.mark.parametrize("kind", PACKED)
def test_archives_are_known_by_their_content(graph, corpus, tmp_path, kind):
    (path := tmp_path / "download").write_bytes(PACKED[kind])
    assert load(graph, corpus, [path], DRY).speeches == 1


@pytest.mark.parametrize("kind", PACKED)
def test_a_damaged_archive_gives_files_or_a_named_error(tmp_path, kind):
    errors = []
    for content in mutations(PACKED[kind][:2048], 60):
        (path := tmp_path / "download").write_bytes(content)
        try:
            list(visits(path))
        except InputError as error:
            errors.append(str(error))
    assert errors
    assert all(str(path) in error for error in errors)


def test_strays_in_a_folder_are_listed(graph, corpus, tmp_path):
    speeches(tmp_path, "deep/er/a.csv", ROW)
    strays = {
        "README.md": b"# My files\n",
        ".DS_Store": b"\0\0\0\1Bud1",
        "a.pdf": b"%PDF-1.7\n\0",
        "empty": b"",
    }
    for name, content in strays.items():
        (tmp_path / name).write_bytes(content)
    report = load(graph, corpus, [tmp_path], DRY)
    assert report.speeches == 1
    assert {each.file for each in report.skipped} == {str(tmp_path / name) for name in strays}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (random.Random(0).randbytes(3000), "binary"),
        (b"Dear diary\n", "no known format"),
        (b"<DOC>\n<DOCNO>105-brill-wi-1-19970714</DOCNO>\n<TEXT>Ms. BRILL. I was say", "ends inside"),
        (lzma.compress(tarred(a=CONTENT))[:-40], "cut short"),
        (tarred(a=CONTENT, b=CONTENT)[:1024], "cut short"),
        (zipped(a=CONTENT)[:-30], "cut short"),
        (zipped(notes=b"Dear diary\n", more=b""), "nothing in it"),
        (zipped(**{"../escape.csv": CONTENT}), "outside the archive"),
        (zipped(a=zipped(a=zipped(a=zipped(a=CONTENT)))), "deep"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_nothing_is_written(graph, cypher, cli, corpus, tmp_path, content, cause):
    load(graph, corpus, [speeches(tmp_path, "a.csv", ROW)])
    before = snapshot(cypher, corpus)
    (bad := tmp_path / "bad.dat").write_bytes(content)
    good = speeches(tmp_path, "b.csv", ROW.replace("Roads", "Rail"))
    done = cli("load", good, bad, "--corpus", corpus)
    assert (done.returncode, done.stdout) == (1, "")
    assert "bad.dat" in done.stderr
    assert cause in done.stderr
    assert snapshot(cypher, corpus) == before


def test_links_and_absolute_names_in_an_archive_stay_in_its_folder(tmp_path):
    with tarfile.open(path := tmp_path / "a.tar", "w") as archive:
        link = tarfile.TarInfo("link")
        link.type, link.linkname = tarfile.SYMTYPE, str(tmp_path)
        archive.addfile(link)
        for name in ("link/through.csv", str(tmp_path / "absolute.csv")):
            archive.addfile(tarfile.TarInfo(name), io.BytesIO())
    unpacked = [visit.source for visit in visits(path)]
    assert [source.path.is_relative_to(source.root) for source in unpacked] == [True, True]
    assert not unpacked[0].root.exists()
    assert list(tmp_path.iterdir()) == [path]


def test_a_moved_folder_is_the_same_input(graph, corpus, tmp_path):
    speeches(tmp_path, "here/a.csv", ROW)
    load(graph, corpus, [tmp_path / "here"])
    assert not load(graph, corpus, [shutil.move(tmp_path / "here", tmp_path / "there")]).changed


def test_a_speech_past_the_limit_is_refused(graph, corpus, tmp_path):
    long = table(
        tmp_path, "a.jsonl", '{"speaker": "Ada", "text": "%s"}' % ("a" * (limits.SPEECH_CHARACTERS + 1))
    )
    with pytest.raises(InputError, match="characters"):
        load(graph, corpus, [long])


def test_awkward_text_is_stored_as_text(graph, cypher, corpus, tmp_path):
    name = "x'}) DETACH DELETE n // " + "long " * 3000 + "name"
    row = f'{{"speaker": "{name}", "debate": "{name}", "id": "{name}", "text": "Half an emoji: \\ud83d"}}'
    load(graph, corpus, [table(tmp_path, "a.jsonl", row)])
    stored = cypher("MATCH (a {corpus: $corpus})-[:GAVE]->(s) RETURN a.name AS a, s.text AS s", corpus=corpus)
    assert stored == [{"a": name, "s": "Half an emoji: \ufffd"}]
