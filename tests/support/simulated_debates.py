"""Made-up assemblies whose true ranking is known, because they can be sampled without end."""

import numpy as np
from scipy import sparse

from mavenrank.analysis.graph.intervals import TOP, intervals, speaker_draws, speech_draws
from mavenrank.analysis.graph.lead import contenders
from mavenrank.analysis.graph.mavens import Discussion, find_mavens
from mavenrank.analysis.graph.network import network
from mavenrank.analysis.statistics.ranks import ranking
from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors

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


def named_leader(seed, debates, shares, turns, repeats=False):
    """Who is named the leader of some debates of `turns` turns each, or None.

    The turns are drawn in proportion to `shares`. With `repeats`, a speaker may get several in a debate.
    """
    random, chances = np.random.default_rng(seed), np.array(shares) / sum(shares)
    who = np.concatenate([random.choice(len(shares), turns, repeats, chances) for _ in range(debates)])
    debate = np.repeat(np.arange(debates), turns)
    themes = random.dirichlet(np.full(WORDS, 0.05), THEMES)[random.integers(THEMES, size=debates)]
    subjects = 0.7 * themes + 0.3 * random.dirichlet(np.full(WORDS, 0.02), debates)
    focus = random.uniform(0.35, 0.9, (len(who), 1))
    counts = sparse.csr_array(random.multinomial(200, focus * subjects[debate] + (1 - focus) / WORDS))
    vectors = unit_vectors(counts, inverse_document_frequency(counts))
    earned = np.zeros((len(shares), debates))
    np.add.at(earned, (who, debate), network(vectors, np.arange(len(who)), 0.25, 0.15).scores)
    order = np.argsort(-earned.sum(axis=1))[: len(set(who))]
    found = contenders(
        [{at: part for at, part in enumerate(earned[each].tolist()) if part} for each in order]
    )
    return int(order[0]) if found == [0] else None
