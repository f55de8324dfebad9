"""Which of the documents that use a subject's words are about it."""

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.intp]
SHORT = 100
SPEECH_WORDS_PER_USE = 500
DOCUMENT_WORDS_PER_USE = 2000


def is_about(
    uses: Counts, speech_words: Counts, words: Counts, debate: Counts, debate_documents: Counts
) -> NDArray[np.bool_]:
    """Tell which documents are about the subject. `speech_words` are those of the speeches that use it.

    Two uses are needed, or one in a short document or in a debate where half of the documents have one.
    A long speech on everything names much in passing, so the uses must also be dense enough. That is asked
    mostly of the speeches that have them, as a minister at question time gives answers on many subjects.

    >>> words = np.array([600, 5000, 400])
    >>> is_about(np.array([2, 3, 1]), words, words, np.arange(3), np.array([9, 9, 2])).tolist()
    [True, False, True]
    """
    on_the_agenda = 2 * np.bincount(debate)[debate] >= debate_documents
    dense = (speech_words <= SPEECH_WORDS_PER_USE * uses) & (words <= DOCUMENT_WORDS_PER_USE * uses)
    found: NDArray[np.bool_] = dense & ((uses >= 2) | (words <= SHORT) | on_the_agenda)
    return found
