import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph.pagerank import pagerank
from mavenrank.errors import ConvergenceError
from tests.support.obvious_scores import eigenvector

SHAPES = {
    "one node": np.zeros((1, 1)),
    "no edges": np.zeros((5, 5)),
    "path": np.eye(60, k=1),
    "star": np.outer(np.arange(80) == 0, np.arange(80) > 0) * 0.3,
    "clique": np.triu(np.ones((70, 70)), 1),
    "faint edges": np.diag([1, 1e-12, 0, 1e-9, 0], k=1),
}


@pytest.mark.parametrize("escape", [0.001, 0.15, 1])
@pytest.mark.parametrize("shape", SHAPES)
def test_hard_shapes_match_the_dense_eigenvector(shape, escape):
    pairs = SHAPES[shape]
    found = pagerank(sparse.csr_array(pairs), escape)
    assert np.abs(found - eigenvector(pairs + pairs.T, escape)).max() < 1e-10


@pytest.mark.parametrize("seed", range(20))
def test_random_graphs_match_the_dense_eigenvector(seed):
    random = np.random.default_rng(seed)
    size = random.integers(2, 80)
    pairs = np.triu(random.random((size, size)) * (random.random((size, size)) < random.random() / 8), 1)
    found = pagerank(sparse.csr_array(pairs), 0.15)
    assert np.abs(found - eigenvector(pairs + pairs.T, 0.15)).max() < 1e-12
    assert found.sum() == pytest.approx(1, abs=1e-14)


def test_an_iteration_that_does_not_settle_fails_by_name():
    with pytest.raises(ConvergenceError, match="PageRank did not settle"):
        pagerank(sparse.csr_array(SHAPES["star"]), 1e-9)
