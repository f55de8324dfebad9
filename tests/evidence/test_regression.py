import math
from dataclasses import astuple

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from mavenrank.analysis.statistics.agreement import area_under_curve, rank_correlation
from mavenrank.analysis.statistics.regression import false_discovery_rates, regress
from mavenrank.questions.rankings.evaluation_models import Group


@pytest.mark.parametrize("robust", [False, True])
@pytest.mark.parametrize("controlled", [False, True])
def test_a_fit_is_the_textbook_one(robust, controlled):
    random = np.random.default_rng(1)
    seniority, ranking, volume = (
        random.poisson(3, 40) * 1.0,
        (np.arange(40) < 4) * 1.0,
        random.random(40) * 1e5,
    )
    scores = 0.002 * seniority + 0.01 * ranking + random.exponential(0.01, 40)
    design = np.column_stack([seniority, ranking, np.ones(40), *[volume] * controlled])
    inverse, freedom = np.linalg.inv(design.T @ design), 40 - design.shape[1]
    estimates = inverse @ design.T @ scores
    errors, leverage = scores - design @ estimates, np.diag(design @ inverse @ design.T)
    variances = (errors / (1 - leverage)) ** 2 if robust else np.full(40, errors @ errors / freedom)
    covariance = inverse @ design.T @ np.diag(variances) @ design @ inverse

    fit = regress(scores, {"seniority": seniority, "ranking": ranking}, [volume] * controlled, robust=robust)

    wald = estimates[:2] @ np.linalg.solve(covariance[:2, :2], estimates[:2]) / 2
    assert fit.p_f == pytest.approx(stats.f.sf(wald, 2, freedom))
    assert fit.r_squared == pytest.approx(1 - errors.var() / scores.var())
    for place, found in enumerate(fit.coefficients.values()):
        spread = stats.t(freedom, estimates[place], covariance[place, place] ** 0.5)
        p = 2 * min(spread.cdf(0), spread.sf(0))
        assert astuple(found) == pytest.approx((estimates[place], *spread.interval(0.95), p))


@pytest.mark.parametrize(
    ("scores", "seniority", "ranking", "robust", "reason"),
    [
        ([1, 2, 4], [0, 1, 5], [0, 0, 1], False, "too few speakers"),
        ([1, 2, 4, 3], [0] * 4, [0] * 4, False, "same seniority and ranking"),
        ([1] * 4, [0, 1, 5, 2], [0, 0, 1, 0], False, "same score"),
        ([1, 2, 4, 3], [0, 0, 5, 0], [0, 0, 1, 0], False, "follows from the others"),
        ([0, 1, 5, 2], [0, 1, 5, 2], [0, 0, 1, 0], False, "exactly"),
        ([1, 2, 4, 3, 7], [0, 1, 5, 2, 0], [0, 0, 1, 0, 0], True, "rests on one speaker"),
    ],
)
def test_what_cannot_be_fitted_says_why(scores, seniority, ranking, robust, reason):
    regressors = {"seniority": np.array(seniority, float), "ranking": np.array(ranking, float)}
    fit = regress(np.array(scores, float), regressors, robust=robust)
    assert (fit.p_f, fit.coefficients) == (None, {}) and reason in fit.reason


@pytest.mark.filterwarnings("error")
@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(*[st.integers(0, 2)] * 4), min_size=1, max_size=9), st.booleans())
def test_no_sample_gives_nan(rows, robust):
    scores, seniority, ranking, volume = np.array(rows, float).T
    fit = regress(scores / 7, {"seniority": seniority, "ranking": ranking // 2}, [volume], robust=robust)
    numbers = [
        fit.p_f,
        fit.r_squared,
        *(value for each in fit.coefficients.values() for value in astuple(each)),
    ]
    assert fit.reason if fit.p_f is None else all(map(math.isfinite, numbers))


def test_false_discovery_rates_leave_out_the_topics_not_tested():
    assert false_discovery_rates([0.04, None, 0.01, 0.03]) == pytest.approx([0.04, None, 0.03, 0.04])
    assert false_discovery_rates([None]) == [None]


def test_agreement_counts_pairs_and_ranks():
    scores, other = np.random.default_rng(2).integers(5, size=(2, 30))
    chosen = other > 2
    wins = [(a > b) + (a == b) / 2 for a in scores[chosen] for b in scores[~chosen]]
    assert area_under_curve(scores, chosen) == pytest.approx(np.mean(wins))
    assert rank_correlation(scores, other) == pytest.approx(stats.spearmanr(scores, other).statistic)
    assert area_under_curve(scores, other > 9) is rank_correlation(scores, other * 0) is None


def test_the_groups_are_those_of_the_papers_table():
    rows = [
        (0.0005, 0.016, 0.0005),
        (0.037, 0.033, 0.895),
        (0.007, 0.18, 0.049),
        (0.042, 0.141, 0.579),
        (0.104, 0.102, 0.565),
    ]
    assert [Group.of(*row) for row in rows] == list(Group)
