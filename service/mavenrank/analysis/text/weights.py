"""tf-idf weights: equations 5 and 6 of Fader et al. (2007)."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def inverse_document_frequency(counts: sparse.csr_array) -> NDArray[np.float64]:
    """Weigh each term w by ln(N / n_w), where n_w of the N rows hold it, or by 0 if none does.

    >>> inverse_document_frequency(sparse.csr_array([[1, 2, 0], [1, 0, 0]])).round(3).tolist()
    [0.0, 0.693, 0.0]
    """
    holders = np.bincount(counts.indices, minlength=counts.shape[1])
    idf = np.zeros(len(holders))
    held = np.flatnonzero(holders)
    idf[held] = np.log(counts.shape[0] / holders[held])
    return idf


def unit_vectors(counts: sparse.csr_array, idf: NDArray[np.float64]) -> sparse.csr_array:
    """Scale each row's tf-idf vector to length 1, so that a dot product is a cosine. Zeros stay empty.

    >>> unit_vectors(sparse.csr_array([[3, 2], [0, 0]]), np.array([1.0, 2.0])).toarray().round(3).tolist()
    [[0.6, 0.8], [0.0, 0.0]]
    """
    weights = counts.data * idf[counts.indices]
    vectors = sparse.csr_array((weights, counts.indices.copy(), counts.indptr.copy()), counts.shape)
    vectors.eliminate_zeros()
    sizes = np.diff(vectors.indptr)
    filled = sizes > 0
    lengths = np.sqrt(np.add.reduceat(vectors.data**2, vectors.indptr[:-1][filled]))
    vectors.data /= np.repeat(lengths, sizes[filled])
    return vectors
