"""How often each text uses each stem, and whether those counts can be of any use."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import regex
from scipy import sparse

from mavenrank.errors import InvalidRequestError

# Runs that are longer than nearly all words of these scripts.
_CLAUSE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}]{6}|[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{16}")


@dataclass(frozen=True)
class TermCounts:
    matrix: sparse.csr_array
    """Texts by stems, int32, with sorted indices."""
    stems: list[str]
    """Sorted, so that nothing depends on the order of the texts."""
    words: list[str]
    """The commonest form of each stem, in lower case."""
    spell: Callable[[Iterable[str]], dict[str, str]]
    """Gives some such forms as people write them. Each call reads all the texts."""


def refuse_unspaced(terms: TermCounts) -> None:
    """Raise if most letters stand in clauses without spaces. Text that has been split into words passes."""
    clauses = [not word.isascii() and bool(_CLAUSE.search(word)) for word in terms.words]
    if not any(clauses):
        return
    letters = terms.matrix.sum(axis=0) * [len(word) for word in terms.words]
    if 2 * letters[clauses].sum() > letters.sum():
        raise InvalidRequestError(
            "These speeches cannot be ranked, because their script puts no spaces between words. "
            "Whole clauses would count as words, and no two speeches would seem alike.",
            "Put spaces between the words with a segmenter, such as jieba for Chinese, and load them again.",
        )
