"""Texts as one row of numbers, and the vocabulary that says what each number stands for."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, pairwise
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike, NDArray

from mavenrank.analysis.batches import CORES, batches
from mavenrank.analysis.text.passages import Span
from mavenrank.analysis.text.words import WORD, Stemmer
from mavenrank.words.splitting import Split, forms_of, split

BATCH_WORDS = 1_000_000
# After a token's word comes a dash, an empty line, or any sign but an apostrophe or a hyphen.
_PAUSE = r"([^\pL\pN\pM\pZ\pC'’\x{2010}\x{2011}-]|[\s\pZ]-+[\s\pZ]|--|\n[\s\pZ]*\n)[^\pL\pN]*$"
Numbers = NDArray[np.int32]
Places = NDArray[np.intp]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Vocabulary:
    """Leads from a token, such as "Taxes, ", to its form, "taxes", and to that form's stem, "tax"."""

    tokens: pa.LargeStringArray
    form_of: Numbers
    """For each token, a place in `forms`."""
    forms: pa.LargeStringArray
    """The empty form is that of a text without words."""
    stems: pa.LargeStringArray
    """One for each form."""
    stemmer: Stemmer

    @cached_property
    def is_word(self) -> Mask:
        """For each form, whether it is not the empty one."""
        return np.asarray(pc.binary_length(self.forms)).astype(bool)

    @cached_property
    def pause_follows(self) -> Mask:
        """For each token, whether it ends in punctuation other than a hyphen."""
        return np.asarray(pc.match_substring_regex(self.tokens, _PAUSE), bool)

    def with_stems(self, stems: Iterable[str]) -> Mask:
        """Tell for each form whether it has one of some stems."""
        found: Mask = np.asarray(pc.is_in(self.stems, strings(stems))) & self.is_word
        return found


