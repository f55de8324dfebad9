"""Phrases for a word cloud, which Kaptein, Marx and Kamps (2009) leave for future work.

A phrase is a run of two to four words without punctuation that is used at least twice, and whose first and
last word are both telling. A run gives way to a longer one that accounts for most of its uses.
"""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator

from mavenrank.analysis.text.passages import clauses
from mavenrank.analysis.text.words import Stemmer, words

LONGEST = 4
FEWEST_USES = 2
_MOST = 0.75

Run = tuple[str, ...]


def phrases(texts: Iterable[str], stemmer: Stemmer, telling: Container[str]) -> dict[Run, tuple[str, int]]:
    """By their stems: the commonest wording, and the number of uses. `telling` holds stems.

    >>> said = ["Animal welfare first. The animal, welfare.", "On animal welfare"]
    >>> phrases(said, Stemmer.of("en"), {"anim", "welfar"})
    {('anim', 'welfar'): ('animal welfare', 2)}
    """
    said = [words(clause) for text in texts for clause in clauses(text)]
    vocabulary = list({word for clause in said for word in clause})
    stem = dict(zip(vocabulary, stemmer.stems(vocabulary), strict=True))
    ends = {word for word in vocabulary if stem[word] in telling}
    wordings: defaultdict[Run, Counter[str]] = defaultdict(Counter)
    for run, count in Counter(run for clause in said for run in _runs(clause, ends)).items():
        wordings[tuple(stem[word] for word in run)][" ".join(run)] = count
    uses = {run: found.total() for run, found in wordings.items() if found.total() >= FEWEST_USES}
    absorbed = {
        part
        for run, count in uses.items()
        for part in _runs(list(run), telling)
        if part != run and count > _MOST * uses[part]
    }
    return {
        run: (max(sorted(wordings[run]), key=wordings[run].__getitem__), count)
        for run, count in sorted(uses.items())
        if run not in absorbed
    }


def _runs(clause: list[str], ends: Container[str]) -> Iterator[Run]:
    places = [place for place, word in enumerate(clause) if word in ends]
    for index, start in enumerate(places):
        for end in places[index + 1 : index + LONGEST]:
            if end - start < LONGEST:
                yield tuple(clause[start : end + 1])
