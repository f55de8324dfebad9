"""How much more often one group is interrupted than another, for each word spoken, other things equal.

The model is Poisson's, log E[count] = log words + group + controls. Speakers differ far more than it
allows, so its own errors are not used. Those here leave out one speaker at a time (CR3 of Bell and
McCaffrey, 2002), and their t distribution has as many degrees of freedom as speakers carry the estimate.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, stats
from statsmodels.genmod import families
from statsmodels.genmod.generalized_linear_model import GLM

Floats = NDArray[np.float64]
Labels = NDArray[np.str_]

FEWEST_SPEAKERS = 5


class Obstacle(Enum):
    FEW_SPEAKERS = auto()
    NO_EVENTS = auto()
    DETERMINED = auto()
    """The controls tell which group a row is in."""
    DOMINATED = auto()
    """One or two speakers carry the comparison."""
    UNBOUNDED = auto()
    """Where the controls let two groups be compared, one has no events: the ratio is 0 or infinite."""


@dataclass(frozen=True)
class RateRatio:
    ratio: float
    low: float
    high: float
    degrees_of_freedom: float


def rate_ratios(
    counts: Floats,
    words: Floats,
    speakers: Labels,
    groups: Labels,
    controls: Sequence[Labels],
    reference: str,
) -> dict[str, RateRatio | Obstacle]:
    """Each other group's rate over the reference's, with its 95% interval. Every row must have words.

    >>> speakers, groups = np.array(list("abcdefghij")), np.repeat(["few", "many"], 5)
    >>> counts = np.array([8.0, 9, 10, 11, 12, 20, 25, 30, 35, 40])
    >>> found = rate_ratios(counts, np.full(10, 1000.0), speakers, groups, [], "few")["many"]
    >>> round(found.ratio, 2), round(found.low, 2), round(found.high, 2)
    (3.0, 2.12, 4.25)
    """
    # A level without events has a rate of 0, and tells nothing of the ratios among the others.
    used = np.logical_and.reduce([np.isin(each, each[counts > 0]) for each in (groups, *controls)])
    found: dict[str, RateRatio | Obstacle] = {}
    for group in map(str, np.unique(groups)):
        if not counts[groups == group].any():
            found[group] = Obstacle.NO_EVENTS
        if len(set(speakers[groups == group])) < FEWEST_SPEAKERS:
            found[group] = Obstacle.FEW_SPEAKERS
    others = [str(group) for group in np.unique(groups) if group != reference]
    if reference in found or found.keys() >= set(others):
        return {group: found.get(group) or found[reference] for group in others}

    levels = [group for group in others if group in groups[used]]
    columns = [groups == group for group in levels] + [np.ones(len(counts), bool)]
    columns += [control == level for control in controls for level in np.unique(control[used])[1:]]
    design = np.column_stack(columns)[used].astype(float)
    basis = whole_basis = _basis(design)
    if (vanishing := _vanishing(design, counts[used] > 0)).any():
        used[np.flatnonzero(used)[vanishing]] = False
        design = design[~vanishing]
        basis = _basis(design)
    fit = GLM(counts[used], design @ basis, families.Poisson(), exposure=words[used]).fit(tol=1e-10)
    shifts, loads = _influences(design @ basis, counts[used], fit.mu, speakers[used])
    for place, group in enumerate(levels):
        if not _is_told_apart(whole_basis[place]):
            found.setdefault(group, Obstacle.DETERMINED)
        elif not _is_told_apart(basis[place]):
            found.setdefault(group, Obstacle.UNBOUNDED)
        else:
            found.setdefault(group, _ratio(basis[place], fit.params, shifts, loads))
    return {group: found[group] for group in others}


def _basis(design: Floats) -> Floats:
    """Gives orthogonal columns with the same span, so that controls which overlap do no harm."""
    _, sizes, directions = np.linalg.svd(design, full_matrices=False)
    basis: Floats = directions[sizes > sizes[0] * 1e-9].T
    return basis


def _is_told_apart(contrast: Floats) -> bool:
    """Whether a coefficient can be told from the others, for which the basis must keep all of it."""
    return bool(contrast @ contrast >= 1 - 1e-6)


def _vanishing(design: Floats, has_events: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The rows without events whose rate can fall to 0 while that of all rows with events stays as it is.

    With these in it the likelihood has no maximum, and a fit stops at some huge coefficient.
    """
    fixed = _basis(design[has_events])
    loose = np.flatnonzero(np.abs(design - design @ fixed @ fixed.T).max(axis=1) > 1e-6)
    vanishing = np.zeros(len(design), bool)
    if len(loose):
        kinds, kind = np.unique(design[loose], axis=0, return_inverse=True)
        held, (size, width) = np.unique(design[has_events], axis=0), kinds.shape
        # The unknowns are a change of the coefficients, and how far it lowers each kind of row, up to 1.
        falls = optimize.linprog(
            np.repeat([0, -1], [width, size]),
            A_ub=sparse.hstack([sparse.csr_array(kinds), sparse.eye_array(size)]),
            b_ub=np.zeros(size),
            A_eq=sparse.hstack([sparse.csr_array(held), sparse.csr_array((len(held), size))]),
            b_eq=np.zeros(len(held)),
            bounds=[(None, None)] * width + [(0, 1)] * size,
        ).x[width:]
        vanishing[loose] = falls[kind.ravel()] > 0.5
    return vanishing


def _influences(design: Floats, counts: Floats, expected: Floats, speakers: Labels) -> tuple[Floats, Floats]:
    """For each speaker, how the coefficients move without them, and if their rate were e times as high."""
    information = design.T * expected @ design
    inverse = np.linalg.pinv(information, hermitian=True)
    order = np.argsort(speakers, kind="stable")
    shifts, loads = [], []
    for rows in np.split(order, np.unique(speakers[order], return_index=True)[1][1:]):
        own, root = design[rows], np.sqrt(expected[rows])
        reach = inverse @ own.T * root
        leverage = (own * root[:, None]) @ reach
        # Eigenvalues of 1 belong to what this speaker alone determines.
        values, vectors = np.linalg.eigh(leverage)
        inflation = np.divide(1, 1 - values, out=np.zeros_like(values), where=values < 1 - 1e-8)
        shifts.append(reach @ (vectors * inflation) @ vectors.T @ ((counts[rows] - expected[rows]) / root))
        loads.append(reach @ root)
    return np.array(shifts), np.array(loads)


def _ratio(contrast: Floats, coefficients: Floats, shifts: Floats, loads: Floats) -> RateRatio | Obstacle:
    # Satterthwaite's rule, for errors that are proportional to each speaker's expected count.
    shares = (loads @ contrast) ** 2
    freedom = float(shares.sum() ** 2 / (shares**2).sum() - 1) if shares.sum() > 1e-12 else 0.0
    if freedom < 1:
        return Obstacle.DOMINATED
    estimate = float(contrast @ coefficients)
    margin = stats.t.ppf(0.975, freedom) * np.linalg.norm(shifts @ contrast)
    ratio, low, high = map(float, np.exp([estimate, estimate - margin, min(estimate + margin, 700)]))
    return RateRatio(ratio, low, high, freedom)
