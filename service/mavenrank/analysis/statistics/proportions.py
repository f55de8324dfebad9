"""A share from a stratified sample, with its interval."""

import numpy as np
from numpy.typing import ArrayLike
from statsmodels.stats.proportion import proportion_confint


def pooled_share(hits: ArrayLike, drawn: ArrayLike, sizes: ArrayLike) -> tuple[float, float, float]:
    """The mean of the strata's shares, weighted by size, and its 95% interval. Undrawn strata are left out.

    The interval is Wilson's, for Kish's effective sample size 1 / sum(weight^2 / drawn).

    >>> [round(each, 3) for each in pooled_share([8], [10], [500])]
    [0.8, 0.49, 0.943]
    >>> round(pooled_share([10, 0, 0], [10, 10, 0], [900, 100, 50])[0], 3)
    0.9
    """
    strata = np.array([hits, drawn, sizes], np.float64)
    found, sampled, weights = strata[:, strata[1] > 0]
    weights /= weights.sum()
    share, effective = min(float(weights @ (found / sampled)), 1.0), 1 / np.sum(weights**2 / sampled)
    low, high = proportion_confint(share * effective, effective, method="wilson")
    return share, float(low), float(high)
