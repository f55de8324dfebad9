"""Whether two random halves of the debates have the same leaders."""

from collections import defaultdict
from collections.abc import Collection
from statistics import fmean

import numpy as np

from mavenrank.scores.support.job import DocumentInfo
from scripts.validation.parts import Parts

TOP = 10
SEED = 2007


def overlaps(corpus: Parts, documents: list[DocumentInfo], topics: Collection[str]) -> dict[str, float]:
    """By property, how many of a topic's top ten the halves share: the mean over these topics."""
    debates = sorted({each.counted_debate for each in documents if each.period == corpus.period})
    shuffled = np.random.default_rng(SEED).permutation(debates).tolist()
    halves = (set(shuffled[at::2]) for at in (0, 1))
    one, other = (
        corpus.rankings([each for each in documents if each.counted_debate in half]) for half in halves
    )
    shared = defaultdict(list)
    for topic, name in one.keys() & other.keys():
        first, second = _top(one[topic, name]), _top(other[topic, name])
        if topic in topics and len(first) >= TOP and len(second) >= TOP:
            shared[name].append(sum(chance * second.get(who, 0) for who, chance in first.items()))
    return {name: fmean(counts) for name, counts in shared.items()}


def _top(values: dict[str, float]) -> dict[str, float]:
    """Each speaker's chance of the top ten if ties are broken at random, which counts have many of."""
    last = sorted(values.values(), reverse=True)[:TOP][-1]
    above, tied = sum(each > last for each in values.values()), sum(each == last for each in values.values())
    return {who: 1 if each > last else (TOP - above) / tied for who, each in values.items() if each >= last}
