"""Whether the debates bear out a first place: a paired test of the first speaker against each other one."""

import math
from collections.abc import Mapping, Sequence

MARGINS = (1.65, 1.35, 1.2, 1.1, 1.0, 1.0, 0.95, 0.95, 0.9)
"""The lead that is needed over one, two and more pursuers, in standard errors.

The luckiest of several speakers who are alike is that far ahead of the next less than one time in ten.
"""
_CLOSE = 1.0
_WIDE_RATIO = 1.5

Earnings = Mapping[str, float]
"""The part of a speaker's score that comes from each debate in which they spoke."""


def lead(first: Earnings, other: Earnings) -> float:
    """Measure how far one speaker is ahead of another, in standard errors.

    Between speakers who are alike, the difference in each debate could as well have had the other sign. The
    sum of the differences then has a mean of 0, and the sum of their squares as its variance (Efron, 1969).
    The result is lowered by one over the number of debates, as few debates tell the variance poorly. A lead
    that one debate accounts for counts as none.

    >>> lead({"a": 0.9}, {"a": 0.1}), lead(dict.fromkeys("abcd", 0.25), {})
    (0.0, 1.75)
    """
    differences = [first.get(debate, 0) - other.get(debate, 0) for debate in {**first, **other}]
    gap = math.fsum(differences)
    # Scores that differ by rounding alone are equal.
    if gap < max([0, *differences]) + 1e-9:
        return 0.0
    return gap / math.hypot(*differences) - 1 / len(differences)


def contenders(speakers: Sequence[Earnings]) -> list[int]:
    """Find the places of those who cannot be told apart for the first. A leader stands alone in the list.

    `speakers` are two or more, in the order of their scores.

    >>> steady, fitful = dict.fromkeys("abcdefgh", 0.1), dict.fromkeys("ij", 0.3)
    >>> contenders([steady, fitful, {"a": 0.1}]), contenders([steady, {"a": 0.1}])
    ([0, 1], [0])
    """
    leads = [lead(speakers[0], other) for other in speakers]
    pursuers = len(speakers) - 1
    if sum(speakers[0].values()) < _WIDE_RATIO * sum(speakers[1].values()):
        # A narrow lead may be the luck of a few front-runners, so only those close to the second count.
        pursuers = sum(lead(speakers[1], other) <= _CLOSE for other in speakers[1:])
    if min(leads[1:]) > MARGINS[min(pursuers, len(MARGINS)) - 1]:
        return [0]
    return [place for place, ahead in enumerate(leads) if ahead <= MARGINS[0]]
