"""How often each text uses each word, and each stem."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray
from scipy import sparse

from mavenrank.analysis.batches import batches
from mavenrank.analysis.text.words import Stemmer, is_plain_word, roughly_spaced, words

BATCH_WORDS = 2_000_000


@dataclass(frozen=True)
class WordCounts:
    """Some texts by their words as written. Counting is the costly step, and needs no other texts."""

    matrix: sparse.csr_array
    words: list[str]


@dataclass(frozen=True)
class TermCounts:
    matrix: sparse.csr_array
    """Texts by stems, int32, with sorted indices."""
    stems: list[str]
    """Sorted, so that nothing depends on the order of the texts."""
    words: list[str]
    """The commonest written form of each stem, to show to people."""


def count_terms(texts: Sequence[str], stemmer: Stemmer) -> TermCounts:
    """
    >>> terms = count_terms(["Taxes, taxes!", "A tax."], Stemmer.of("en"))
    >>> terms.stems, terms.words, terms.matrix.toarray().tolist()
    (['a', 'tax'], ['a', 'taxes'], [[0, 2], [1, 1]])
    """
    runs = batches([len(text) // 6 for text in texts], BATCH_WORDS)
    return stem_counts([count_words(texts[run]) for run in runs], stemmer)


def count_words(texts: Sequence[str]) -> WordCounts:
    """Count `words(text)` of each text. Python sees each distinct piece between spaces only once."""
    said, starts, pieces = _pieces(texts)
    place: dict[str, int] = {}
    to_words = _ones(*_words_of(pieces, place), len(place))
    return WordCounts(_ones(said, starts, len(pieces)) @ to_words, list(place))


def numbered_words(
    texts: Sequence[str], place: dict[str, int]
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The `words` of all texts in a row, by their number in `place`, which grows, and where each text starts.

    >>> [part.tolist() for part in numbered_words(["To be—or", "", "to be"], {})]
    [[0, 1, 2, 0, 1], [0, 3, 3, 5]]
    """
    said, starts, pieces = _pieces(texts)
    spelt = _ones(*_words_of(pieces, place), len(place))[said]
    return spelt.indices.astype(np.int32), spelt.indptr[starts].astype(np.int64)


def _words_of(pieces: list[str], place: dict[str, int]) -> tuple[list[int], NDArray[np.int64]]:
    sizes, columns = np.ones(len(pieces) + 1, np.int64), []
    for at, piece in enumerate(pieces, 1):
        if is_plain_word(piece):
            columns.append(place.setdefault(piece, len(place)))
        else:
            found = words(piece)
            columns += [place.setdefault(word, len(place)) for word in found]
            sizes[at] = len(found)
    return columns, sizes.cumsum() - 1


def _pieces(texts: Sequence[str]) -> tuple[NDArray[np.int32], NDArray[np.intp], list[str]]:
    spaced = [roughly_spaced(text) for text in texts]
    joined = b" ".join([b"", *spaced, b""])
    is_space = np.frombuffer(joined, np.uint8) == ord(" ")
    # At first a piece runs up to the next, spaces and all, so that Arrow can read the bytes where they are.
    bounds = np.append(np.flatnonzero(is_space[:-1] > is_space[1:]), len(joined))
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(joined)]
    padded = pa.Array.from_buffers(pa.large_string(), len(bounds) - 1, buffers).dictionary_encode()
    pieces = pc.ascii_trim_whitespace(padded.dictionary).dictionary_encode()
    columns = np.from_dlpack(pieces.indices.take(padded.indices))
    starts = np.searchsorted(bounds, np.cumsum([0, *(len(text) + 1 for text in spaced)]))
    return columns.astype(np.int32, copy=False), starts, pieces.dictionary.to_pylist()


def stem_counts(parts: list[WordCounts], stemmer: Stemmer, threads: int = 1) -> TermCounts:
    """The parts' texts, one after the other. The list is emptied, so that large parts are not held twice."""
    numbered = pa.chunked_array([part.words for part in parts], pa.large_string()).combine_chunks()
    numbered = numbered.dictionary_encode()
    vocabulary = numbered.dictionary.to_pylist()
    numbers = np.split(numbered.indices.to_numpy(), np.cumsum([len(part.words) for part in parts]))
    uses = np.zeros(len(vocabulary), np.int64)
    for part, own in zip(parts, numbers, strict=False):
        uses[own] += part.matrix.sum(axis=0)
    stem_of = stemmer.stems(vocabulary)
    commonest_first = sorted(zip((-uses).tolist(), vocabulary, stem_of, strict=True))
    written = {stem: word for used, word, stem in reversed(commonest_first) if used and stem}
    stems = sorted(written)
    place = {stem: column for column, stem in enumerate(stems)}
    column_of = np.array([place.get(stem, -1) for stem in stem_of], np.int32)

    def by_stem(part: WordCounts, own: NDArray[np.int32]) -> sparse.csr_array:
        columns = column_of[own]
        to_stems = _ones(columns[columns >= 0], np.cumsum(np.append(0, columns >= 0)), len(stems))
        # Turning it twice sorts each row faster than sort_indices does.
        return (part.matrix @ to_stems).tocsc().tocsr()

    with ThreadPoolExecutor(threads) as pool:
        stemmed = pool.map(by_stem, (parts.pop(0) for _ in range(len(parts))), numbers)
        matrices = [sparse.csr_array((0, len(stems)), dtype=np.int32), *stemmed]
    return TermCounts(sparse.vstack(matrices, format="csr"), stems, [written[stem] for stem in stems])


def _ones(columns: ArrayLike, starts: ArrayLike, width: int) -> sparse.csr_array:
    indices, indptr = np.asarray(columns, np.int32), np.asarray(starts, np.int32)
    return sparse.csr_array((np.ones(len(indices), np.int32), indices, indptr), (len(indptr) - 1, width))
