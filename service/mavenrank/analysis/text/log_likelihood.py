"""The log-likelihood of Rayson and Garside (2000), which is the baseline of Kaptein, Marx and Kamps (2009).

    G² = 2 (a ln(a / E1) + b ln(b / E2)),  E1 = c (a + b) / (c + d),  E2 = d (a + b) / (c + d)

A term is used a times in a text of c words, and b times in the d other words of the background.
"""

from collections.abc import Mapping
from math import log


def overused(counts: Mapping[str, int], background: Mapping[str, int]) -> dict[str, float]:
    """G² of the terms that the text uses more than the rest does. The background includes the text.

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
