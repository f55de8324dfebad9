import random

from mavenrank_loaders.spacing import single_spaced, word_count, word_counts


def test_the_quick_ways_agree_with_split():
    chance = random.Random(1)
    rare = [*map(chr, range(128)), "é", "\x85", "\N{NO-BREAK SPACE}", "\N{EM SPACE}", "\ud83d"]
    texts = [
        "".join(chance.choices(["a", "b", " ", *chance.sample(rare, 2)], k=chance.randrange(8)))
        for _ in range(20_000)
    ]
    for text, count in zip(texts, word_counts(texts), strict=True):
        assert count == word_count(text) == len(text.split()), text
        assert single_spaced(text) == " ".join(text.split()), text
