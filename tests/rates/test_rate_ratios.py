import numpy as np
import pytest
import statsmodels.api as sm
from scipy import stats

from mavenrank.analysis.statistics.rate_ratios import Obstacle, RateRatio, rate_ratios

TRUE_RATIO = 1.5


def assembly(seed, size=120, spread=1.0, topics=2):
    """Speakers' words and their own rates are log-normal. Parties differ in their rate and share of women."""
    random = np.random.default_rng(seed)
    speaker, topic = np.divmod(np.arange(size * topics), topics)
    party = random.integers(0, 4, size)
    woman = random.random(size) < 0.2 + 0.1 * party
    words = random.lognormal(9, 1, size)[speaker] * random.uniform(0.5, 1.5, len(speaker))
    rate = (0.001 * TRUE_RATIO**woman * 1.4**party * random.lognormal(0, spread, size))[speaker] * 2.0**topic
    return {
        "counts": random.poisson(rate * words).astype(float),
        "words": words,
        "speakers": speaker.astype(str),
        "groups": np.where(woman, "F", "M")[speaker],
        "controls": [party[speaker].astype(str), topic.astype(str)],
        "reference": "M",
    }


@pytest.mark.slow
@pytest.mark.parametrize(("size", "spread"), [(40, 1.0), (180, 0.5), (180, 1.0), (180, 1.3)])
def test_intervals_hold_the_true_ratio_about_95_times_in_100(size, spread):
    found = [rate_ratios(**assembly(seed, size, spread))["F"] for seed in range(300)]
    held = [each.low <= TRUE_RATIO <= each.high for each in found if isinstance(each, RateRatio)]
    print(f"{size} speakers, spread {spread}: {np.mean(held):.3f} of {len(held)}")
    assert len(held) > 270
    assert 0.92 <= np.mean(held) <= 0.99


@pytest.mark.parametrize("seed", range(3))
def test_it_agrees_with_refitting_without_each_speaker(seed):
    data = assembly(seed, size=40, spread=0.5)
    dummies = [each == level for each in data["controls"] for level in np.unique(each)[1:]]
    design = sm.add_constant(np.column_stack([data["groups"] == "F", *dummies]).astype(float))
    fit = sm.GLM(data["counts"], design, sm.families.Poisson(), exposure=data["words"]).fit()
    # The last least-squares step of the fit, taken again without one speaker.
    residual = (data["counts"] - fit.mu) / fit.mu
    others = (data["speakers"] != speaker for speaker in set(data["speakers"]))
    shifts = [sm.WLS(residual[rows], design[rows], fit.mu[rows]).fit().params[1] for rows in others]
    found = rate_ratios(**data)["F"]
    margin = stats.t.ppf(0.975, found.degrees_of_freedom) * np.linalg.norm(shifts)
    expected = np.exp(fit.params[1] + np.array([0, -margin, margin]))
    assert [found.ratio, found.low, found.high] == pytest.approx(expected, rel=1e-6)


def test_controls_that_repeat_each_other_change_nothing():
    data = assembly(0)
    doubled = data | {"controls": [*data["controls"], data["controls"][0] < "2"]}
    assert rate_ratios(**doubled)["F"].low == pytest.approx(rate_ratios(**data)["F"].low)


def test_what_cannot_be_told_gets_a_reason():
    data = assembly(0)
    women, party = data["groups"] == "F", data["controls"][0]
    few = np.where(np.isin(data["speakers"], ["1", "2", "3", "4"]), "X", data["groups"])
    found = rate_ratios(**data | {"groups": few})
    assert (found["X"], type(found["F"])) == (Obstacle.FEW_SPEAKERS, RateRatio)
    assert rate_ratios(**data | {"counts": data["counts"] * ~women}) == {"F": Obstacle.NO_EVENTS}
    assert rate_ratios(**data | {"counts": data["counts"] * women}) == {"F": Obstacle.NO_EVENTS}
    assert rate_ratios(**data | {"groups": np.where(party < "2", "F", "M")}) == {"F": Obstacle.DETERMINED}
    one = data["speakers"] == data["speakers"][women][0]
    words, counts = (np.where(one, 5000, 1) * data[name] for name in ("words", "counts"))
    assert rate_ratios(**data | {"words": words, "counts": counts}) == {"F": Obstacle.DOMINATED}


def house_of(*cells):
    """Eight speakers for each (group, party, events)."""
    groups, parties, events = (np.repeat(each, 8) for each in zip(*cells, strict=True))
    counts = events * np.resize([1.0, 2, 0, 3, 1], len(events))
    return counts, np.full(len(counts), 1000.0), np.arange(len(counts)).astype(str), groups, [parties]


@pytest.mark.parametrize(("reference", "other"), ["MF", "FM"])
def test_a_group_without_events_wherever_the_two_meet_gets_no_ratio(reference, other):
    cells = ("M", "Red", 2), ("M", "Blue", 0), ("F", "Blue", 1)
    assert rate_ratios(*house_of(*cells), reference) == {other: Obstacle.UNBOUNDED}
    assert isinstance(rate_ratios(*house_of(*cells, ("F", "Red", 1)), reference)[other], RateRatio)


def test_a_group_without_a_bound_leaves_the_others_their_ratio():
    cells = ("M", "Red", 2), ("F", "Red", 1)
    found = rate_ratios(*house_of(*cells, ("M", "Blue", 0), ("X", "Blue", 1)), "M")
    assert found["X"] is Obstacle.UNBOUNDED
    assert vars(found["F"]) == pytest.approx(vars(rate_ratios(*house_of(*cells), "M")["F"]))
