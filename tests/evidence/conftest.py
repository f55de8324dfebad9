import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.graph.mavens import Discussion, find_mavens
from mavenrank.analysis.text.weights import inverse_document_frequency
from tests.support.obvious_scores import over


class Case:
    """A small made-up discussion with copies, blank documents and lone ones, and its graph written out."""

    def __init__(self, seed):
        self.random = random = np.random.default_rng(seed)
        size = random.integers(1, 16)
        texts = random.poisson(0.5, (size, 7)) * (random.random((size, 1)) > 0.15)
        self.counts = texts[random.integers(size, size=size)]
        self.text = np.unique(self.counts, axis=0, return_inverse=True)[1]
        self.speaker = np.unique(random.integers(5, size=size), return_inverse=True)[1]
        counts = sparse.csr_array(self.counts)
        self.discussion = Discussion(counts, inverse_document_frequency(counts), self.speaker, self.text)
        self.mavens = find_mavens(self.discussion, 0.25, 0.15)
        self.graph = self.mavens.documents
        self.vectors = self.discussion.vectors().toarray()
        self.similarity = over(self.vectors @ self.vectors.T * (1 - np.eye(size)), 0.25)


@pytest.fixture(scope="session")
def cases():
    return [Case(seed) for seed in range(60)]
