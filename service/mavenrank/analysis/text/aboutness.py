"""Which of the documents that use a subject's words are about it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

SHORT = 100
SPEECH_WORDS_PER_USE = 500
DOCUMENT_WORDS_PER_USE = 2000


class Usage(NamedTuple):
    """How much documents use a subject's words. Each array has an entry for each document that does."""

    uses: NDArray[np.intp]
    speech_words: NDArray[np.intp]
    """Of those of its speeches that use them."""
    words: NDArray[np.intp]
    debate: NDArray[np.intp]
    debate_documents: NDArray[np.intp]


def is_about(usage: Usage) -> NDArray[np.bool_]:
    """Tell which documents are about the subject.

    Two uses are needed, or one in a short document or in a debate where half of the documents have one.
    A long speech on everything names much in passing, so the uses must also be dense enough. That is asked
    mostly of the speeches that have them, as a minister at question time gives answers on many subjects.

    >>> words = np.array([600, 5000, 400])
    >>> is_about(Usage(np.array([2, 3, 1]), words, words, np.arange(3), np.array([9, 9, 2]))).tolist()
    [True, False, True]
    """
    uses, speech_words, words, debate, debate_documents = usage
    on_the_agenda = 2 * np.bincount(debate)[debate] >= debate_documents
    dense = (speech_words <= SPEECH_WORDS_PER_USE * uses) & (words <= DOCUMENT_WORDS_PER_USE * uses)
    found: NDArray[np.bool_] = dense & ((uses >= 2) | (words <= SHORT) | on_the_agenda)
    return found
