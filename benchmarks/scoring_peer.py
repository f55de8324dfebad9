"""MavenRank from stock parts: scikit-learn with PyStemmer, a SciPy product and NetworkX's PageRank."""

import multiprocessing
import re
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache, partial

import networkx as nx
import numpy as np
import pandas as pd
import Stemmer
from scipy import sparse
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize

_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_CORES = 2


@dataclass(frozen=True)
class PeerGraph:
    topic: str
    period: str
    documents: pd.DataFrame
    document_edges: sparse.coo_array
    document_scores: np.ndarray
    speakers: Sequence[str]
    speaker_edges: sparse.coo_array
    scores: dict[str, np.ndarray]


def peer_graphs(
    documents: pd.DataFrame, language: str = "english", edges_per_node: int | None = None
) -> Iterator[PeerGraph]:
    """Scores the topics on both cores. `documents` has topic, period, speaker_id and text.

    An edge needs a cosine over 0.25, or with `edges_per_node` must be among that many strongest.
    """
    topics = sorted((part for _, part in documents.groupby("topic")), key=len, reverse=True)
    with ProcessPoolExecutor(_CORES, multiprocessing.get_context("fork")) as pool:
        for graphs in pool.map(partial(_topic_graphs, language, edges_per_node), topics):
            yield from graphs


def peer_scores(graphs: Iterator[PeerGraph]) -> dict[tuple[str, str, str], float]:
    return {
        (graph.topic, graph.period, speaker): score
        for graph in graphs
        for speaker, score in zip(graph.speakers, graph.scores["speech"].tolist(), strict=True)
    }


@cache
def _stemmer(language: str) -> Stemmer.Stemmer:
    return Stemmer.Stemmer(language, 500_000)


def _stems(language: str, text: str) -> list[str]:
    return _stemmer(language).stemWords(_WORD.findall(text.lower().replace("\N{SOFT HYPHEN}", "")))


def _topic_graphs(language: str, edges_per_node: int | None, documents: pd.DataFrame) -> list[PeerGraph]:
    counts = sparse.csr_array(
        CountVectorizer(analyzer=partial(_stems, language)).fit_transform(documents["text"])
    )
    weights = counts @ sparse.diags_array(np.log(len(documents) / np.bincount(counts.indices)))
    graphs = []
    for (topic, period), rows in documents.groupby(["topic", "period"]).indices.items():
        part = documents.iloc[rows].drop(columns="text")
        speaker, speakers = pd.factorize(part["speaker_id"])
        by_speaker = sparse.csr_array((np.ones(len(rows)), (speaker, np.arange(len(rows)))))
        edges, scores = _scored(weights[rows], edges_per_node)
        speaker_edges, speaker_scores = _scored(by_speaker @ weights[rows], edges_per_node)
        both = {"speech": by_speaker @ scores, "speaker": speaker_scores}
        graphs.append(PeerGraph(topic, period, part, edges, scores, list(speakers), speaker_edges, both))
    return graphs


def _scored(weights: sparse.csr_array, edges_per_node: int | None) -> tuple[sparse.coo_array, np.ndarray]:
    vectors = normalize(weights)
    edges = sparse.triu(vectors @ vectors.T, 1, format="coo")
    weaker = np.sort(edges.data)[: -edges_per_node * edges.shape[0]] if edges_per_node else [0.25]
    edges.data[edges.data <= (weaker[-1] if len(weaker) else 0) + 1e-13] = 0
    edges.eliminate_zeros()
    scores = nx.pagerank(nx.from_scipy_sparse_array(edges), tol=1e-10 / edges.shape[0], max_iter=1000)
    return edges, np.array([scores[node] for node in range(edges.shape[0])])
