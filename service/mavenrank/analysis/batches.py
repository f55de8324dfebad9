"""Cutting work of uneven sizes into batches."""

import os
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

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
