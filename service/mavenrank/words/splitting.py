"""Cuts texts into tokens: each a word as it is written, with all that follows it up to the next word.

A text's first token also has what stands before the word, and its last ends in an added line break. A text
without words is one token. So the tokens spell out their text. This finds the words that `WORD` finds, but in
arrays of bytes, and Python never sees a single one.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex
from numpy.typing import NDArray

from mavenrank.analysis.text.words import APOSTROPHE, LETTER, MARK, plainly_spelt

_OTHER, _LETTER, _MARK, _APOSTROPHE = range(4)
_KINDS = regex.compile(f"({LETTER})|({MARK})|({APOSTROPHE})", regex.V1)
_LINE_BREAK = ord("\n")


class Split(NamedTuple):
    tokens: pa.LargeStringArray
    """Each distinct one once."""
    said: NDArray[np.int32]
    """The tokens of all texts in their order, by their places in `tokens`."""
    sizes: NDArray[np.int64]
    """How many tokens each text has."""


def split(texts: Sequence[str]) -> Split:
    r"""Cut texts into tokens, and number them.

    >>> tokens, said, sizes = split(["“Hear, hear, hear!”", "?"])
    >>> tokens.to_pylist(), said.tolist(), sizes.tolist()
    (['“Hear, ', 'hear, ', 'hear!”\n', '?\n'], [0, 1, 2, 3], [3, 1])
    """
    encoded = [text.encode(errors="replace") for text in texts]
    joined = b"\n".join([b"", *encoded, b""])
    starts = np.cumsum([0, *(len(text) + 1 for text in encoded)])
    in_word = _in_word(joined)
    bounds = np.flatnonzero(in_word[1:] > in_word[:-1])
    first = np.searchsorted(bounds, starts)
    sizes = np.diff(first, append=len(bounds))
    bounds[first[sizes > 0]] = starts[sizes > 0]
    bounds = np.insert(bounds, first[sizes == 0], starts[sizes == 0])
    buffers = [None, pa.py_buffer(bounds), pa.py_buffer(joined)[1:]]
    numbered = pa.Array.from_buffers(pa.large_string(), len(bounds) - 1, buffers).dictionary_encode()
    return Split(numbered.dictionary, np.asarray(numbered.indices), np.maximum(sizes[:-1], 1))


def forms_of(tokens: pa.LargeStringArray) -> list[str]:
    r"""Give the word of each token, plainly spelt.

    >>> forms_of(split(["“Hear, can’t!”", "?"]).tokens)
    ['hear', "can't", '']
    """
    ends = np.cumsum(pc.binary_length(tokens))
    joined = b"".join([b"\n", *tokens.cast(pa.large_binary()).to_pylist(), b"\n"])
    kept, letters = _in_word(joined), np.frombuffer(joined, np.uint8).copy()
    kept[ends], letters[ends] = True, _LINE_BREAK
    return plainly_spelt(letters[kept].tobytes().decode()).split("\n")[:-1]


def _in_word(text: bytes) -> NDArray[np.bool_]:
    """Tell for each byte of UTF-8 whether it is part of a word. The first and the last must not be."""
    data = np.frombuffer(text, np.uint8)
    in_word = ((data | 32) - ord("a") < 26) | (data - ord("0") < 10)
    at = np.flatnonzero((data > 127) | (data == ord("'")))
    rest = data[at]
    characters = np.frombuffer(rest.tobytes().decode().encode("utf-32-le"), np.uint32)
    kind_of = np.bincount(characters)
    kind_of[kind_of > 0] = list(map(_kind, np.flatnonzero(kind_of).tolist()))
    is_first_byte = rest & 0xC0 != 0x80
    character = np.cumsum(is_first_byte) - 1
    kinds = kind_of[characters][character]
    in_word[at[kinds == _LETTER]] = True
    # Marks belong to a word if the first of their run follows a letter.
    marks = at[kinds == _MARK]
    first_mark = np.maximum.accumulate(np.where(np.diff(marks, prepend=-1) > 1, marks, 0))
    in_word[marks] = in_word[first_mark - 1]
    # An apostrophe does if it stands between letters.
    first, last = at[is_first_byte], at[np.roll(is_first_byte, -1)]
    quoted = kinds == _APOSTROPHE
    in_word[at[quoted]] = in_word[first[character[quoted]] - 1] & in_word[last[character[quoted]] + 1]
    return in_word


@cache
def _kind(code: int) -> int:
    found = _KINDS.match(chr(code))
    return (found and found.lastindex) or _OTHER
