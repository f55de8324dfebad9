"""Which terms two sides use at different rates."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

Floats = NDArray[np.float64]
Numbers = NDArray[np.integer]
PRIOR_SHARE = 0.2
FALSE_DISCOVERIES = 0.05
FEWEST_CLUSTERS = 8
"""A term that fewer use could not pass the clustered test, and would only raise the bar for the others."""


def prior(first: Floats, second: Floats) -> Floats:
    """Give each term its pooled share of a prior sample, a fifth as large as the sides' geometric mean."""
    pooled = first + second
    found: Floats = PRIOR_SHARE * np.sqrt(first.sum() * second.sum()) * pooled / pooled.sum()
    return found


def z_scores(first: Floats, second: Floats, alpha: Floats) -> Floats:
    """Give each term's log-odds ratio under the Dirichlet prior `alpha`, over its standard deviation.

    These are equations 16, 20 and 22 of Monroe, Colaresi and Quinn, "Fightin' Words" (2008).

    >>> z_scores(np.array([30.0, 70]), np.array([10.0, 90]), np.array([4.0, 16])).round(2).tolist()
    [3.45, -7.55]
    """
    a, b = first + alpha, second + alpha
    found: Floats = (np.log(a / (a.sum() - a)) - np.log(b / (b.sum() - b))) / np.sqrt(1 / a + 1 / b)
    return found


def clustered_scores(
    counts: sparse.csr_array, words: Numbers, is_first: NDArray[np.bool_], cluster: Numbers
) -> Floats:
    """Test each term for a difference in its rate, with whole clusters as the independent observations.

    `counts` has a row for each text. A cell is what a cluster said on one side, and the score sums how far
    each cell lies above or below the common rate. It is about standard normal if the sides do not differ,
    and NaN for a term that too few clusters use. One cluster alone can never bring it much above 1.
    """
    cells, cell_of = np.unique(cluster.astype(np.int64) * 2 + is_first, return_inverse=True)
    uses, size = _summing(cell_of, np.ones(len(cell_of))) @ counts, np.bincount(cell_of, words)
    side, owner = cells % 2, np.unique(cells // 2, return_inverse=True)[1]
    # Without weights, the few who speak most would be nearly all of the evidence.
    weight = 1 / (size + np.median(size) + 1)
    share, rate = (weight * size) @ side / (weight @ size), weight @ uses / (weight @ size)

    def squared_residuals(summing: sparse.csr_array) -> Floats:
        seen, exposure = summing @ uses, summing @ size
        squares = np.bincount(seen.indices, seen.data**2, seen.shape[1])
        found: Floats = squares - 2 * rate * (exposure @ seen) + rate**2 * (exposure @ exposure)
        return found

    signed = weight * (side - share)
    # The first is the sandwich estimate. It is too small for a term that a small side happens to lack,
    # which the second, the variance under shuffled labels, allows for.
    variance = np.maximum(
        squared_residuals(_summing(owner, signed)),
        share * (1 - share) * squared_residuals(_summing(np.arange(len(cells)), weight)),
    )
    users = np.bincount((_summing(owner, weight) @ uses).indices, minlength=counts.shape[1])
    scores = signed @ uses / np.sqrt(np.maximum(variance, 1e-18))
    return np.where(users >= FEWEST_CLUSTERS, scores, np.nan)


def borne_out(z: Floats, scores: list[Floats]) -> NDArray[np.bool_]:
    """Mark the terms for which every clustered test agrees with `z`, by Benjamini and Hochberg's rule."""
    weakest = np.min([np.sign(z) * each for each in scores], axis=0)
    p = 2 * special.ndtr(-weakest)
    tested = np.sort(p[~np.isnan(p)])
    passed = tested[tested * len(tested) <= FALSE_DISCOVERIES * np.arange(1, len(tested) + 1)]
    found: NDArray[np.bool_] = p <= passed.max(initial=-1)
    return found


def _summing(group: Numbers, weights: Floats) -> sparse.csr_array:
    """Make the matrix that adds up weighted rows by their group."""
    rows = np.arange(len(group), dtype=np.int32)
    return sparse.csr_array((weights, (group.astype(np.int32), rows)))
