"""Made-up assemblies whose true ranking is known, because they can be sampled without end."""

import numpy as np
from scipy import sparse

from mavenrank.analysis.graph.intervals import TOP, intervals, speaker_draws, speech_draws
from mavenrank.analysis.graph.mavens import Discussion, find_mavens
from mavenrank.analysis.graph.origination import origination
from mavenrank.analysis.statistics.ranks import ranking
from mavenrank.analysis.text.weights import inverse_document_frequency

THEMES, WORDS = 6, 400


class Assembly:
    """Speakers differ in how often they come, which themes draw them, and how far they keep to the point."""

    def __init__(self, seed, speakers=20):
        self.random = random = np.random.default_rng(seed)
        self.eagerness = random.lognormal(-1.3, 0.7, speakers)[:, None] * random.lognormal(
            0, 0.4, (speakers, THEMES)
        )
        self.focus = random.uniform(0.35, 0.9, speakers)
        self.habits = random.dirichlet(np.full(WORDS, 0.1), speakers)
        self.themes = random.dirichlet(np.full(WORDS, 0.05), THEMES)

    def sitting(self, debates):
        """A discussion, each document's debate, and who spoke."""
        rows, random = [], self.random
        for debate in range(debates):
            theme = random.integers(THEMES)
            subject = 0.7 * self.themes[theme] + 0.3 * random.dirichlet(np.full(WORDS, 0.02))
            present = np.flatnonzero(random.random(len(self.focus)) < -np.expm1(-self.eagerness[:, theme]))
            for who in present:
                mixture = self.focus[who] * subject + (1 - self.focus[who]) * self.habits[who]
                rows.append((debate, who, random.multinomial(60, mixture)))
        debate, who, counts = map(np.array, zip(*rows, strict=True))
        counts = sparse.csr_array(counts)
        spoke, speaker = np.unique(who, return_inverse=True)
        discussion = Discussion(counts, inverse_document_frequency(counts), speaker, np.arange(len(rows)))
        return discussion, np.unique(debate, return_inverse=True)[1], spoke


def coverage(debates, assemblies, sittings, granularity="speech", speakers=20):
    """For each speaker of each sitting: whether the interval held the true rank, its width, the stated chance
    of the top five, and whether they truly belong to it. The true rank is by mean score over all sittings of
    the assembly, among those who spoke in this one."""
    outcomes = []
    for seed in range(assemblies):
        assembly, total, scored = Assembly(seed, speakers), np.zeros(speakers), []
        for _ in range(10 * sittings):
            discussion, debate, spoke = assembly.sitting(debates)
            mavens = find_mavens(discussion, 0.25, 0.15)
            total[spoke] += mavens.rankings[granularity].score
            scored.append((discussion, debate, spoke, mavens))
        for discussion, debate, spoke, mavens in scored[:sittings]:
            if granularity == "speech":
                drawn = speech_draws(mavens.documents, discussion.speaker, debate, 0.15)
            else:
                drawn = speaker_draws(discussion, debate, 0.25, 0.15)
            found = intervals(mavens.rankings[granularity].rank, drawn, debate.max() + 1)
            truth = ranking(total[spoke]).rank
            held = (found.best_rank <= truth) & (truth <= found.worst_rank)
            outcomes += zip(
                held, found.worst_rank - found.best_rank, found.top_five, truth <= TOP, strict=True
            )
    return np.array(outcomes, float).T


def planted_ranks(seed):
    """The ranks, by origination and by MavenRank, of someone who speaks twice in 100 days among 200 speeches.

    On day 30 they bring up a new theme, and from then on four in ten speeches take it up. The other 20
    speakers also have six older themes to talk about.
    """
    assembly = Assembly(seed)
    random, new_theme = assembly.random, assembly.random.dirichlet(np.full(WORDS, 0.05))
    eagerness = assembly.eagerness.sum(axis=1)
    rows = [(30, 20, new_theme), (70, 20, new_theme)]
    for day in random.integers(1, 101, 200):
        who = random.choice(20, p=eagerness / eagerness.sum())
        theme = new_theme if day > 30 and random.random() < 0.4 else assembly.themes[random.integers(THEMES)]
        rows.append(
            (day, who, assembly.focus[who] * theme + (1 - assembly.focus[who]) * assembly.habits[who])
        )
    day, who, mixtures = map(np.array, zip(*sorted(rows, key=lambda row: row[0]), strict=True))
    counts, speaker = (
        sparse.csr_array(random.multinomial(60, mixtures)),
        np.unique(who, return_inverse=True)[1],
    )
    mavens = find_mavens(
        Discussion(counts, inverse_document_frequency(counts), speaker, np.arange(202)), 0.25, 0.15
    )
    return ranking(origination(mavens.documents, speaker, day, 0.15)).rank[-1], mavens.rankings[
        "speech"
    ].rank[-1]
