"""The words and phrases of some speeches that are worth comparing, with every use of each."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.words.greetings import greeting_forms, in_greetings
from mavenrank.words.numbered import Mask, Numbers, Places, Words

FEWEST_USES = 5
_EVERYDAY_STEMS, _EVERYDAY_SHARE, _EVERYDAY_USES = 200, 0.02, 50
_LONGEST = 3
_WORDS_PER_PHRASE_USE = 500_000
_MOST = 0.75


class Usage(NamedTuple):
    """What a whole corpus shows of its vocabulary."""

    stems: pa.Array
    """Each once."""
    stem_of: Numbers
    """For each form, a place in `stems`."""
    is_everyday: Mask
    """For each stem, whether it is among the commonest."""
    is_greeting: Mask
    """For each form."""


class _Runs(NamedTuple):
    """The terms of one length."""

    stems: Places
    """A row for each term."""
    at: Places
    """Where their uses start, in order."""
    term: Numbers
    """For each use, a row of `stems`."""


@dataclass(frozen=True)
class Terms:
    """Terms are numbered from the single words on to the longest phrases."""

    words: Words
    usage: Usage
    runs: list[_Runs]

    def counts(self) -> sparse.csr_array:
        """Count each text's terms. Each use is an entry of its own, which sums and products add up."""
        parts = [
            sparse.csr_array(
                (np.ones(len(at), np.int32), term, np.searchsorted(at, self.words.starts).astype(np.int32)),
                (len(self.words), len(stems)),
            )
            for stems, at, term in self.runs
        ]
        return sparse.hstack(parts, "csr")

    def stems(self) -> list[tuple[str, ...]]:
        """List the stems of each term."""
        return [
            run
            for each in self.runs
            for run in zip(*(self.usage.stems.take(part).to_pylist() for part in each.stems.T), strict=True)
        ]

    def uses_of(self, stems: list[str]) -> tuple[Places, int]:
        """Give the same as `uses` for the term that has some stems. If there is none, it has no uses."""
        if not 0 < len(stems) <= len(self.runs):
            return np.zeros(0, np.intp), len(stems)
        runs, wanted = self.runs[len(stems) - 1], [self.usage.stems.index(stem).as_py() for stem in stems]
        return runs.at[(runs.stems == wanted).all(axis=1)[runs.term]], len(stems)

    def uses(self, terms: Places) -> list[tuple[Places, int]]:
        """Give for each of some terms where its uses start, and its length."""
        found: dict[int, tuple[Places, int]] = {}
        for first, (stems, at, term) in zip(self._firsts(), self.runs, strict=False):
            wanted = np.isin(first + np.arange(len(stems)), terms)
            kept = np.flatnonzero(wanted[term])
            kept = kept[np.argsort(term[kept], kind="stable")]
            numbers = np.flatnonzero(wanted)
            parts = np.split(at[kept], np.searchsorted(term[kept], numbers))[1:]
            found |= {first + own: (part, stems.shape[1]) for own, part in zip(numbers, parts, strict=True)}
        return [found[each] for each in terms]

    def is_everyday(self) -> Mask:
        return np.concatenate([self.usage.is_everyday[each.stems].all(axis=1) for each in self.runs])

    def is_fragment(self, uses: NDArray[np.float64]) -> Mask:
        """Tell for each term, given their uses, whether one longer term accounts for most of its own."""
        firsts, found = self._firsts(), np.zeros(len(uses), bool)
        for length, part in enumerate(self.runs, 1):
            keys = pa.array(_keys(list(part.stems.T), len(self.usage.stems)))
            for longer in range(length + 1, len(self.runs) + 1):
                whole, whole_uses = self.runs[longer - 1].stems.T, uses[firsts[longer - 1] : firsts[longer]]
                for start in range(longer - length + 1):
                    inner = _keys(list(whole[start : start + length]), len(self.usage.stems))
                    place = np.asarray(pc.index_in(inner, keys).fill_null(-1))
                    term = firsts[length - 1] + place[place >= 0]
                    found[term[whole_uses[place >= 0] > _MOST * uses[term]]] = True
        return found

    def _firsts(self) -> Places:
        return np.cumsum([0, *(len(each.stems) for each in self.runs)])


def usage_in(words: Words, *samples: Places) -> Usage:
    """Find the commonest stems, and the forms that are greetings in each of some samples of speeches."""
    numbered = words.vocabulary.stems.dictionary_encode()
    stem_of = np.asarray(numbered.indices)
    uses = np.bincount(stem_of, words.form_uses())
    most = min(_EVERYDAY_STEMS, math.ceil(_EVERYDAY_SHARE * len(uses)))
    fewest = max(np.sort(uses)[-most:].min(initial=np.inf), _EVERYDAY_USES)
    is_greeting = np.all([greeting_forms(words, speeches) for speeches in samples], axis=0)
    return Usage(numbered.dictionary, stem_of, uses >= fewest, is_greeting)


def terms_of(words: Words, usage: Usage) -> Terms:
    """Find the stems, and the runs of two or three, that are used often enough outside formulas of address.

    A run has no punctuation within it, and neither begins nor ends with an everyday word.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> words = Words.of(["Tax cuts, now."] * 5 + ["Never."], Stemmer.of("en"))
    >>> terms_of(words, usage_in(words, np.arange(6))).stems()
    [('tax',), ('cut',), ('now',), ('tax', 'cut')]
    """
    size, pauses = len(usage.stems), words.vocabulary.pause_follows[words.said]
    pauses[words.starts[1:] - 1] = True
    stem = usage.stem_of[words.vocabulary.form_of][words.said]
    counted = ~in_greetings(words, usage.is_greeting, pauses)
    uses = np.bincount(stem[counted], minlength=size) * (np.asarray(pc.binary_length(usage.stems)) > 0)
    is_used = uses >= FEWEST_USES
    counted &= is_used[stem]
    at = np.flatnonzero(counted)
    runs = [_Runs(np.flatnonzero(is_used)[:, None], at, (np.cumsum(is_used, dtype=np.int32) - 1)[stem[at]])]

    fewest = max(FEWEST_USES, len(stem) // _WORDS_PER_PHRASE_USE)
    can_end, goes_on = counted & ((uses >= fewest) & ~usage.is_everyday)[stem], counted & ~pauses
    starts = np.flatnonzero(can_end)
    for length in range(2, _LONGEST + 1):
        starts = starts[goes_on[starts + length - 2]]
        at = starts[can_end[starts + length - 1]]
        keys = _keys([stem[at + step] for step in range(length)], size)
        ordered = np.sort(keys)
        later = ordered[fewest - 1 :]
        frequent = np.unique(later[later == ordered[: len(later)]])
        term = np.asarray(pc.index_in(keys, pa.array(frequent)).fill_null(-1))
        stems = np.column_stack(np.unravel_index(frequent, (size,) * length))
        runs.append(_Runs(stems, at[term >= 0], term[term >= 0]))
    return Terms(words, usage, runs)


def _keys(stems: Sequence[NDArray[np.integer]], size: int) -> Places:
    """Give one number for each run, from the numbers of its stems."""
    return np.asarray(np.ravel_multi_index(stems, (size,) * len(stems)))
