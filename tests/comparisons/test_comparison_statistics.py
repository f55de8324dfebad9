"""The statistics of contrast and emphasis, against slow and obvious versions and in simulations."""

import math

import numpy as np
import pytest
from scipy import sparse, stats

from mavenrank.analysis.statistics import log_odds
from mavenrank.analysis.statistics.share_ratios import Ratios, changes, share_ratios


def talk(random, speakers=60, terms=400, each=4):
    """Speeches by speakers who differ in how much they say, and who each have pet words."""
    speaker = np.arange(speakers).repeat(each)
    words = (random.lognormal(6, 0.7, speakers)[speaker] * random.uniform(0.5, 1.5, len(speaker))).astype(int)
    taste = random.gamma(0.5, 2, (speakers, terms))[speaker] * 0.02 / np.sqrt(np.arange(1, terms + 1))
    return random.poisson(words[:, None] * taste), words, speaker


def z_and_marks(counts, words, is_a, cluster):
    a, b = counts[is_a].sum(axis=0).astype(float), counts[~is_a].sum(axis=0).astype(float)
    z = log_odds.z_scores(a, b, log_odds.prior(a, b))
    scores = log_odds.clustered_scores(sparse.csr_array(counts), words, is_a, cluster, cluster)
    return z, log_odds.borne_out(log_odds.p_values(z, scores, len(set(cluster))))


def test_z_is_that_of_the_paper():
    a, b = np.random.default_rng(0).poisson(5, (2, 30)).astype(float)
    alpha = log_odds.prior(a, b)
    assert alpha.sum() == pytest.approx(0.2 * math.sqrt(a.sum() * b.sum()))
    assert alpha / alpha.sum() == pytest.approx((a + b) / (a + b).sum())
    for w, z in enumerate(log_odds.z_scores(a, b, alpha)):
        odds = [(y[w] + alpha[w]) / (y.sum() + alpha.sum() - y[w] - alpha[w]) for y in (a, b)]
        assert z == pytest.approx(
            math.log(odds[0] / odds[1]) / math.sqrt(sum(1 / (y[w] + alpha[w]) for y in (a, b)))
        )


@pytest.mark.parametrize(("on_both_sides", "by_debate"), [(False, False), (True, False), (False, True)])
def test_clustered_scores_are_those_of_one_regression_for_each_term(on_both_sides, by_debate, monkeypatch):
    monkeypatch.setattr(log_odds, "_BATCH_ENTRIES", 200)
    random = np.random.default_rng(1)
    counts, words, speaker = talk(random, 14, 40)
    is_a = random.random(len(speaker)) < 0.4 if on_both_sides else speaker < 5
    cluster = random.integers(12, size=len(speaker)) if by_debate else speaker
    cells = sorted(set(zip(cluster, speaker, is_a, strict=True)))
    own = [(cluster == where) & (speaker == who) & (is_a == side) for where, who, side in cells]
    size, (owner, _, side) = np.array([words[each].sum() for each in own]), np.array(cells).T
    usual = np.median(size) + 1
    scale = np.log(size + usual / 4) - np.log(size + usual / 4).mean()
    basis = np.column_stack([np.ones(len(cells)), scale, scale**2])
    ridge = np.sqrt(0.01 * len(cells)) * np.eye(3)[1:]

    def residual(values):
        return values - basis @ np.linalg.lstsq(np.vstack([basis, ridge]), [*values, 0, 0], rcond=None)[0]

    expected = []
    for term in counts.T:
        roots = np.sqrt([term[each].sum() for each in own] / (size + usual))
        x, y = residual(side), residual(roots)
        sandwich = sum((x * y)[owner == who].sum() ** 2 for who in set(owner))
        enough = len(set(cluster[term > 0])) >= 8
        expected.append(x @ roots / math.sqrt(max(sandwich, np.mean(x**2) * (y @ y))) if enough else math.nan)
    found = log_odds.clustered_scores(sparse.csr_array(counts), words, is_a, speaker, cluster)
    assert found == pytest.approx(expected, nan_ok=True)
    assert not np.isnan(found).all()


def test_p_is_that_of_a_correlation_and_marks_are_benjamini_and_hochbergs():
    x, y = np.random.default_rng(2).normal(size=(2, 31))
    r, p = stats.pearsonr(x, y)
    assert log_odds.p_values(np.array([r, -r]), np.full(2, r * math.sqrt(30)), 30) == pytest.approx([p, 1])
    p = np.random.default_rng(2).random(200) ** 3
    assert log_odds.borne_out(np.append(p, np.nan)).tolist() == [
        *(stats.false_discovery_control(p) <= 0.1),
        False,
    ]


