import pytest

from tests.support.desk import Desk


@pytest.fixture
def desk(graph, settings, cypher, corpus, tmp_path):
    return Desk(graph, settings, cypher, corpus, tmp_path)
