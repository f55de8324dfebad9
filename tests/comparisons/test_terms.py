"""The terms that a contrast compares."""

import random
import re
from collections import Counter

import numpy as np
import pytest

from mavenrank.analysis.text.words import Stemmer
from mavenrank.words.numbered import Words
from mavenrank.words.terms import terms_of, usage_in


def counted(texts):
    words = Words.of(texts, Stemmer.of("none"))
    terms = terms_of(words, usage_in(words, np.arange(len(texts))))
    counts = [
        column for part in terms.counts() for column in (part @ np.eye(part.shape[1], dtype=int)).T.tolist()
    ]
    return terms, dict(zip(terms.stems(), counts, strict=True))


@pytest.mark.parametrize("batch", [90, 10_000])
def test_terms_are_those_of_a_plain_scan(batch, monkeypatch):
    monkeypatch.setattr("mavenrank.words.terms._BATCH_WORDS", batch)
    draw = random.Random(0)
    said = ["the"] * 6 + ["tax", "cut", "job", "war", "sea,", "tax."]
    texts = [" ".join(draw.choices(said, k=draw.randrange(60))) for _ in range(50)] + ["rare the rare", "?"]
    runs = [
        Counter(
            tuple(clause[at : at + size])
            for clause in map(str.split, re.split(r"[,.?]", text))
            for size in (1, 2, 3)
            for at in range(len(clause) - size + 1)
            if size == 1 or "the" not in (clause[at], clause[at + size - 1])
        )
        for text in texts
    ]
    terms, found = counted(texts)
    assert found == {
        run: [each[run] for each in runs] for run, uses in sum(runs, Counter()).items() if uses >= 5
    }
    assert ("tax", "the", "cut") in found
    for run, (at, length) in zip(found, terms.uses(np.arange(len(found))), strict=True):
        assert (len(at), length) == (sum(found[run]), len(run))
        assert at.tolist() == terms.uses_of(list(run))[0].tolist()


def test_formulas_of_address_are_left_out_wherever_they_stand():
    draw = random.Random(1)

    def matter():
        return " ".join(f"w{draw.randrange(300)}" for _ in range(150))

    texts = [
        f"Dear colleagues of the free parties! {matter()}, dear colleagues, {matter()} "
        f"free trade is free as air {matter()}. Thanks."
        for _ in range(40)
    ]
    _, found = counted(texts)
    assert not {"dear", "colleagues", "parties", "thanks"} & {word for run in found for word in run}
    assert sum(found["free",]) == 80


def test_a_word_that_mostly_stands_in_one_phrase_is_a_fragment():
    terms, found = counted(["Reduction Act."] * 9 + ["An act."] * 4)
    fragments = terms.is_fragment(np.array([*map(sum, found.values())]))
    assert [run for run, is_one in zip(found, fragments, strict=True) if is_one] == [("reduction",)]


@pytest.mark.parametrize("texts", [[], ["Each word once."]])
def test_too_few_words_give_no_terms(texts):
    terms, found = counted(texts)
    assert (found, terms.uses_of(["once"])[0].tolist()) == ({}, [])
