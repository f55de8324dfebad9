import tracemalloc

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph import similarity
from mavenrank.analysis.graph.evidence import Evidence
from mavenrank.analysis.graph.network import first_equal, network
from mavenrank.analysis.text.weights import unit_vectors
from tests.support.obvious_scores import eigenvector, fitted, over


def drawn(seed):
    """Texts of few distinct words, so that many cosines tie. Some are copies, and one is blank."""
    random = np.random.default_rng(seed)
    shared = random.random((random.integers(1, 70), 30)) < random.choice([0.02, 0.1, 0.3])
    texts = np.hstack([shared, random.integers(1, 9) * np.eye(len(shared))])
    texts[0] = 0
    text = random.integers(0, len(texts), random.integers(1, 90))
    return unit_vectors(sparse.csr_array(texts[text]), np.ones(texts.shape[1])), first_equal(text)


@pytest.mark.parametrize("seed", range(80))
def test_the_graph_is_that_of_lowering_the_threshold_step_by_step(seed, monkeypatch):
    monkeypatch.setattr(similarity, "_BLOCK", 16)
    monkeypatch.setattr(similarity, "_STRIP", 5)
    vectors, original = drawn(seed)
    cosines = (vectors @ vectors.T).toarray() * (1 - np.eye(len(original)))
    expected = over(cosines, "auto")

    found = network(vectors, original, "auto", 0.15, threads=2)

    edges, isolated = np.count_nonzero(expected) // 2, (~expected.any(axis=1)).mean()
    assert found.evidence(3) == pytest.approx((fitted(cosines), edges, isolated, 3), abs=1e-11)
    assert found.scores == pytest.approx(eigenvector(expected, 0.15), abs=1e-11)
    assert (network(vectors, original, found.threshold, 0.15).pairs != found.pairs).nnz == 0


def test_the_pairs_of_a_large_topic_are_never_all_held(monkeypatch):
    monkeypatch.setattr(similarity, "_BLOCK", 256)
    size, random = 3000, np.random.default_rng(0)
    counts = sparse.hstack([sparse.csr_array(random.random((size, 5))), 9 * sparse.eye_array(size)], "csr")
    vectors = unit_vectors(counts, np.ones(size + 5))
    tracemalloc.start()
    found = network(vectors, np.arange(size), "auto", 0.15)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.pairs.nnz == 6 * size
    assert peak < 8 * size * size / 2 / 4


@pytest.mark.parametrize(("isolated", "debates", "thin"), [(0, 2, True), (0.5, 3, False), (0.51, 30, True)])
def test_thin_is_under_three_debates_or_most_without_an_edge(isolated, debates, thin):
    assert Evidence(0.1, 9, isolated, debates).thin is thin
