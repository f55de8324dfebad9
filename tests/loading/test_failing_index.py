import pytest

from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.load import LoadOptions, load
from mavenrank_loaders.write import full_text
from tests.support.tables import speeches


def test_neo4j_s_own_reason_is_given_and_the_next_load_mends_it(graph, corpus, tmp_path, monkeypatch):
    files, options = (
        [speeches(tmp_path, "a.csv", "2024-03-01,Sild,Ada Brill,,Sild on vana.")],
        LoadOptions(language="et", full_text=True),
    )
    with monkeypatch.context() as patch, pytest.raises(MavenRankError, match="no-such-analyzer") as failure:
        patch.setitem(full_text.ANALYZERS, "et", "no-such-analyzer")
        load(graph, corpus, files, options)
    assert "disk" not in str(failure.value)
    assert load(graph, corpus, files, options).language == "et"
