"""MavenRank as the first paper writes it down: slow, dense and with no tricks."""

import math
from collections import Counter, defaultdict
from fractions import Fraction

import numpy as np


def cosines(bags, idf):
    """Equation 6 for every two different bags of terms."""
    column = {term: place for place, term in enumerate(idf)}
    vectors = np.zeros((len(bags), len(idf)))
    for vector, bag in zip(vectors, bags, strict=True):
        for term, count in bag.items():
            vector[column[term]] = count * idf[term]
    lengths = np.linalg.norm(vectors, axis=1)
    vectors /= np.where(lengths > 0, lengths, 1)[:, None]
    return (vectors @ vectors.T) * (1 - np.eye(len(bags)))


def fitted(similarity):
    """Lower the threshold from 0.25, one cosine at a time, until there are enough edges."""
    pairs = similarity[np.triu_indices(len(similarity), 1)].round(12)
    wanted = min(6 * len(similarity), Fraction(28, 100) * len(pairs))
    for threshold in [0.25, *(np.unique(pairs[(pairs > 0) & (pairs <= 0.25)])[::-1] - 5e-13)]:
        if (pairs > threshold).sum() >= wanted:
            return threshold
    return 0


def over(similarity, threshold):
    threshold = fitted(similarity) if threshold == "auto" else threshold
    return np.where(similarity.round(12) > threshold, similarity, 0)


def eigenvector(similarity, escape):
    """Equations 3 and 4."""
    size = len(similarity)
    sums = similarity.sum(axis=1, keepdims=True)
    walk = np.where(sums > 0, similarity / np.where(sums > 0, sums, 1), 1 / size)
    values, vectors = np.linalg.eig((escape / size + (1 - escape) * walk).T)
    leading = vectors[:, np.argmax(values.real)].real
    return leading / leading.sum()


def speaker_scores(documents, threshold="auto", escape=0.15):
    """From (topic, period, speaker, terms) to a score per (topic, period, granularity, speaker)."""
    scores = defaultdict(float)
    for topic, period in {document[:2] for document in documents}:
        of_topic = [terms for each, _, _, terms in documents if each == topic]
        holders = Counter(term for terms in of_topic for term in set(terms))
        idf = {term: math.log(len(of_topic) / count) for term, count in holders.items()}
        speeches = [(who, Counter(terms)) for *where, who, terms in documents if where == [topic, period]]
        said = defaultdict(Counter)
        for who, bag in speeches:
            said[who] += bag
        for granularity, nodes in (("speech", speeches), ("speaker", list(said.items()))):
            similarity = over(cosines([bag for _, bag in nodes], idf), threshold)
            for (who, _), score in zip(nodes, eigenvector(similarity, escape), strict=True):
                scores[topic, period, granularity, who] += score
    return dict(scores)
