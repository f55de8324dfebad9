"""Which topics and documents are procedure, and which topics are a mere manner of speaking."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.topics.mixture import topic_sums

# A document is short, or a mere remark, under this share of the typical length and under this many words.
_SHORT = 1 / 6, 300
_REMARK = 1 / 30, 40
# A set word is this many times likelier in a short document, and is used so in this many debates.
_SHORT_BIAS = 3
_FEWEST_DEBATES, _SHARE_OF_DEBATES = 3, 0.01
# The share of set words in a procedural topic's average document, and in any of its documents.
_TOPIC_SET_WORDS, _DOCUMENT_SET_WORDS = 0.1, 0.05
_SET_KEYWORDS = 0.4
_FEWEST_DOCUMENTS = 3
_WIDESPREAD = 0.02


class Routine:
    """A corpus's routine business, judged in no particular language.

    Procedure is made of set words, which short documents use far more than long ones, debate after debate.
    That tells "I ask unanimous consent" from a short question on hospitals. The typical length is that of the
    document which holds the corpus's median word, so a corpus of short texts is not all procedure.

    >>> counts = sparse.csr_array([[900, 0, 1], [0, 800, 1], [0, 0, 5], [0, 0, 4], [0, 0, 5]])
    >>> routine = Routine(counts, np.arange(5))
    >>> routine.procedural(np.array([0, 1, 2, 2, 2]), [[0], [1], [2]]).tolist()
    [False, False, True]
    """

    def __init__(self, counts: sparse.csr_array, debates: NDArray[np.intp]) -> None:
        self._counts = counts
        self._lengths = lengths = counts.sum(axis=1)
        ordered = np.sort(lengths)
        typical = ordered[np.searchsorted(ordered.cumsum(), ordered.sum() / 2)]
        self._short, self._remark = (min(share * typical, words) for share, words in (_SHORT, _REMARK))
        short = lengths < self._short
        by_debate = topic_sums(counts, np.where(short, debates, -1), debates.max() + 1)
        brief = by_debate.sum(axis=0)
        long = counts.sum(axis=0) - brief + 1
        biased = brief / max(brief.sum(), 1) >= _SHORT_BIAS * long / max(lengths[~short].sum(), 1)
        occasions = len(np.unique(debates[short]))
        needed = max(min(_FEWEST_DEBATES, occasions), _SHARE_OF_DEBATES * occasions)
        self._set_words = biased & (np.bincount(by_debate.indices, minlength=len(brief)) >= needed)
        self._set_share = counts @ self._set_words.astype(np.int32) / np.maximum(lengths, 1)

    @property
    def has_subject(self) -> NDArray[np.bool_]:
        """Per document, whether it says too much beside set words to be procedure."""
        return np.asarray((self._lengths >= self._remark) & (self._set_share < _DOCUMENT_SET_WORDS))

    def procedural(self, labels: NDArray[np.intp], keywords: Sequence[Sequence[int]]) -> NDArray[np.bool_]:
        """Whether each topic is procedure. Unless it is all remarks, other topics must use its keywords."""
        members = [labels == topic for topic in range(len(keywords))]

        def is_procedure(own: NDArray[np.bool_], columns: Sequence[int]) -> bool:
            length = np.median(self._lengths[own]) if own.sum() >= _FEWEST_DOCUMENTS else np.inf
            if length >= self._short or not columns:
                return bool(length < self._remark)
            if self._set_share[own].mean() < _TOPIC_SET_WORDS:
                return False
            if self._set_words[columns].mean() < _SET_KEYWORDS:
                return False
            used = self._counts[:, columns].toarray() > 0
            elsewhere = [used[rows].mean(axis=0) for rows in members if rows is not own and rows.any()]
            return bool(
                length < self._remark
                or (elsewhere and np.median(np.median(elsewhere, axis=0)) >= _WIDESPREAD)
            )

        return np.array([is_procedure(*topic) for topic in zip(members, keywords, strict=True)], bool)

    def manners(
        self, labels: NDArray[np.intp], keywords: Sequence[Sequence[int]], function_words: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        """Per topic, whether most of its keywords name no subject, as in "speaker, colleague, my".

        The topic with most words is never one: beside a few remarks, "the" is what is particular to it.
        """
        empty = self._set_words | function_words
        found = np.array([bool(columns) and empty[columns].mean() > 0.5 for columns in keywords])
        found[np.bincount(labels, self._lengths).argmax()] = False
        return found
