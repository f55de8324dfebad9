"""Which words the model reads, and how much each use counts."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def vocabulary(counts: sparse.csr_array, limit: int) -> NDArray[np.intp]:
    """The columns that most documents use. A word of one document links it to no other."""
    documents = np.bincount(counts.indices, minlength=counts.shape[1])
    commonest = np.argsort(-documents, kind="stable")[:limit]
    return np.sort(commonest[documents[commonest] > 1])


def damped(counts: sparse.csr_array) -> sparse.csr_array:
    """Weigh n uses in a document as 1 + ln n, since a word once used is used again."""
    # The two share their indices, so neither may be put in order later.
    counts.sum_duplicates()
    weights = np.log(counts.data, dtype=np.float32)
    weights += 1
    return sparse.csr_array((weights, counts.indices, counts.indptr), counts.shape)
