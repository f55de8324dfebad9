"""Many texts as one row of numbered words, in which a `Rule` finds its matches without reading them again."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.text.matching import Rule, Term
from mavenrank.analysis.text.words import Stemmer

# BM25's usual constants.
_SATURATION, _LENGTH_WEIGHT = 1.2, 0.75

ReadTexts = Callable[[list[int], Sequence[str]], Iterable[tuple[int, str]]]
"""Gives the texts at some places, each with its place. It may skip those that lack one of some symbols."""


class FormCount(NamedTuple):
    form: str
    uses: int
    texts: int


@dataclass(frozen=True)
class Found:
    """The texts that fit a rule. The first three arrays have an entry for each of those."""

    texts: NDArray[np.intp]
    """Their places, in order."""
    uses: NDArray[np.intp]
    scores: NDArray[np.float64]
    """BM25, with all forms of a term counted as one."""
    forms: list[str]
    text_of_use: NDArray[np.intp]
    form_of_use: NDArray[np.intp]

    def form_counts(self, texts: Sequence[int]) -> list[FormCount]:
        """Within some of the texts that fit, commonest first."""
        kept = np.isin(self.text_of_use, texts)
        forms, size = self.form_of_use[kept], max(1, len(self.forms))
        uses = np.bincount(forms, minlength=size).tolist()
        holders = np.bincount(
            np.unique(self.text_of_use[kept] * size + forms) % size, minlength=size
        ).tolist()
        counts = (count for count in map(FormCount, self.forms, uses, holders) if count.uses)
        return sorted(counts, key=lambda count: (-count.uses, count.form))


@dataclass(frozen=True)
class Concordance:
    """
    >>> texts = ["Taxes, taxes!", "No levy.", "A tax of £5."]
    >>> concordance = Concordance.of([texts], Stemmer.of("en"))
    >>> found = concordance.find(Rule.of("tax", "en"), lambda *_: enumerate(texts))
    >>> found.texts.tolist(), found.uses.tolist(), found.form_counts([2])
    ([0, 2], [2, 1], [FormCount(form='tax', uses=1, texts=1)])
    """

    vocabulary: list[str]
    stems: list[str]
    said: NDArray[np.int32]
    """The words of all texts in their order, as places in the vocabulary."""
    starts: NDArray[np.int64]
    """Where each text starts in `said`, and where the last ends."""

    @classmethod
    def of(cls, batches: Iterable[Sequence[str]], stemmer: Stemmer) -> Self:
        # Arrow and SciPy are slow to import, and a stored concordance needs neither.
        from mavenrank.analysis.text.terms import numbered_words

        place: dict[str, int] = {}
        said, lengths = [np.zeros(0, np.int32)], [np.zeros(1, np.int64)]
        for texts in batches:
            numbers, starts = numbered_words(texts, place)
            said.append(numbers)
            lengths.append(np.diff(starts))
        vocabulary = list(place)
        return cls(
            vocabulary, stemmer.stems(vocabulary), np.concatenate(said), np.concatenate(lengths).cumsum()
        )

    def find(self, rule: Rule, read: ReadTexts) -> Found:
        """`read` is only called for terms with symbols."""
        lengths = np.diff(self.starts)
        damping = _SATURATION * (
            1 - _LENGTH_WEIGHT + _LENGTH_WEIGHT * lengths * len(lengths) / max(1, len(self.said))
        )
        scores, terms_used = np.zeros(len(lengths)), np.zeros(len(lengths), np.intp)
        forms: dict[str, int] = {}
        uses = [np.zeros((2, 0), np.intp)]
        for term in rule.terms:
            texts, numbers, names = (
                self._symbol_uses(rule, term, read) if term.symbols else self._uses(rule, term)
            )
            kept = np.array([name not in rule.without for name in names], bool)[numbers]
            counts = np.bincount(texts[kept], minlength=len(lengths))
            holders = np.count_nonzero(counts)
            scores += np.log1p((len(lengths) - holders + 0.5) / (holders + 0.5)) * counts / (counts + damping)
            terms_used += counts > 0
            # A form that two terms match, such as a compound of both, is still used only once.
            kept &= np.array([name not in forms for name in names], bool)[numbers]
            known = np.array([forms.setdefault(name, len(forms)) for name in names], np.intp)
            uses.append(np.stack([texts[kept], known[numbers[kept]]]))
        text_of_use, form_of_use = np.concatenate(uses, axis=1)
        fitting = np.flatnonzero(terms_used >= rule.terms_needed)
        totals = np.bincount(text_of_use, minlength=len(lengths))
        return Found(fitting, totals[fitting], scores[fitting], list(forms), text_of_use, form_of_use)

    def _uses(self, rule: Rule, term: Term) -> tuple[NDArray[np.intp], NDArray[np.intp], list[str]]:
        """For each use its text and the number of its form, and the forms by their numbers."""
        first, *rest = map(self._allowing, rule.places(term, self.vocabulary, self.stems))
        at = np.flatnonzero(first[self.said[: max(0, len(self.said) - len(rest))]])
        for step, allowed in enumerate(rest, 1):
            at = at[allowed[self.said[at + step]]]
        texts = np.searchsorted(self.starts, at, "right") - 1
        whole = at + len(rest) < self.starts[texts + 1]
        at, numbers = at[whole], np.zeros(np.count_nonzero(whole), np.intp)
        for step in range(len(term.words)):
            runs = numbers * len(self.vocabulary) + self.said[at + step]
            _, examples, numbers = np.unique(runs, return_index=True, return_inverse=True)
        said = (self.said[start : start + len(term.words)] for start in at[examples])
        return texts[whole], numbers, [" ".join(self.vocabulary[word] for word in run) for run in said]

    def _symbol_uses(
        self, rule: Rule, term: Term, read: ReadTexts
    ) -> tuple[NDArray[np.intp], NDArray[np.intp], list[str]]:
        places = np.unique(self._uses(rule, term)[0]) if term.words else np.arange(len(self.starts) - 1)
        candidates = read(places.tolist(), term.symbols)
        texts = np.array([place for place, text in candidates for _ in rule.symbol_uses(term, text)], np.intp)
        return texts, np.zeros_like(texts), [term.typed]

    def _allowing(self, places: list[int]) -> NDArray[np.bool_]:
        allowed = np.zeros(len(self.vocabulary), bool)
        allowed[places] = True
        return allowed
