"""The parsimonious language model of Kaptein, Marx and Kamps (2009), section 3.

    E-step:  e(t) = tf(t, S) * λ P(t|S) / (λ P(t|S) + (1 - λ) P(t|D))
    M-step:  P(t|S) = e(t) / Σ e

It starts from the maximum likelihood estimate. A term that an M-step leaves under the threshold is removed.
"""

from collections.abc import Mapping
from itertools import repeat

import numpy as np

MIXTURE = 0.01
THRESHOLD = 0.0001
ITERATIONS = 50


def parsimonious(counts: Mapping[str, int], background: Mapping[str, int]) -> dict[str, float]:
    """P(t|S) of the terms that survive, which sums to 1. The background D includes the text S.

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
    """An arrow's model: the counts of the terms that survive the debate, against a set of interruptions.

    >>> said = {"the": 5, "animals": 2, "shame": 2}
    >>> two_step(said, {**said, "the": 500, "budget": 496}, {**said, "shame": 40})
    {'animals': 1.0}
    """
    return parsimonious({term: counts[term] for term in parsimonious(counts, debate)}, others)
