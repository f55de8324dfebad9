"""Which of the documents that use a subject's words are about it."""

import numpy as np
from numpy.typing import NDArray

WORDS_PER_USE = 500
SHORT = 100


def is_about(
    uses: NDArray[np.intp], words: NDArray[np.intp], debate: NDArray[np.intp], in_debate: NDArray[np.intp]
) -> NDArray[np.bool_]:
    """Each array has an entry for each document that uses the words. `in_debate` counts its debate's documents.

    A long speech on everything names much in passing, so a document needs two uses, and one in every 500 words.
    One use is enough in 100 words or fewer, or in a debate where half of the documents have one.

    >>> is_about(np.array([2, 3, 1]), np.array([600, 5000, 600]), np.array([0, 1, 2]), np.array([9, 9, 2]))
    array([ True, False,  True])
    """
    on_the_agenda = 2 * np.bincount(debate)[debate] >= in_debate
    dwells = (uses >= 2) & (uses * WORDS_PER_USE >= words)
    found: NDArray[np.bool_] = (
        dwells | (words <= SHORT) | (on_the_agenda & (words <= 2 * WORDS_PER_USE * uses))
    )
    return found
