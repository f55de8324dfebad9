import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph import similarity
from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors
from mavenrank.errors import InvalidRequestError
from tests.support.obvious_scores import over


@pytest.mark.parametrize("seed", range(24))
def test_blocks_give_the_pairs_of_the_dense_product(seed, monkeypatch):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(similarity, "_BLOCK", int(random.integers(8, 60)))
    monkeypatch.setattr(similarity, "_STRIP", int(random.integers(3, 20)))
    monkeypatch.setattr(similarity, "_DENSE_ADVANTAGE", [0, 10, 10**6][seed % 3])
    rates = random.exponential(size=(random.integers(1, 90), 1)) * 3 / np.arange(1, 61)
    counts = sparse.csr_array(random.poisson(rates))
    vectors = unit_vectors(counts, inverse_document_frequency(counts))
    threshold = [0, 0.25, 0.25, 0.6][seed % 4]

    found = similarity.similar_pairs(vectors, threshold, threads=2)

    expected = np.triu(over(vectors.toarray() @ vectors.toarray().T, threshold), 1)
    assert found.nnz == np.count_nonzero(expected)
    assert np.abs(found.toarray() - expected).max() < 1e-14


def test_more_pairs_than_can_be_held_are_refused(monkeypatch):
    monkeypatch.setattr(similarity, "_MOST_PAIRS", 10)
    assert similarity.similar_pairs(sparse.csr_array(np.ones((5, 1))), 0.25).nnz == 10
    with pytest.raises(InvalidRequestError, match="higher threshold"):
        similarity.similar_pairs(sparse.csr_array(np.ones((6, 1))), 0.25)


@pytest.mark.parametrize("weight", np.linspace(0.1, 9, 25))
def test_a_cosine_that_equals_the_threshold_does_not_exceed_it(weight):
    counts = sparse.csr_array(np.repeat([[1, 1, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 1, 1]], 3, axis=1))
    vectors = unit_vectors(counts, np.full(21, weight))
    assert similarity.similar_pairs(vectors, 0.25).nnz == 0
    assert similarity.similar_pairs(vectors, 0.25 - 1e-10).nnz == 1
