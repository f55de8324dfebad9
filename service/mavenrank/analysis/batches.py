"""Cutting work into batches, and sharing it among the cores."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

Task = TypeVar("Task")
Result = TypeVar("Result")

CORES = min(os.cpu_count() or 1, 8)
"""Each thread takes memory, and past this many Neo4j sets the pace anyway."""


def batches(sizes: Sequence[int], enough: int) -> list[slice]:
    """Runs of neighbours whose sizes add up to about `enough`.

    >>> batches([1, 20, 1, 1], 10)
    [slice(0, 2, None), slice(2, 4, None)]
    """
    before = np.cumsum(sizes) - sizes
    starts = np.unique(before // enough, return_index=True)[1].tolist()
    return [slice(start, end) for start, end in pairwise([*starts, len(sizes)])]


def in_threads(function: Callable[[Task], Result], tasks: Iterable[Task]) -> list[Result]:
    """Map on all cores, for work that NumPy or SciPy does without the interpreter's lock."""
    with ThreadPoolExecutor(CORES) as pool:
        return list(pool.map(function, tasks))


def sum_in_threads(function: Callable[[Task], ArrayLike], tasks: Iterable[Task]) -> NDArray[np.float64]:
    """Add up the results of `in_threads` as they come, so that few are in memory at once."""
    with ThreadPoolExecutor(CORES) as pool:
        return np.asarray(reduce(np.add, pool.map(function, tasks)), float)
