"""The words and phrases of some speeches that are worth comparing, with every use of each."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.batches import CORES, batches, in_threads, sum_in_threads
from mavenrank.words.greetings import greeting_forms, in_formulas
from mavenrank.words.numbered import Mask, Numbers, Places, Words

FEWEST_USES = 5
_EVERYDAY_STEMS, _EVERYDAY_SHARE, _EVERYDAY_USES = 200, 0.02, 50
_LONGEST = 3
_WORDS_PER_PHRASE_USE = 500_000
_MOST = 0.75
_BATCH_WORDS = 400_000
"""Small arrays are used again and stay in the processor's cache, where large ones are made afresh."""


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
    at: Numbers | None
    """Where their uses start, in order. Single words have a use at every place, and so need no list."""
    term: Numbers
    """For each use, a row of `stems`."""
    counted: Mask
    """Which uses count. Nearly all single words do, so to mask the others is quicker than to drop them."""

    def places(self, uses: Places) -> Places:
        return uses if self.at is None else self.at[uses].astype(np.intp)

    def uses_before(self, places: Numbers) -> Numbers:
        found = places.clip(max=len(self.term)) if self.at is None else np.searchsorted(self.at, places)
        return found.astype(np.int32)


@dataclass(frozen=True)
class Terms:
    """Terms are numbered from the single words on to the longest phrases."""

    words: Words
    usage: Usage
    runs: list[_Runs]

    def counts(self) -> list[sparse.csr_array]:
        """Count each text's terms, with a matrix for each length.

        Each use is a one-byte entry of its own, so add them up by a product with a wider type.
        """
        starts = self.words.starts.astype(np.int32)
        return [
            sparse.csr_array(
                (each.counted.view(np.int8), each.term, each.uses_before(starts)),
                (len(self.words), len(each.stems)),
            )
            for each in self.runs
        ]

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
        kept = (runs.stems == wanted).all(axis=1)[runs.term] & runs.counted
        return runs.places(np.flatnonzero(kept)), len(stems)

    def uses(self, terms: Places) -> list[tuple[Places, int]]:
        """Give for each of some terms where its uses start, and its length."""
        found: dict[int, tuple[Places, int]] = {}
        for first, runs in zip(self._firsts(), self.runs, strict=False):
            stems, _, term, counted = runs
            wanted = np.isin(first + np.arange(len(stems)), terms)
            kept = np.flatnonzero(wanted[term] & counted)
            kept = kept[np.argsort(term[kept], kind="stable")]
            numbers = np.flatnonzero(wanted)
            parts = np.split(runs.places(kept), np.searchsorted(term[kept], numbers))[1:]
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
    with ThreadPoolExecutor(CORES) as pool:
        greetings = pool.map(partial(greeting_forms, words), samples)
        numbered = words.vocabulary.stems.dictionary_encode()
        stem_of = np.asarray(numbered.indices)
        uses = np.bincount(stem_of, words.form_uses()).astype(float)
    most = min(_EVERYDAY_STEMS, math.ceil(_EVERYDAY_SHARE * len(uses)))
    fewest = max(np.sort(uses)[-most:].min(initial=np.inf), _EVERYDAY_USES)
    return Usage(numbered.dictionary, stem_of, uses >= fewest, np.all(list(greetings), axis=0))


def terms_of(words: Words, usage: Usage) -> Terms:
    """Find the stems, and the runs of two or three, that are used often enough outside formulas of address.

    A run has no punctuation within it, and neither begins nor ends with an everyday word.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> words = Words.of(["Tax cuts, now."] * 5 + ["Never."], Stemmer.of("en"))
    >>> terms_of(words, usage_in(words, np.arange(6))).stems()
    [('tax',), ('cut',), ('now',), ('tax', 'cut')]
    """
    size, runs = len(usage.stems), batches(words.lengths.tolist(), _BATCH_WORDS) or [slice(0, 0)]
    parts = [slice(words.starts[run.start], words.starts[run.stop]) for run in runs]
    pauses = words.vocabulary.pause_follows[words.said]
    pauses[words.starts[1:] - 1] = True
    counted, form_uses = _outside_formulas(words, parts, usage.is_greeting, pauses)
    uses = np.bincount(usage.stem_of, form_uses, size) * (np.asarray(pc.binary_length(usage.stems)) > 0)
    is_used, fewest = uses >= FEWEST_USES, max(FEWEST_USES, len(words.said) // _WORDS_PER_PHRASE_USE)
    # These three have an entry for each form.
    is_counted = is_used[usage.stem_of] & (form_uses > 0)
    is_end = ((uses >= fewest) & ~usage.is_everyday)[usage.stem_of]
    term_of = (np.cumsum(is_used, dtype=np.int32) - 1).clip(0)[usage.stem_of]
    term = np.empty_like(words.said)

    def candidates(part: slice) -> list[tuple[Numbers, Places]]:
        """Fill in a part of `term` and `counted`, and give for each length the starts and keys of runs."""
        forms, found = words.forms(part).astype(np.intp), []
        term[part] = term_of.take(forms)
        counted[part] &= is_counted.take(forms)
        can_end, goes_on = counted[part] & is_end.take(forms), counted[part] & ~pauses[part]
        starts = np.flatnonzero(can_end & goes_on)
        for length in range(2, _LONGEST + 1):
            at = starts.compress(can_end[length - 1 :].take(starts))
            keys = _keys([usage.stem_of.take(forms[at + step]) for step in range(length)], size)
            found.append(((at + part.start).astype(np.int32), keys))
            starts = starts.compress(goes_on[length - 1 :].take(starts))
        return found

    by_part = in_threads(candidates, parts)

    def frequent_runs(length: int) -> _Runs:
        at, keys = map(np.concatenate, zip(*(each[length - 2] for each in by_part), strict=True))
        ordered = np.sort(keys)
        later = ordered[fewest - 1 :]
        frequent = np.unique(later[later == ordered[: len(later)]])
        found = pc.index_in(keys, pa.array(frequent))
        at, stems = at[np.asarray(found.is_valid())], np.unravel_index(frequent, (size,) * length)
        return _Runs(np.column_stack(stems), at, np.array(found.drop_null()), np.ones(len(at), bool))

    # Without a term, even the masked entries would have no column to stand in.
    end = len(term) if is_used.any() else 0
    single = _Runs(np.flatnonzero(is_used)[:, None], None, term[:end], counted[:end])
    return Terms(words, usage, [single, *in_threads(frequent_runs, range(2, _LONGEST + 1))])


def _outside_formulas(
    words: Words, parts: list[slice], is_greeting: Mask, pauses: Mask
) -> tuple[Mask, NDArray[np.float64]]:
    """Tell which words stand outside formulas of address, and count the uses that each form has there."""
    outside = np.empty_like(pauses)

    def tally(part: slice) -> list[NDArray[np.number]]:
        forms = words.forms(part)
        in_formula, ahead = in_formulas(forms, is_greeting, pauses[part])
        outside[part] = ~in_formula
        return [np.bincount(forms[outside[part]], minlength=len(is_greeting)), ahead]

    uses, ahead = sum_in_threads(tally, parts)
    return outside, np.where(ahead > 0, 0, uses)


def _keys(stems: Sequence[NDArray[np.integer]], size: int) -> Places:
    """Give one number for each run, from the numbers of its stems."""
    return np.asarray(np.ravel_multi_index(stems, (size,) * len(stems)))
