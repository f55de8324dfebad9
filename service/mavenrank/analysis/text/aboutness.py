"""Which of the documents that use a subject's words are about it."""

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.intp]
SHORT = 100
WORDS_PER_USE = 500


def is_about(uses: Counts, words: Counts, debate: Counts, debate_documents: Counts) -> NDArray[np.bool_]:
    """Tell which documents are about the subject. `words` counts only their speeches that use it.

    Two uses are needed, or one in few words or in a debate where half of the documents have one.
    A long speech on everything names much in passing, so the uses must also be dense enough.

    >>> is_about(np.array([2, 3, 1]), np.array([600, 5000, 400]), np.arange(3), np.array([9, 9, 2])).tolist()
    [True, False, True]
    """
    on_the_agenda = 2 * np.bincount(debate)[debate] >= debate_documents
    dense = words <= WORDS_PER_USE * uses
    found: NDArray[np.bool_] = dense & ((uses >= 2) | (words <= SHORT) | on_the_agenda)
    return found
