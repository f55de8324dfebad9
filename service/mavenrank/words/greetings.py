"""Formulas of address, such as "Sehr geehrte Frau Präsidentin" or "I yield the floor", in any language.

They are known by where they stand: their words open or close speeches far more often than other words do.
"""

import numpy as np
from numpy.typing import NDArray

from mavenrank.words.numbered import Mask, Numbers, Places, Words

_OPENING, _CLOSING = 10, 4
"""How many words of a speech are its edges."""
_LONG_SPEECH = 100
_TIMES_CHANCE = 5
_FEWEST_USES, _SPEECHES_PER_USE = 8, 800
_LONGEST_CLAUSE = 10


def greeting_forms(words: Words, speeches: Places) -> Mask:
    """Tell for each form whether it belongs to the openings and closings of some speeches."""
    long = speeches[words.lengths[speeches] >= _LONG_SPEECH]
    first, last = words.starts[long, None], words.starts[long + 1, None] - 1
    edges = np.hstack([first + np.arange(_OPENING), last - np.arange(_CLOSING)]).ravel()
    at_edges = np.bincount(words.forms(edges), minlength=len(words.vocabulary.forms))
    chance = words.form_uses(long) * len(edges) / max(1, words.lengths[long].sum())
    found: Mask = at_edges >= np.maximum(_TIMES_CHANCE * chance, _FEWEST_USES + len(long) / _SPEECHES_PER_USE)
    return found


def in_formulas(forms: Numbers, greeting: Mask, pauses: Mask) -> tuple[Mask, NDArray[np.float64]]:
    """Tell for each word whether it is part of a formula, given the greeting forms and where pauses follow.

    A formula is a short clause of which a third or more are such forms, wherever it stands. The second
    result says how many more uses each of those forms has within formulas than outside. One that is ahead,
    such as "Herr", counts as a formula everywhere.
    """
    ends, at = np.flatnonzero(pauses), np.flatnonzero(greeting.take(forms))
    lengths, clause = np.diff(ends, prepend=-1), np.searchsorted(ends, at)
    is_formula = (lengths <= _LONGEST_CLAUSE) & (3 * np.bincount(clause, minlength=len(ends)) >= lengths)
    ahead = np.bincount(forms[at], 2.0 * is_formula[clause] - 1, len(greeting))
    return is_formula.repeat(lengths), np.asarray(ahead, float)
