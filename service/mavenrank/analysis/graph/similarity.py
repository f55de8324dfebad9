"""All pairs of vectors whose cosine exceeds a threshold: exact, and never all held at once."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import combinations_with_replacement
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.graph.density import FittedThreshold
from mavenrank.errors import InvalidRequestError

_MOST_PAIRS = 50_000_000
_BLOCK = 2048
_STRIP = 128
# How many products BLAS does in the time of one sparse product.
_DENSE_ADVANTAGE = 150
# A cosine of exactly 1/4 can be computed as 0.25000000000000006, which must not count as more.
_ROUNDING = 1e-13

_Pairs = tuple[NDArray[np.int32], NDArray[np.int32], NDArray[np.float64]]


@dataclass(frozen=True)
class _Block:
    rows: NDArray[np.int32]
    by_term: sparse.csr_array
    holders: NDArray[np.int64]


def similar_pairs(
    vectors: sparse.csr_array, threshold: float | FittedThreshold, threads: int = 1
) -> sparse.csr_array:
    """The upper triangle of the rows' dot products, with only those that exceed the threshold.

    Two blocks of rows are multiplied at a time, in double precision: densely for the terms that are common
    in both, and sparsely for the rest. Rows of like length share a block, so short ones cost little.
    A fitted threshold rises as the pairs go by, and has its final value afterwards.

    >>> similar_pairs(sparse.csr_array([[1, 0], [0.6, 0.8], [0, 1]]), 0.7).toarray().tolist()
    [[0.0, 0.0, 0.0], [0.0, 0.0, 0.8], [0.0, 0.0, 0.0]]
    """
    found: list[_Pairs] = []
    lock, held, sifted = Lock(), 0, 0

    def least() -> float:
        return (threshold.value if isinstance(threshold, FittedThreshold) else threshold) + _ROUNDING

    def search(tile: tuple[_Block, _Block]) -> None:
        nonlocal held, sifted
        strips = []
        for strip in _pairs_between(*tile, least):
            if isinstance(threshold, FittedThreshold):
                threshold.see(*strip)
            strips.append(_over(strip, least()))
        with lock:
            found.extend(strips)
            held += sum(len(cosines) for *_, cosines in strips)
            if held > min(2 * sifted, _MOST_PAIRS):
                held = sifted = _sift(found, least())
                _check_room(held, vectors.shape[0])

    with ThreadPoolExecutor(threads) as pool:
        # The longest rows go first, so that no thread ends up alone with them.
        list(pool.map(search, combinations_with_replacement([*_blocks(vectors)][::-1], 2)))
    _sift(found, least())
    first, second, cosine = map(np.concatenate, zip(*found, strict=True))
    found.clear()
    return sparse.csr_array((cosine, (first, second)), shape=(vectors.shape[0],) * 2)


def _over(pairs: _Pairs, least: float) -> _Pairs:
    first, second, cosines = pairs
    kept = cosines > least
    return pairs if kept.all() else (first[kept], second[kept], cosines[kept])


def _sift(found: list[_Pairs], least: float) -> int:
    """Forgets the pairs that a rising threshold has passed, and counts the rest."""
    found[:] = [_over(pairs, least) for pairs in found]
    return sum(len(cosines) for *_, cosines in found)


def _check_room(pairs: int, rows: int) -> None:
    if pairs > _MOST_PAIRS:
        raise InvalidRequestError(
            f"One topic and period has over {_MOST_PAIRS:,} similar pairs among its {rows:,} texts.",
            "Use more topics, shorter periods or a higher threshold.",
        )


def _blocks(vectors: sparse.csr_array) -> Iterator[_Block]:
    by_length = np.argsort(np.diff(vectors.indptr), kind="stable").astype(np.int32)
    for rows in np.array_split(by_length, -(-len(by_length) // _BLOCK)):
        by_term = vectors[rows].T.tocsr()
        yield _Block(rows, by_term, np.diff(by_term.indptr).astype(np.int64))


def _pairs_between(one: _Block, other: _Block, least: Callable[[], float]) -> Iterator[_Pairs]:
    products = one.holders * other.holders
    is_common = products * _DENSE_ADVANTAGE > len(one.rows) * len(other.rows)
    common = np.flatnonzero(is_common)
    rare = np.flatnonzero(~is_common & (products > (one is other)))
    dense = one.by_term[common].toarray()
    # NumPy does half the work when it sees an array times its own transpose.
    cosines = dense.T @ (dense if one is other else other.by_term[common].toarray())
    by_row, by_term = one.by_term[rare].T.tocsr(), other.by_term[rare]
    for start in range(0, len(one.rows), _STRIP):
        strip = cosines[start : start + _STRIP]
        strip += _dense_product(by_row[start : start + _STRIP], by_term)
        row, column = np.divmod(np.flatnonzero(strip > least()), strip.shape[1])
        if one is other:
            above = column > row + start
            row, column = row[above], column[above]
        ends = one.rows[row + start], other.rows[column]
        yield np.minimum(*ends), np.maximum(*ends), np.minimum(strip[row, column], 1)


def _dense_product(left: sparse.csr_array, right: sparse.csr_array) -> NDArray[np.float64]:
    """Compute (left @ right).toarray() in half the time, by listing products for toarray to add up."""
    listed = right[left.indices]
    listed.data *= np.repeat(left.data, np.diff(listed.indptr))
    parts = listed.data, listed.indices, listed.indptr[left.indptr]
    product: NDArray[np.float64] = sparse.csr_array(parts, (left.shape[0], right.shape[1])).toarray()
    return product