@pytest.mark.parametrize("size", [30, 6])
def test_with_labels_shuffled_among_speakers_z_finds_much_and_almost_nothing_is_marked(size):
    random = np.random.default_rng(3)
    counts, words, speaker = talk(random)
    found = [z_and_marks(counts, words, random.permutation(60)[speaker] < size, speaker) for _ in range(20)]
    assert min((abs(z) > 1.96).sum() for z, _ in found) > 40
    assert sum(marked.sum() for _, marked in found) <= 4


def test_a_side_whose_speakers_just_say_more_has_nothing_marked():
    counts, words, speaker = talk(np.random.default_rng(4), 200)
    size = np.bincount(speaker, words)
    assert z_and_marks(counts, words, (size > np.median(size))[speaker], speaker)[1].sum() <= 1


def test_a_partys_word_is_marked_and_one_speakers_is_not():
    random = np.random.default_rng(5)
    counts, words, speaker = talk(random)
    counts[:, 0] = random.poisson(words * np.where(speaker < 30, 0.002, 0.0002))
    counts[:, 1] = random.poisson(words * np.where(speaker == 0, 0.5, 0.001))
    z, marked = z_and_marks(counts, words, speaker < 30, speaker)
    assert z[1] > z[0] > 3
    assert marked[:2].tolist() == [True, False]


def sittings(random, debates=150, keenness=1.0):
    """Six speeches a debate. Group 0 has a third, and speaks `keenness` times as long on the topic."""
    debate = np.arange(debates).repeat(6)
    group, on = random.integers(3, size=len(debate)), (random.random(debates) < 0.2)[debate]
    length = random.lognormal(6, 0.5, debates)[debate] * random.lognormal(0, 0.4, len(debate))
    return (length * np.where(on & (group == 0), keenness, 1)).astype(int), on, group, debate, 3


def test_an_interval_comes_from_each_debates_influence_on_the_plain_ratio():
    words, on, group, debate, _ = given = sittings(np.random.default_rng(6))

    def ratio(said):
        return said[on & (group == 0)].sum() / said[group == 0].sum() / (said[on].sum() / said.sum())

    influences = [
        math.log(ratio(words * (1 + 1e-6 * (debate == each))) / ratio(words)) / 1e-6 for each in range(150)
    ]
    sizes = np.bincount(debate, words * on)
    worth = sizes.sum() ** 2 / (sizes**2).sum()
    spread = math.exp(
        stats.t.ppf(0.975, worth - 1) * math.hypot(*influences) * math.sqrt(worth / (worth - 1))
    )
    expected = [ratio(words), ratio(words) / spread, ratio(words) * spread]
    assert [each[0] for each in share_ratios(*given)] == pytest.approx(expected, rel=1e-4)


def test_intervals_of_ratios_and_changes_hold_the_truth_about_19_times_in_20():
    random = np.random.default_rng(7)
    even = [share_ratios(*sittings(random)) for _ in range(100)]
    for found in (even, [*map(changes, even[::2], even[1::2])]):
        assert 0.92 <= np.mean([(each.low <= 1) & (each.high >= 1) for each in found]) <= 0.99
    keen = share_ratios(*sittings(random, keenness=3))
    assert min(keen.low[0], changes(even[0], keen).low[0]) > 1


def test_a_change_combines_the_two_intervals():
    earlier, later = Ratios(*np.exp([[0.0], [-0.3], [0.3]])), Ratios(*np.exp([[1.0], [0.6], [1.4]]))
    assert np.log(changes(earlier, later)).ravel() == pytest.approx([1, 0.5, 1.5])


def test_silence_tells_only_against_a_group_that_was_due_many_turns():
    words, on, group, debate, _ = sittings(np.random.default_rng(8))
    group[on & (group == 0)] = 1
    group[np.flatnonzero(~on)[:3]] = 3
    found = share_ratios(words, on, group, debate, 4)
    assert (found.ratio[[0, 3]] == 0).all()
    assert found.high[0] < 1 < found.high[3]
    assert np.isnan(share_ratios(words, debate < 2, group, debate, 4)).all()
