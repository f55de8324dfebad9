"""Rates of a word, with intervals that allow for its uses coming in bursts within a debate."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Counts = NDArray[np.int64]
Floats = NDArray[np.float64]
_Z = 1.959964
# A cell's own debates outweigh the other cells' once it has more bursts than this.
_BORROWED_BURSTS = 3


class BurstyRates(NamedTuple):
    """An entry for each cell. The bounds are those of a 95% interval for its uses."""

    uses: Counts
    words: Counts
    low: Floats
    high: Floats


def bursty_rates(cell: Counts, debate: Counts, uses: Counts, words: Counts, cells: int) -> BurstyRates:
    """Sum speeches into cells, such as a party's month, and bound the uses to expect in so many words.

    The variance of a cell's uses is estimated from how its debates differ, and is some multiple of what
    independent uses would have. That multiple, the size of a burst, is drawn towards that of all cells, as a
    few debates say little about it. The interval is Poisson's for the number of bursts, in Byar's form.

    Ten uses in one debate say less than one in each of ten:

    >>> one, debates, words = np.zeros(50, int), np.arange(50), np.full(50, 1000)
    >>> for uses in (np.where(debates < 10, 1, 0), np.where(debates < 1, 10, 0)):
    ...     rates = bursty_rates(one, debates, uses, words, 1)
    ...     print(rates.low.round(1), rates.high.round(1))
    [4.8] [18.4]
    [0.1] [55.6]
    """
    debates = int(debate.max(initial=0)) + 1
    pairs, pair = np.unique(cell.astype(np.int64) * debates + debate, return_inverse=True)
    cell, used, said = pairs // debates, np.bincount(pair, uses), np.bincount(pair, words)

    def summed(values: ArrayLike) -> Floats:
        return np.bincount(cell, np.asarray(values), cells).astype(np.float64)

    count, size = summed(used), summed(said)
    share = said / np.maximum(size, 1)[cell]
    squares = summed((used - count[cell] * share) ** 2)
    # What those squares would come to for independent uses. It is nothing in a cell of one debate.
    expected = count * (1 - summed(share**2))
    # Each cell weighs in by its number of bursts, so that one heated month does not widen all the others.
    bursts = expected**2 / np.maximum(np.maximum(squares, expected), 1e-9)
    common = expected.sum() / bursts.sum() if expected.sum() > 1e-6 else used.max(initial=1)
    borrowed = _BORROWED_BURSTS * common
    burst = np.maximum(1, (squares + borrowed * common) / (expected + borrowed))
    bursts = count / burst
    low, high = burst * _gamma_quantile(bursts, -_Z), burst * _gamma_quantile(bursts + 1, _Z)
    return BurstyRates(count.astype(np.int64), size.astype(np.int64), low, high)


def _gamma_quantile(shape: Floats, z: float) -> Floats:
    """Approximate a gamma distribution's quantile, as Wilson and Hilferty (1931) do."""
    ninth = 1 / (9 * np.maximum(shape, 1e-9))
    quantile: Floats = shape * np.maximum(0, 1 - ninth + z * np.sqrt(ninth)) ** 3
    return quantile
