"""A folder that is handed on holds nothing that its author did not choose."""

import pytest

from mavenrank import Corpus, MavenRankError
from mavenrank.render.saving import write_folder


@pytest.mark.parametrize(
    ("method", "choice"),
    [("publish", {"topic": []}), ("publish", {"everything": False}), ("report", {"about": []})],
)
def test_an_empty_choice_is_refused(graph, settings, demo, tmp_path, method, choice):
    with pytest.raises(MavenRankError, match="Nothing was chosen"):
        getattr(Corpus(graph, demo, settings), method)(tmp_path / "out", **choice)
    assert list(tmp_path.iterdir()) == []


def test_no_draft_lies_in_the_folder_while_it_is_written_or_afterwards(tmp_path):
    left = tmp_path / ".mavenrank-abc123"
    left.mkdir()
    (left / "other-topic.json").write_text("Not chosen")

    def files():
        yield "one.json", b"1"
        assert list(tmp_path.iterdir()) == []
        yield "two.json", b"2"

    write_folder(tmp_path, "site", files())
    write_folder(tmp_path, "site", [("one.json", b"1")])
    assert sorted(path.name for path in tmp_path.iterdir()) == [".mavenrank-site.json", "one.json"]
