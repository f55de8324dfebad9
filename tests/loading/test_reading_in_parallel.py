"""Reading in several processes changes nothing but the time."""

import shutil

import pytest

from mavenrank_loaders.errors import InputError, NotARecordError
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.progress import silent
from mavenrank_loaders.read import processes
from mavenrank_loaders.read.inputs import Inputs
from mavenrank_loaders.read.staging import open_staging
from mavenrank_loaders.reading import ReadOptions
from tests.formats.test_parlamint import NAME, NS, ORGANISATIONS, PERSONS, root, sitting
from tests.support.tables import table

pytestmark = pytest.mark.slow


@pytest.fixture
def handed_over(monkeypatch):
    """The names of the files that other processes were given."""
    names, start = [], processes.Processes.start

    def noting(self, read, source, *rest):
        if records := start(self, read, source, *rest):
            names.append(source.path.name)
        return records

    monkeypatch.setattr(processes, "_WORTH_STARTING_BYTES", 0)
    monkeypatch.setattr(processes.Processes, "start", noting)
    return names


@pytest.fixture
def sittings(bundestag_sittings, tmp_path):
    folder = tmp_path / "sittings"
    folder.mkdir()
    for path in sorted(bundestag_sittings(3).rglob("*.xml")):
        shutil.copyfile(path, folder / path.name)
    return folder


def read(paths, count):
    """All that a load takes from the paths."""
    with open_staging() as staging:
        inputs = Inputs(staging, ReadOptions(), Pseudonyms(lambda: "a secret"))
        inputs.take(paths, None, silent, count)
        files = [
            (file.name, file.places, [staging.speeches(each.content) for each in staging.take_offers(name)])
            for name, file in inputs.intake.files.items()
        ]
    return files, inputs.rosters, inputs.read, inputs.skipped, inputs.left_out, inputs.words


@pytest.mark.parametrize("given_as", ["folder", "files", "archive"])
def test_the_bundestag_is_the_same(sittings, handed_over, given_as):
    files = sorted(sittings.iterdir())
    shutil.copyfile(files[1], sittings / "copy.xml")
    (sittings / "notes.pdf").write_bytes(b"%PDF")
    archive = shutil.make_archive(sittings, "tar", sittings)
    paths = {"folder": [sittings], "files": files, "archive": [sittings.parent / archive]}[given_as]
    assert read(paths, 2) == read(paths, 1)
    assert handed_over == [file.name for file in files]


def test_parlamint_is_the_same(austrian_sittings, handed_over):
    paths = [austrian_sittings(3)]
    assert read(paths, 2) == read(paths, 1)
    # The first comes with the lists of people.
    assert len(handed_over) == 2


@pytest.mark.parametrize("named", ["ParlaMint-XX.xml", "."])
def test_the_sittings_that_a_root_includes_are_the_same(tmp_path, handed_over, named):
    names = [f"{NAME}-{number}" for number in range(40)]
    for name in names:
        (tmp_path / f"{name}.xml").write_text(sitting(id=name))
    (tmp_path / "ParlaMint-XX.xml").write_text(root(*(f"{name}.xml" for name in names)))
    (tmp_path / "ParlaMint-XX-listOrg.xml").write_text(ORGANISATIONS)
    (tmp_path / "ParlaMint-XX-listPerson.xml").write_text(PERSONS)
    (tmp_path / "poem.xml").write_text(f"<TEI {NS}><text><p>No speech.</p></text></TEI>")
    assert read([tmp_path / named], 2) == read([tmp_path / named], 1)
    assert len(handed_over) >= len(names)


def test_mail_is_keyed_with_the_load_s_secret(tmp_path, handed_over):
    paths = [table(tmp_path, "posts.csv", "id,debate,speaker,text", "1@example.org,Roads,Ada Brill,Mend it.")]
    found = read(paths, 2)
    assert found == read(paths, 1)
    assert handed_over and "example.org" not in str(found)


def test_a_bad_file_is_named(sittings, handed_over):
    last = max(sittings.iterdir())
    last.write_bytes(last.read_bytes()[:-5000])
    with pytest.raises(InputError, match=f"{last.name}: it is cut off.* Download"):
        read([sittings], 2)
    assert last.name in handed_over


def test_a_named_file_that_is_no_record_is_refused_whatever_follows(sittings, tmp_path, handed_over):
    (poem := tmp_path / "poem.xml").write_text(f"<TEI {NS}><text><p>No speech.</p></text></TEI>")
    with pytest.raises(NotARecordError, match=r"poem\.xml"):
        read([poem, sittings], 2)
    assert poem.name in handed_over
