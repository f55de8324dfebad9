import math
import random
from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse

from mavenrank.analysis.statistics.take_offs import jumps
from mavenrank.analysis.text.words import Stemmer
from mavenrank.words import short_runs
from mavenrank.words.new_phrases import new_phrases
from mavenrank.words.numbered import Words
from tests.support import planted_phrases as planted

NAMES = [name.lower() for name in planted.SURNAMES]


@pytest.fixture(scope="module", params=[0, 1])
def debates(request):
    said = planted.planted_debates(request.param)
    return said, *planted.as_arrays(said)


def test_it_finds_the_planted_phrases_whole_and_nothing_else(debates):
    said, words, record = debates
    found = {each.wording: each.day for each in new_phrases(words, record, NAMES) if not each.crossing}
    first = {
        text: next(each for each in said if each.day == day and text in each.text)
        for text, day in found.items()
    }
    assert {
        text: (each.day, planted.SURNAMES[each.speaker]) for text, each in first.items()
    } == planted.TAKE_OFFS


def test_it_finds_the_planted_crossing(debates):
    _, words, record = debates
    [found] = [each for each in new_phrases(words, record, NAMES) if each.crossing]
    assert found.wording == planted.CROSSING
    assert [planted.PARTIES[party] for party in found.crossing[:2]] == ["Red", "Blue"]
    assert found.crossing.early_day < 20
    assert planted.CROSSING_DAY <= found.day < planted.CROSSING_DAY + 6


def test_a_name_is_left_out_only_because_it_is_one(debates):
    _, words, record = debates
    assert "Quillwick" in [each.wording for each in new_phrases(words, record, [])]


def test_the_words_of_procedure_are_left_out(debates):
    _, words, record = debates
    found = new_phrases(words, replace(record, procedural=record.day >= 70), NAMES)
    assert [each.wording for each in found if not each.crossing] == ["golden ladder of fair chances"]


def test_shuffled_days_give_no_phrases(debates):
    said, chance = debates[0], np.random.default_rng(0)
    moved = chance.permutation(planted.DAYS)
    shuffled = sorted((each._replace(day=moved[each.day]) for each in said), key=lambda each: each.day)
    assert [each for each in new_phrases(*planted.as_arrays(shuffled), NAMES) if not each.crossing] == []


def test_parties_shuffled_within_debates_give_no_crossings(debates):
    _, words, record = debates
    within = np.lexsort((np.random.default_rng(0).random(len(words)), record.debate))
    assert not any(
        each.crossing for each in new_phrases(words, replace(record, party=record.party[within]), NAMES)
    )


@pytest.mark.parametrize("seed", range(5))
def test_runs_are_those_that_a_scan_finds(seed, monkeypatch):
    monkeypatch.setattr(short_runs, "BATCH_WORDS", 40)
    chance = random.Random(seed)
    clauses = [[chance.choices("bcdfg", k=chance.randint(1, 6)) for _ in range(2)] for _ in range(30)]
    expected = {}
    for text, own in enumerate(clauses):
        for run in (tuple(each[at : at + size]) for each in own for at in range(6) for size in (1, 2, 3)):
            if run and not {run[0], run[-1]} & {"b", "g"} and "g" not in run:
                expected.setdefault(run, set()).add(text)
    stems = short_runs.Stems(Words.of([", ".join(map(" ".join, own)) for own in clauses], Stemmer("none")))
    found = {
        tuple(stems.names[stem] for stem in run): set(np.flatnonzero(texts))
        for runs in stems.short_runs(~np.isin(stems.names, ["b", "g"]), ~np.isin(stems.names, ["g"]), 3)
        for run, texts in zip(runs.stems, runs.texts.toarray(), strict=True)
    }
    assert found == {run: texts for run, texts in expected.items() if len(texts) >= 3}
    assert [set(stems.words.text_at(at)) for at in stems.named(list(found))] == list(found.values())


def obvious_jump(debates, words):
    counts, best = [min(count, 4) for count in debates], (0, 0)
    for day in np.flatnonzero(counts):
        end = day
        while end < len(words) and (end < day + 12 or sum(words[day:end]) < sum(words) / 6):
            end += 1
        seen = sum(counts[day:end])
        expected = (sum(counts[:day]) + 1) * (sum(words[day:end]) + 1) / (sum(words[:day]) + 1)
        strength = seen * math.log(seen / expected) - seen + expected
        if seen >= 4 * expected and strength > best[1]:
            best = (day, strength)
    return best


def test_jumps_are_those_of_the_obvious_version():
    chance = np.random.default_rng(0)
    words = chance.integers(100, 1000, 90)
    rates = np.where(np.arange(90) < chance.integers(0, 90, (40, 1)), 0.05, chance.uniform(0, 3, (40, 1)))
    debates = chance.poisson(rates)
    found = jumps(sparse.csr_array(debates), words)
    assert np.count_nonzero(found.strength) > 20
    expected = [obvious_jump(row, words.tolist()) for row in debates]
    np.testing.assert_allclose(np.column_stack([found.day, found.strength]), expected)
