"""The two alternatives to MavenRank that Fader et al. (2007) name in section 4.4, but do not define."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse


def centroid_scores(
    counts: sparse.csr_array, idf: NDArray[np.float64]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Each row's Euclidean distance to the mean of the rows' tf-idf vectors, and its cosine with that mean.

    The vectors keep their lengths: at length 1, the two would give one order.

    >>> distance, cosine = centroid_scores(sparse.csr_array([[6, 0], [0, 8]]), np.ones(2))
    >>> distance.tolist(), cosine.tolist()
    ([5.0, 5.0], [0.6, 0.8])
    """
    vectors = counts.multiply(idf).tocsr()
    centre = vectors.sum(axis=0) / vectors.shape[0]
    products, squares = vectors @ centre, vectors.power(2).sum(axis=1)
    distance = np.sqrt(np.maximum(squares - 2 * products + centre @ centre, 0))
    lengths = np.sqrt(squares * (centre @ centre))
    return distance, np.divide(products, lengths, out=np.zeros(len(lengths)), where=lengths > 0)