@dataclass(frozen=True)
class Words:
    """Some texts, with one number for each word. Nothing of them is lost.

    >>> words = Words.of(["Taxes, taxes!", "No tax."], Stemmer.of("en"))
    >>> words.vocabulary.forms.take(words.forms()).to_pylist(), words.starts.tolist()
    (['taxes', 'taxes', 'no', 'tax'], [0, 2, 4])
    >>> words.take([1]).texts()
    ['No tax.']
    """

    vocabulary: Vocabulary
    said: Numbers
    """The words of all texts in their order, as places in the vocabulary's tokens."""
    starts: NDArray[np.int64]
    """Where each text starts in `said`, and where the last ends."""

    @classmethod
    def of(cls, texts: Sequence[str], stemmer: Stemmer) -> Self:
        nothing = Vocabulary(strings([]), np.zeros(0, np.int32), strings([]), strings([]), stemmer)
        runs = batches([len(text) // 6 for text in texts], BATCH_WORDS)
        with ThreadPoolExecutor(CORES) as pool:
            parts = list(pool.map(split, (texts[run] for run in runs)))
        return cls(nothing, np.zeros(0, np.int32), np.zeros(1, np.int64)).extended(parts)

    def __len__(self) -> int:
        return len(self.starts) - 1

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        """How many words each text has."""
        lengths = np.diff(self.starts)
        lone = np.flatnonzero(lengths == 1)
        lengths[lone] = self.vocabulary.is_word[self.forms(self.starts[lone])]
        return lengths

    def forms(self, at: Places | slice = slice(None)) -> Numbers:
        """Give the words at some places in `said`, as places in the vocabulary's forms."""
        return self.vocabulary.form_of.take(self.said[at])

    def form_uses(self, texts: Places | None = None) -> NDArray[np.int64]:
        """Count each of the vocabulary's forms in some texts together, or in all."""
        known = self.vocabulary
        by_token = np.zeros(len(known.tokens), np.int64)
        if texts is None:
            np.add.at(by_token, self.said, 1)
        else:
            for run in batches(self.lengths[texts].tolist(), BATCH_WORDS):
                np.add.at(by_token, self.take(texts[run]).said, 1)
        return np.bincount(known.form_of, by_token, len(known.forms)).astype(np.int64)

    def text_at(self, at: Places) -> Places:
        """Tell in which text each of some places in `said` lies."""
        return np.searchsorted(self.starts, at, "right") - 1

    def matches(self, at: Places, pattern: str) -> Mask:
        """Tell at some places in `said` if the token has a match for a regular expression of Arrow's."""
        if not len(at):
            # Compiling the pattern is most of the work.
            return np.zeros(0, bool)
        numbered = pa.array(self.said[at]).dictionary_encode()
        fits = pc.match_substring_regex(self.vocabulary.tokens.take(numbered.dictionary), pattern)
        found: Mask = np.asarray(fits, bool)[np.asarray(numbered.indices)]
        return found

    def pauses(self, at: Places) -> Mask:
        """Tell at some places in `said` if the text ends, or punctuation follows other than a hyphen."""
        found: Mask = self.matches(at, _PAUSE) | (at + 1 == self.starts[self.text_at(at) + 1])
        return found

    def stemmed_by(self, stemmer: Stemmer) -> Self:
        """Give the same words with another stemmer's stems."""
        known = self.vocabulary
        if stemmer == known.stemmer:
            return self
        stems = strings(stemmer.stems(known.forms.to_pylist()))
        return replace(self, vocabulary=replace(known, stems=stems, stemmer=stemmer))

    def take(self, texts: ArrayLike) -> Self:
        """Choose some texts by their places."""
        rows = np.asarray(texts, np.intp)
        starts, ends = self.starts[rows], self.starts[rows + 1]
        parts = [self.said[start:end] for start, end in zip(starts.tolist(), ends.tolist(), strict=True)]
        said = np.concatenate([self.said[:0], *parts])
        return replace(self, said=said, starts=np.append(0, np.cumsum(ends - starts)))

    def joined(self, sizes: Sequence[int]) -> Self:
        """Join neighbouring texts with line breaks, so many at a time."""
        if sum(sizes) != len(self):
            raise ValueError(f"{len(self)} texts cannot be joined as {sum(sizes)}.")
        return replace(self, starts=self.starts[np.cumsum([0, *sizes])])

    def gathered(self, texts: Sequence[Sequence[int]]) -> Self:
        """Make one text of each list of texts' places."""
        return self.take([*chain.from_iterable(texts)]).joined([*map(len, texts)])

    def texts(self) -> list[str]:
        """Spell the texts out."""
        _, offsets, letters = self.vocabulary.tokens.take(self.said).buffers()
        bounds = np.frombuffer(offsets, np.int64)[self.starts].tolist()
        return [str(letters[start:end], "utf-8").removesuffix("\n") for start, end in pairwise(bounds)]

    def spans(self, text: int, at: Places, length: int) -> list[Span]:
        """Give the characters of one text that runs of words cover, from their sorted starts in `said`."""
        start, end = self.starts[text : text + 2]
        first = at[np.searchsorted(at, start) : np.searchsorted(at, end)]
        tokens = self.vocabulary.tokens.take(self.said[start:end])
        before = np.append(0, np.cumsum(pc.utf8_length(tokens)))

        def edges(at: Places, side: int) -> list[int]:
            within = [_word_in(token)[side] for token in tokens.take(at - start).to_pylist()]
            return list(map(int, before[at - start] + within))

        return list(zip(edges(first, 0), edges(first + length - 1, 1), strict=True))

    def extended(self, parts: Sequence[Split]) -> Self:
        """Add texts at the end. Only tokens and forms that are new are looked at."""
        known = self.vocabulary
        tokens, numbers = _numbered(known.tokens, (part.tokens for part in parts))
        forms, [form_of] = _numbered(known.forms, [strings(forms_of(tokens[len(known.tokens) :]))])
        new_stems = strings(known.stemmer.stems(forms[len(known.forms) :].to_pylist()))
        stems = pa.concat_arrays([known.stems, new_stems])
        vocabulary = Vocabulary(tokens, np.append(known.form_of, form_of), forms, stems, known.stemmer)
        starts = np.concatenate([[0], np.diff(self.starts), *(part.sizes for part in parts)]).cumsum()
        said, end = np.empty(starts[-1], np.int32), len(self.said)
        said[:end] = self.said
        for part, own in zip(parts, numbers, strict=True):
            start, end = end, end + len(part.said)
            said[start:end] = own.take(part.said)
        return replace(self, vocabulary=vocabulary, said=said, starts=starts)

    def pruned(self) -> Self:
        """Drop from the vocabulary all that no text uses."""
        known = self.vocabulary
        tokens, said = _renumbered(self.said, len(known.tokens))
        forms, form_of = _renumbered(known.form_of[tokens], len(known.forms))
        used = known.tokens.filter(tokens), form_of, known.forms.filter(forms), known.stems.filter(forms)
        return replace(self, vocabulary=Vocabulary(*used, known.stemmer), said=said)


def strings(values: Iterable[str | None]) -> pa.LargeStringArray:
    return pa.array(values, pa.large_string())


def _word_in(token: str) -> Span:
    return found.span() if (found := WORD.search(token)) else (0, 0)


def _numbered(known: pa.Array, parts: Iterable[pa.Array]) -> tuple[pa.Array, list[Numbers]]:
    """Append to distinct strings those of the parts that they lack, and number each part's by the result."""
    chunks = [known, *parts]
    numbered = pa.concat_arrays(chunks).dictionary_encode()
    return numbered.dictionary, np.split(np.asarray(numbered.indices), np.cumsum([*map(len, chunks)]))[1:-1]


def _renumbered(numbers: Numbers, count: int) -> tuple[Mask, Numbers]:
    """Tell which of so many numbers occur, and close the gaps between those."""
    occurs = np.zeros(count, bool)
    occurs[numbers] = True
    return occurs, (np.cumsum(occurs, dtype=np.int32) - 1)[numbers]
