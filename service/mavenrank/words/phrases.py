"""Phrases for a word cloud, which Kaptein, Marx and Kamps (2009) leave for future work.

A phrase is a run of two to four words without punctuation that is used at least twice, and whose first and
last word are both telling. A run gives way to a longer one that accounts for most of its uses.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import combinations

import numpy as np

from mavenrank.words.finding import runs
from mavenrank.words.numbered import Places, Words
from mavenrank.words.spelling import goes_on, spellings

LONGEST = 4
FEWEST_USES = 2
_MOST = 0.75

Run = tuple[str, ...]


def phrases(words: Words, telling: Collection[str]) -> dict[Run, tuple[str, int]]:
    """Find the phrases: by their stems, the usual spelling and the number of uses. `telling` holds stems.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> said = ["Animal welfare first. The animal, welfare.", "On animal welfare"]
    >>> phrases(Words.of(said, Stemmer.of("en")), {"anim", "welfar"})
    {('anim', 'welfar'): ('animal welfare', 2)}
    """
    known = words.vocabulary
    end, any_word = known.with_stems(telling), np.ones(len(known.forms), bool)
    starts: defaultdict[Run, list[int]] = defaultdict(list)
    for length in range(2, LONGEST + 1):
        at = _unbroken(words, runs(words, [end, *[any_word] * (length - 2), end]), length)
        stems = (known.stems.take(words.forms(at + step)).to_pylist() for step in range(length))
        for run, start in zip(zip(*stems, strict=True), at.tolist(), strict=True):
            starts[run].append(start)
    uses = {run: len(found) for run, found in starts.items() if len(found) >= FEWEST_USES}
    absorbed = {
        part
        for run, count in uses.items()
        for first, last in combinations(range(len(run)), 2)
        if (part := run[first : last + 1]) != run and count > _MOST * uses.get(part, 0)
    }
    kept = sorted(uses.keys() - absorbed)
    spelt = spellings(words, ((np.array(starts[run]), len(run)) for run in kept))
    return {run: (text, uses[run]) for run, text in zip(kept, spelt, strict=True)}


def occurrences(words: Words, stems: Sequence[str]) -> Places:
    """Find where words with these stems start to stand in a row, with no pause between them.

    >>> from mavenrank.analysis.text.words import Stemmer
    >>> occurrences(Words.of(["Taxes rise. A tax, rising. Tax rises."], Stemmer.of("en")), ["tax", "rise"])
    array([0, 5])
    """
    if not stems:
        return np.zeros(0, np.intp)
    return _unbroken(words, runs(words, [words.vocabulary.with_stems([stem]) for stem in stems]), len(stems))


def _unbroken(words: Words, at: Places, length: int) -> Places:
    for step in range(length - 1):
        broken = words.pauses(at + step)
        broken[broken] = ~goes_on(words, at[broken] + step)
        at = at[~broken]
    return at
