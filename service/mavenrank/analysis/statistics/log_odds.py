"""Which terms two sides use at different rates."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

Floats = NDArray[np.float64]
Numbers = NDArray[np.integer]
PRIOR_SHARE = 0.2
FALSE_DISCOVERIES = 0.1
FEWEST_CLUSTERS = 8
"""A term that fewer use could not pass the clustered test, and would only raise the bar for the others."""
_RIDGE = 0.01
"""Without it, sides whose cells differ in size by a hair would be told apart by their size alone."""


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
    counts: sparse.csr_array, words: Numbers, is_first: NDArray[np.bool_], speaker: Numbers, cluster: Numbers
) -> Floats:
    """Test each term for a difference in its use, with whole clusters as the independent observations.

    `counts` has a row for each text. A cell is what one speaker said in one cluster on one side. This is the
    score test of the side, in a regression of the square root of each cell's rate on its side and its size.
    The root keeps one keen user from drowning all others. The score is about standard normal if the sides do
    not differ, and NaN for a term that too few clusters use.
    """
    keys = (cluster.astype(np.int64) * (speaker.max() + 1) + speaker) * 2 + is_first
    cells, example, cell_of = np.unique(keys, return_index=True, return_inverse=True)
    uses, size = _summing(cell_of, np.ones(len(cell_of))) @ counts, np.bincount(cell_of, words)
    side, owner = cells % 2, np.unique(cluster[example], return_inverse=True)[1]
    # Adding the usual size keeps one use in a few words from making a huge rate.
    usual = np.median(size) + 1
    roots = (sparse.diags_array(1 / (size + usual)) @ uses).sqrt()
    # Whoever says more uses more different words, whatever their side.
    scale = np.log(size + usual / 4)
    powers = np.vander(scale - scale.mean(), 3, increasing=True)
    fit = np.linalg.solve(powers.T @ powers + np.diag([0, 1, 1]) * _RIDGE * len(cells), powers.T)
    slopes, signed = fit @ roots, side - powers @ (fit @ side)

    def squared_residuals(summing: sparse.csr_array) -> Floats:
        seen, basis = summing @ roots, summing @ powers
        squares = np.bincount(seen.indices, seen.data**2, seen.shape[1])
        found: Floats = squares + (slopes * (basis.T @ basis @ slopes - 2 * (basis.T @ seen))).sum(axis=0)
        return found

    # The first is the sandwich estimate. It is too small for a term that a small side happens to lack,
    # which the second, the variance under shuffled labels, allows for.
    variance = np.maximum(
        squared_residuals(_summing(owner, signed)),
        np.mean(signed**2) * squared_residuals(sparse.eye_array(len(cells), format="csr")),
    )
    users = np.bincount((_summing(owner, np.ones(len(cells))) @ uses).indices, minlength=counts.shape[1])
    scores = signed @ roots / np.sqrt(np.maximum(variance, 1e-18))
    return np.where(users >= FEWEST_CLUSTERS, scores, np.nan)


def p_values(z: Floats, scores: Floats, clusters: int) -> Floats:
    """Give the two-sided p of each clustered score, or 1 where it goes against `z`.

    A score over the root of the number of clusters is a correlation, and is judged as one.
    """
    p = special.betainc((clusters - 1) / 2, 0.5, np.clip(1 - scores**2 / clusters, 0, 1))
    # No outcome is rarer than one way of dealing the clusters to the sides.
    return np.where(z * scores <= 0, 1, np.maximum(p, np.sqrt(clusters) * 0.5 ** (clusters - 1)))


def borne_out(p: Floats) -> NDArray[np.bool_]:
    """Mark terms by Benjamini and Hochberg's rule, among those whose p is not NaN."""
    tested = np.sort(p[~np.isnan(p)])
    passed = tested[tested * len(tested) <= FALSE_DISCOVERIES * np.arange(1, len(tested) + 1)]
    found: NDArray[np.bool_] = p <= passed.max(initial=-1)
    return found


def _summing(group: Numbers, weights: Floats) -> sparse.csr_array:
    """Make the matrix that adds up weighted rows by their group."""
    rows = np.arange(len(group), dtype=np.int32)
    return sparse.csr_array((weights, (group.astype(np.int32), rows)))
