"""Which terms two sides use at different rates."""

import numpy as np
from numpy.typing import NDArray
from scipy import sparse, special

from mavenrank.analysis.batches import batches, sum_in_threads

Floats = NDArray[np.float64]
Numbers = NDArray[np.integer]
PRIOR_SHARE = 0.2
FALSE_DISCOVERIES = 0.1
FEWEST_CLUSTERS = 8
"""A term that fewer use could not pass the clustered test, and would only raise the bar for the others."""
_BATCH_ENTRIES = 400_000
_RIDGE = 0.01
"""Without it, sides whose cells differ in size by a hair would be told apart by their size alone."""


def side_uses(counts: sparse.csr_array, is_first: NDArray[np.bool_]) -> Floats:
    """Add up the rows of each side. The result has a row for the first side and one for the second."""
    sides = np.column_stack([is_first, ~is_first]).astype(float)
    runs = batches(np.diff(counts.indptr).tolist(), _BATCH_ENTRIES)
    return sum_in_threads(lambda run: counts[run].T @ sides[run], runs).T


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
    size = np.bincount(cell_of, words)
    side, owner = cells % 2, np.unique(cluster[example], return_inverse=True)[1]
    # Adding the usual size keeps one use in a few words from making a huge rate.
    usual = np.median(size) + 1
    # Whoever says more uses more different words, whatever their side.
    scale = np.log(size + usual / 4)
    powers = np.vander(scale - scale.mean(), 3, increasing=True)
    fit = np.linalg.solve(powers.T @ powers + np.diag([0, 1, 1]) * _RIDGE * len(cells), powers.T)
    signed = side - powers @ (fit @ side)
    basis = _summing(owner, signed) @ powers
    weights = np.column_stack([signed, fit.T, signed[:, None] * basis[owner], powers])
    rates_of_texts = _summing(cell_of, 1 / (size + usual)[cell_of])
    # The imaginary part keeps an entry for each cluster that uses a term, even where its sides cancel out.
    clusters_of_cells = _summing(owner, signed + 1j)

    def sums(clusters: slice) -> Floats:
        """Give all that the test needs of some clusters, as rows that can be added to those of the others."""
        own = slice(*np.searchsorted(owner, [clusters.start, clusters.stop]))
        rates = rates_of_texts[own]
        roots = rates[:, rates.indices] @ counts[rates.indices]
        cell_squares = np.bincount(roots.indices, roots.data, counts.shape[1])
        np.sqrt(roots.data, out=roots.data)
        seen = clusters_of_cells[clusters, own] @ roots
        squares, users = (np.bincount(seen.indices, by, seen.shape[1]) for by in (seen.data.real**2, None))
        return np.vstack([users, squares, cell_squares, (roots.T @ weights[own]).T])

    entries = np.bincount(owner[cell_of], np.diff(counts.indptr))
    total = sum_in_threads(sums, batches(entries.tolist(), _BATCH_ENTRIES))
    (users, squares, cell_squares, effect), slopes, moments, cell_moments = np.split(total, [4, 7, 10])

    def squared_residuals(squares: Floats, basis: Floats, moments: Floats) -> Floats:
        found: Floats = squares + (slopes * (basis.T @ basis @ slopes - 2 * moments)).sum(axis=0)
        return found

    # The first is the sandwich estimate. It is too small for a term that a small side happens to lack,
    # which the second, the variance under shuffled labels, allows for.
    variance = np.maximum(
        squared_residuals(squares, basis, moments),
        np.mean(signed**2) * squared_residuals(cell_squares, powers, cell_moments),
    )
    return np.where(users >= FEWEST_CLUSTERS, effect / np.sqrt(np.maximum(variance, 1e-18)), np.nan)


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


def _summing(group: Numbers, weights: NDArray[np.inexact]) -> sparse.csr_array:
    """Make the matrix that adds up weighted rows by their group."""
    rows = np.arange(len(group), dtype=np.int32)
    return sparse.csr_array((weights, (group.astype(np.int32), rows)))
