"""Equation 7 of Fader et al. (2007): score = b0 + b1 seniority + b2 ranking + error."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray
from statsmodels.regression.linear_model import OLS, RegressionResults
from statsmodels.stats.multitest import fdrcorrection

_ROUNDING = 1e-9


@dataclass(frozen=True)
class Estimate:
    estimate: float
    low: float
    high: float
    p: float


@dataclass(frozen=True)
class Fit:
    p_f: float | None = None
    """Of the test that the regressors, but not the controls, all have the coefficient 0."""
    r_squared: float | None = None
    coefficients: dict[str, Estimate] = field(default_factory=dict)
    reason: str | None = None
    """Why all or part of it could not be fitted."""


def regress(
    scores: NDArray[np.float64],
    regressors: Mapping[str, NDArray[np.float64]],
    controls: Sequence[NDArray[np.float64]] = (),
    *,
    robust: bool = False,
) -> Fit:
    """Ordinary least squares with 95% intervals and two-sided p-values. `robust` errors are HC3.

    >>> fit = regress(np.array([1.0, 2, 2, 5]), {"seniority": np.arange(4.0), "ranking": np.zeros(4)})
    >>> round(fit.coefficients["seniority"].estimate, 3), round(fit.p_f, 3), fit.reason
    (1.2, 0.106, 'All speakers have the same ranking, so it was left out.')
    """
    varied = {name: values for name, values in regressors.items() if _varies(values)}
    constant = " and ".join(name for name in regressors if name not in varied)
    known = _independent([np.ones(len(scores)), *controls])
    design = np.column_stack([*varied.values(), *known])
    if len(scores) <= design.shape[1]:
        return Fit(reason=f"There are too few speakers to fit it: {len(scores)}.")
    if not varied:
        return Fit(reason=f"All speakers have the same {constant}.")
    if not _varies(scores):
        return Fit(reason="All speakers have the same score.")
    if np.linalg.matrix_rank(design) < design.shape[1]:
        return Fit(reason="Among these speakers one regressor follows from the others.")
    fitted = OLS(scores, design).fit()
    if fitted.ssr <= _ROUNDING**2 * fitted.uncentered_tss:
        return Fit(reason="The scores follow from the regressors exactly, which leaves no error to test.")
    if robust:
        if np.einsum("ij,ji->i", design, fitted.model.pinv_wexog).max() > 1 - _ROUNDING:
            return Fit(reason="A coefficient rests on one speaker, so its robust error is unknown.")
        fitted = fitted.get_robustcov_results("HC3", use_t=True)
    reason = f"All speakers have the same {constant}, so it was left out." if constant else None
    return _tested(fitted, list(varied), reason)


def false_discovery_rates(p_values: Sequence[float | None]) -> list[float | None]:
    """Benjamini and Hochberg's adjusted p-values, over the tests that were made.

    >>> false_discovery_rates([0.01, None, 0.04])
    [0.02, None, 0.04]
    """
    adjusted = iter(fdrcorrection([p for p in p_values if p is not None])[1].tolist())
    return [None if p is None else next(adjusted) for p in p_values]


def _tested(fitted: RegressionResults, names: list[str], reason: str | None) -> Fit:
    covariance = fitted.cov_params()[: len(names), : len(names)]
    # Robust errors vanish where a whole group scores alike, and statsmodels would test what is left.
    negligible = _ROUNDING**2 * fitted.scale * np.trace(fitted.normalized_cov_params)
    if np.linalg.eigvalsh(covariance)[0] <= negligible:
        return Fit(reason="Too many speakers score alike for the errors to be estimated.")
    p_f = float(fitted.f_test(np.eye(len(names), len(fitted.params))).pvalue)
    rows = np.column_stack([fitted.params, fitted.conf_int(), fitted.pvalues]).tolist()
    coefficients = {name: Estimate(*row) for name, row in zip(names, rows, strict=False)}
    return Fit(p_f, float(fitted.rsquared), coefficients, reason)


def _varies(values: NDArray[np.float64]) -> bool:
    return len(values) > 1 and bool(np.ptp(values) > _ROUNDING * np.abs(values).max())


def _independent(columns: list[NDArray[np.float64]]) -> list[NDArray[np.float64]]:
    kept = columns[:1]
    for column in columns[1:]:
        if np.linalg.matrix_rank(np.column_stack([*kept, column])) > len(kept):
            kept.append(column)
    return kept
