"""The parsimonious language model of Kaptein, Marx and Kamps (2009), section 3, and its baseline.

    E-step:  e(t) = tf(t, S) * λ P(t|S) / (λ P(t|S) + (1 - λ) P(t|D))
    M-step:  P(t|S) = e(t) / Σ e

It starts from the maximum likelihood estimate. A term that an M-step leaves under the threshold is removed.
"""

from collections.abc import Mapping
from itertools import repeat
from math import log

import numpy as np

MIXTURE = 0.01
THRESHOLD = 0.0001
ITERATIONS = 50


def parsimonious(counts: Mapping[str, int], background: Mapping[str, int]) -> dict[str, float]:
    """Estimate P(t|S) of the terms that survive. The background D includes the text S.

    >>> parsimonious({"the": 5, "animals": 2}, {"the": 500, "animals": 2, "budget": 498})
    {'animals': 1.0}
    """
    # Sorted, so that rounding does not depend on the order of the words.
    terms = sorted(counts)
    frequency = np.fromiter(map(counts.get, terms), float, len(terms))
    if not frequency.any():
        return {}
    usual = np.fromiter(map(background.get, terms, repeat(0)), float, len(terms))
    usual *= (1 - MIXTURE) / MIXTURE / (sum(background.values()) or 1)
    alive = frequency.nonzero()[0]
    frequency, usual = frequency[alive], usual[alive]
    # P(t|S) is expected / total. The arrays are short, so time goes by the number of operations.
    expected, total = frequency, float(frequency.sum())
    for _ in range(ITERATIONS):
        expected = expected / (expected + usual * total)
        total = float(expected.dot(frequency))
        expected *= frequency
        if expected[expected.argmin()] < THRESHOLD * total:
            kept = (expected >= THRESHOLD * total).nonzero()[0]
            if not len(kept):
                return {}
            alive, frequency, usual, expected = alive[kept], frequency[kept], usual[kept], expected[kept]
    return dict(
        zip(map(terms.__getitem__, alive.tolist()), (expected / expected.sum()).tolist(), strict=True)
    )


def two_step(
    counts: Mapping[str, int], debate: Mapping[str, int], others: Mapping[str, int]
) -> dict[str, float]:
    """Model an arrow: set the counts of the terms that survive the debate against other interruptions.

    >>> said = {"the": 5, "animals": 2, "shame": 2}
    >>> two_step(said, {**said, "the": 500, "budget": 496}, {**said, "shame": 40})
    {'animals': 1.0}
    """
    return parsimonious({term: counts[term] for term in parsimonious(counts, debate)}, others)


def overused(counts: Mapping[str, int], background: Mapping[str, int]) -> dict[str, float]:
    """Weigh the terms that a text overuses by the log-likelihood of Rayson and Garside (2000).

        G² = 2 (a ln(a / E1) + b ln(b / E2)),  E1 = c (a + b) / (c + d),  E2 = d (a + b) / (c + d)

    A term is used a times in the text's c words, and b times in the d other words of the background.

    >>> found = overused({"the": 5, "animals": 5}, {"the": 55, "animals": 5, "budget": 40})
    >>> {term: round(weight, 2) for term, weight in found.items()}
    {'animals': 23.03}
    """
    size, whole = sum(counts.values()), sum(background.values())
    weights = {}
    for term, here in counts.items():
        everywhere = max(here, background.get(term, 0))
        if here * whole > everywhere * size:
            rest = everywhere - here
            weights[term] = 2 * here * log(here * whole / (everywhere * size))
            if rest:
                weights[term] += 2 * rest * log(rest * whole / (everywhere * (whole - size)))
    return weights
