"""The words that go with a subject: those that many of its texts use, and few others do."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from mavenrank.words.counting import term_counts
from mavenrank.words.numbered import Words, strings
from mavenrank.words.spelling import is_wording

_FEWEST_TEXTS = 3
_LEAST_LIFT = 3
_CANDIDATES = 100


class Companion(NamedTuple):
    word: str
    texts: int
    """How many of the subject's texts use it."""


def companions(own: Words, everywhere: NDArray[np.int64], hidden: Collection[str]) -> list[Companion]:
    """List the words that go with the texts `own`, best first, but none with the stem of a `hidden` form.

    `everywhere` has the uses of each form in the whole corpus. A word scores the number of these texts that
    use it, times the share of all its uses that they hold.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> words = Words.of(["the otter of Fenn Weir"] * 3 + ["the vote of the House"] * 20, Stemmer.of("en"))
    >>> companions(words.take([0, 1, 2]), words.form_uses(), ["otters", "fenn"])
    [Companion(word='Weir', texts=3)]
    """
    terms, known = term_counts(own), own.vocabulary
    texts, uses = np.bincount(terms.matrix.indices, minlength=len(terms.stems)), terms.matrix.sum(axis=0)
    column = np.asarray(pc.index_in(known.stems, strings(terms.stems)).fill_null(len(terms.stems)))
    share = uses / np.bincount(column, everywhere, len(terms.stems) + 1)[:-1]
    fit = (texts >= _FEWEST_TEXTS) & (share * everywhere.sum() >= _LEAST_LIFT * uses.sum())
    fit &= ~np.asarray(pc.is_in(strings(terms.stems), strings(known.stemmer.stems(list(hidden)))), bool)
    best = np.argsort(-texts * share * fit, kind="stable")[: min(_CANDIDATES, fit.sum())].tolist()
    spelt = terms.spell(terms.words[each] for each in best)
    found: dict[str, int] = {}
    for each in best:
        found.setdefault(spelt[terms.words[each]], int(texts[each]))
    return [Companion(word, count) for word, count in found.items() if is_wording(word)]
