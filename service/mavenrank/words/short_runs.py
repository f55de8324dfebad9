"""Every run of one to three stems that could be a phrase, with the texts that use it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.batches import batches
from mavenrank.words.numbered import BATCH_WORDS, Mask, Numbers, Places, Words

LONGEST = 3
_QUARTERS = 4
_HALF = 32
"""Of the bits of a number that holds both a stem and a place."""


class Runs(NamedTuple):
    stems: NDArray[np.int32]
    """A row for each run, with the numbers of its stems."""
    texts: sparse.csr_array
    """Runs by texts: 1 where a text uses the run, however often."""


@dataclass(frozen=True)
class Stems:
    """Some words with their stems numbered."""

    words: Words

    @cached_property
    def _numbered(self) -> tuple[list[str], Numbers]:
        numbered = self.words.vocabulary.stems.dictionary_encode()
        return numbered.dictionary.to_pylist(), np.asarray(numbered.indices)

    @property
    def names(self) -> list[str]:
        return self._numbered[0]

    @property
    def of_form(self) -> Numbers:
        return self._numbered[1]

    @cached_property
    def of_token(self) -> Numbers:
        return self.of_form[self.words.vocabulary.form_of]

    @cached_property
    def _token_uses(self) -> NDArray[np.int64]:
        """Tokens by quarters of the words."""
        uses = np.zeros((_QUARTERS, len(self.of_token)), np.int64)
        for own, said in zip(uses, np.array_split(self.words.said, _QUARTERS), strict=True):
            np.add.at(own, said, 1)
        return uses.T

    def uses_as(self, tokens: Mask | bool) -> NDArray[np.float64]:
        """Count how often each stem is written as one of some tokens."""
        return np.bincount(self.of_token, self._token_uses.sum(axis=1) * tokens, len(self.names)).astype(
            float
        )

    @cached_property
    def uses(self) -> NDArray[np.float64]:
        return self.uses_as(True)

    @cached_property
    def steady_uses(self) -> NDArray[np.float64]:
        """How often each stem would be used at the rate of the quarter of the words that has it least."""
        quarters = [np.bincount(self.of_token, own, len(self.names)) for own in self._token_uses.T]
        return np.asarray(_QUARTERS * np.min(quarters, axis=0), float)

    def at(self, places: Places) -> Numbers:
        return self.of_token[self.words.said[places]]

    @cached_property
    def runs_on(self) -> Mask:
        """For each word, whether the next follows in the same text and without punctuation."""
        found: Mask = ~self.words.vocabulary.pause_follows[self.words.said]
        found[self.words.starts[1:] - 1] = False
        return found

    def short_runs(self, ends: Mask, middles: Mask, fewest: int) -> Iterator[Runs]:
        """Give in batches the runs that `fewest` texts use. The masks say which stems may stand where.

        >>> from mavenrank.analysis.text.words import Stemmer
        >>> stems = Stems(Words.of(["Tax cuts. Now", "A tax cut now", "Tax cuts!"], Stemmer.of("en")))
        >>> anywhere = np.ones(len(stems.names), bool)
        >>> for runs in stems.short_runs(anywhere, anywhere, 3):
        ...     print([[stems.names[stem] for stem in run] for run in runs.stems])
        [['tax'], ['cut']]
        [['tax', 'cut']]
        []
        """
        words, ends = self.words, ends & (self.uses >= fewest)
        text_of = np.repeat(np.arange(len(words), dtype=np.int32), np.diff(words.starts))
        for at in self._by_stem(ends):
            key = np.zeros(len(at), np.int64)
            for step in range(LONGEST):
                last = self.at(at + step)
                # Each shorter run is numbered anew, so that the keys stay small.
                key = key * len(self.names) + last
                order = np.argsort(key, kind="stable")
                at, key, last = at[order], key[order], last[order]
                opens = np.diff(key, prepend=-1) != 0
                key, text = np.cumsum(opens) - 1, text_of[at]
                counted = opens | (np.diff(text, prepend=-1) != 0)
                sizes = np.bincount(key[counted])
                chosen = (sizes >= fewest) & ends[last[opens]]
                stems = self.at(at[opens][chosen, None] + np.arange(step + 1))
                used = text[counted & chosen[key]]
                parts = np.ones(len(used), np.int32), used, np.append(0, np.cumsum(sizes[chosen]))
                yield Runs(stems, sparse.csr_array(parts, (len(stems), len(words))))
                longer = (sizes >= fewest)[key] & middles[last] & self.runs_on[at + step]
                at, key = at[longer], key[longer]

    def _by_stem(self, wanted: Mask) -> Iterator[Places]:
        """Give the places of some stems in `said`, sorted by stem, in batches that never part a stem."""
        said, of_token = self.words.said, wanted[self.of_token]
        sizes = self.uses[wanted].astype(np.int64)
        packed, end = np.empty(sizes.sum(), np.int64), 0
        for first in range(0, len(said), BATCH_WORDS):
            at = first + np.flatnonzero(of_token[said[first : first + BATCH_WORDS]])
            start, end = end, end + len(at)
            packed[start:end] = self.at(at).astype(np.int64) << _HALF | at
        packed.sort()
        bounds = np.append(0, np.cumsum(sizes))
        for run in batches(sizes.tolist(), BATCH_WORDS):
            yield packed[bounds[run.start] : bounds[run.stop]] & (1 << _HALF) - 1

    def occurrences(self, runs: Sequence[Sequence[int]]) -> list[Places]:
        """Find where each of some runs starts, in one pass over the words."""
        first, found = np.zeros(len(self.names), bool), dict[int, Places]()
        first[[run[0] for run in runs]] = True
        for at in self._by_stem(first):
            stems, bounds = np.unique(self.at(at), return_index=True)
            found.update(zip(stems.tolist(), np.split(at, bounds[1:]), strict=True))
        return [self._continued(found.get(run[0], np.zeros(0, np.intp)), run) for run in runs]

    def named(self, runs: Sequence[Sequence[str]]) -> list[Places]:
        """Do the same for runs that are given by the names of their stems."""
        number = {name: place for place, name in enumerate(self.names)}
        known = [tuple(run) for run in runs if all(name in number for name in run)]
        found = dict(
            zip(known, self.occurrences([[number[name] for name in run] for run in known]), strict=True)
        )
        return [found.get(tuple(run), np.zeros(0, np.intp)) for run in runs]

    def _continued(self, at: Places, run: Sequence[int]) -> Places:
        for step, stem in enumerate(run[1:]):
            at = at[self.runs_on[at + step]]
            at = at[self.at(at + step + 1) == stem]
        return at
