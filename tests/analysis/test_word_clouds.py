import math
import random
from collections import Counter

import pytest
from scipy.stats import chi2_contingency

from mavenrank.analysis.text.parsimony import overused, parsimonious, two_step
from mavenrank.analysis.text.passages import excerpt, sentences, sentences_around
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.words.numbered import Words
from mavenrank.words.phrases import occurrences, phrases
from tests.support.obvious_clouds import papers_arrow, papers_model

ENGLISH = Stemmer.of("en")


def talk(seed):
    """An arrow's words, all that its source said in interruptions, and the debate."""
    draw = random.Random(seed)

    def some(most):
        return [f"w{int(draw.paretovariate(0.4))}" for _ in range(draw.randint(1, most))]

    said = some(300)
    made = said + some(600)
    return said, made, made + some(20_000)


@pytest.mark.parametrize("seed", range(20))
def test_the_em_is_the_papers_loop(seed):
    said, made, debate = talk(seed)
    assert parsimonious(Counter(said), Counter(debate)) == pytest.approx(papers_model(said, debate))
    found = two_step(Counter(said), Counter(debate), Counter(made))
    assert found == pytest.approx(papers_arrow(said, debate, made))
    assert sum(found.values()) == pytest.approx(1)


def test_the_order_of_words_changes_no_digit():
    said, _, debate = talk(1)
    for model in (parsimonious, overused):
        assert model(Counter(said), Counter(debate)) == model(Counter(said[::-1]), Counter(debate[::-1]))


@pytest.mark.filterwarnings("error")
def test_little_or_nothing_gives_a_sensible_cloud_or_an_empty_one():
    debate = {"the": 90, "shame": 1, "bridge": 9}
    assert two_step({"shame": 1}, debate, {"shame": 1}) == {"shame": 1}
    assert two_step({}, debate, {}) == parsimonious({}, {}) == overused({}, {}) == {}
    assert overused(debate, debate) == {}
    assert parsimonious({"a": 1, "b": 0}, {}) == {"a": 1}
    flat = dict.fromkeys(map(str, range(20_000)), 1)
    assert parsimonious(flat, flat) == {}


def test_someone_who_interrupts_one_person_keeps_the_words_of_the_first_round():
    said = {"the": 9, "shame": 1, "bridge": 3}
    found = two_step(said, {**said, "the": 900, "other": 900}, said)
    assert found == pytest.approx({"bridge": 0.75, "shame": 0.25})


@pytest.mark.parametrize("seed", range(5))
def test_log_likelihood_is_the_terms_half_of_a_g_test_and_shows_overuse_only(seed):
    said, _, debate = talk(seed)
    own, rest = Counter(said), Counter(debate[len(said) :])
    expected = {}
    for term in own:
        if own[term] / own.total() > rest[term] / rest.total():
            table = [[each[term], each.total() - each[term]] for each in (own, rest)]
            cells = zip((own[term], rest[term]), chi2_contingency(table).expected_freq[:, 0], strict=True)
            expected[term] = 2 * sum(seen * math.log(seen / usual) for seen, usual in cells if seen)
    assert overused(own, own + rest) == pytest.approx(expected)


def test_a_phrase_recurs_has_telling_ends_and_crosses_no_punctuation():
    said = [
        "The cost of living, and animal welfare. Night trains.",
        "Costs of living rise. The cost of living! Animal, welfare; animal - welfare. The night.",
    ]
    telling = ENGLISH.stems(["cost", "living", "animal", "welfare", "night", "trains"])
    assert list(phrases(Words.of(said, ENGLISH), telling).values()) == [("cost of living", 3)]


def test_a_phrase_gives_way_to_a_longer_one_unless_it_has_a_life_of_its_own():
    said = ["north harbour wall"] * 2 + ["harbour wall"] * 2
    found = phrases(Words.of(said, ENGLISH), {"north", "harbour", "wall"})
    assert dict(found.values()) == {"north harbour wall": 2, "harbour wall": 4}


def test_every_word_of_any_text_is_found_in_its_sentence_and_its_excerpt():
    draw, plain = random.Random(0), Stemmer("none")
    pieces = [
        "Mr.",
        "é",
        "e\u0301",
        "İ",
        "can’t",
        "'",
        "😀",
        "a\xadb",
        "ʼ",
        "Go",
        ".",
        "?",
        "\n\n",
        "-",
        "हिंदी",
        " ",
        " ",
    ]
    for _ in range(300):
        text = "".join(draw.choices(pieces, k=draw.randint(0, 30)))
        assert [word for each in sentences(text) for word in words(each)] == words(text)
        said = Words.of([text], plain)
        for word in set(words(text)):
            spans = said.spans(0, occurrences(said, [word]), 1)
            assert len(spans) == words(text).count(word), (text, word)
            short, marks = excerpt(text, spans, 12)
            assert short[slice(*marks[0])] == text[slice(*spans[0])]


@pytest.mark.parametrize("seed", range(5))
def test_the_sentences_around_a_place_are_those_of_the_whole_text(seed):
    draw = random.Random(seed)
    text = " ".join(
        draw.choices(["Mr.", "J.", "Ferry.", "and", "Why?", "winter" * 20], [1, 1, 1, 9, 1, 3], k=400)
    )
    for at in range(0, len(text) + 1, 97):
        assert sentences_around(text, at, 2) == (sentences(text[:at])[-2:], sentences(text[at:])[:2])
