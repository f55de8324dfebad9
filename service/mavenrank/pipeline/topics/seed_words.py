"""Which of a corpus's stems a scheme's seed words mean."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mavenrank.analysis.text.matching import COMPOUNDING
from mavenrank.analysis.text.terms import TermCounts
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.analysis.topics.records import TopicInput
from mavenrank.analysis.topics.seeds import Seed, Word
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.topics.scheme import Scheme
from mavenrank_cypher.wording import option

# A corpus with this many stems has at least this share of the seeds of any scheme in its language.
_RICH_VOCABULARY, _SEEDS_EXPECTED = 5_000, 0.25
# Nobody sees what a seed matched, so this is stricter than search.
_SHORTEST_PART = 5


def seed_columns(
    scheme: Scheme, terms: TermCounts, stemmer: Stemmer, language: str | None
) -> list[list[Seed]]:
    """Find the stems of each topic's seeds, and of the compound words that a seed begins or ends."""
    column = {stem: number for number, stem in enumerate(terms.stems)}
    compounds = _Compounds(terms.words, language)

    def meant(word: str, stem: str) -> Word:
        return tuple(sorted({*compounds.of(word), *([column[stem]] if stem in column else [])}))

    seeds: list[list[Seed]] = []
    listed = 0
    for phrases in scheme.seeds:
        by_stems = {tuple(stemmer.stems(each)): each for each in map(words, phrases) if each}
        matched = (list(map(meant, by_stems[stems], stems)) for stems in sorted(by_stems))
        seeds.append([seed for seed in matched if all(seed)])
        listed += len(by_stems)
    used = sum(map(len, seeds))
    if not used or (len(column) >= _RICH_VOCABULARY and used < _SEEDS_EXPECTED * listed):
        raise InvalidRequestError(
            f"The corpus uses {used} of the scheme's {listed} seed words.",
            "Write seed words in the corpus's language, with commas between them, or use "
            + option("topics", "auto")
            + ".",
        )
    return seeds


def in_titles(scheme: Scheme, documents: TopicInput) -> NDArray[np.bool_]:
    """Whether each document's debate has a seed of each topic in its title.

    Seeds go unstemmed here, or "Home Office" would be about homes.
    """
    debates: defaultdict[str, set[str]] = defaultdict(set)
    for debate, title in documents.titles.items():
        for word in words(title):
            debates[word].add(debate)
    forms = list(debates)
    compounds = _Compounds(forms, documents.language)

    def having(word: str) -> set[str]:
        return debates[word].union(*(debates[forms[place]] for place in compounds.of(word)))

    found = np.zeros((len(documents.ids), len(scheme.seeds)), bool)
    for topic, phrases in enumerate(scheme.seeds):
        each = [set.intersection(*map(having, seed)) for seed in map(words, phrases) if seed]
        if named := set().union(*each):
            found[:, topic] = [debate in named for debate in documents.debates]
    return found


class _Compounds:
    def __init__(self, forms: Sequence[str], language: str | None) -> None:
        forms = forms if language in COMPOUNDING else []
        self._heads, self._tails = _Openings(forms), _Openings([form[::-1] for form in forms])

    def of(self, word: str) -> list[int]:
        """The places of the forms that the word begins or ends."""
        return self._heads.of(word) + self._tails.of(word[::-1]) if len(word) >= _SHORTEST_PART else []


class _Openings:
    def __init__(self, forms: Sequence[str]) -> None:
        self._places = sorted(range(len(forms)), key=forms.__getitem__)
        self._forms = [forms[place] for place in self._places]

    def of(self, opening: str) -> list[int]:
        first, last = (bisect_left(self._forms, bound) for bound in (opening, opening + "\U0010ffff"))
        return self._places[first:last]
