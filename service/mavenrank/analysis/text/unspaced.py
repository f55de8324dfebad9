"""Text in a script that puts no spaces between words, where a whole clause would count as one word."""

import regex

from mavenrank.analysis.text.terms import TermCounts

# Runs that are longer than nearly all words of these scripts.
_CLAUSE = regex.compile(
    r"[\p{Han}\p{Hiragana}\p{Katakana}]{6}|[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{16}",
)


def is_unspaced(terms: TermCounts) -> bool:
    """Whether most letters stand in such clauses. Text that has been split into words passes.

    >>> from mavenrank.analysis.text.terms import Stemmer, count_terms
    >>> texts = "我们应该降低票价", "我们 应该 降低 票价"
    >>> [is_unspaced(count_terms([text], Stemmer("none"))) for text in texts]
    [True, False]
    """
    clauses = [not word.isascii() and bool(_CLAUSE.search(word)) for word in terms.words]
    if not any(clauses):
        return False
    letters = terms.matrix.sum(axis=0) * [len(word) for word in terms.words]
    return bool(2 * letters[clauses].sum() > letters.sum())
