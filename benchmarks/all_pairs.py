"""All pairs with a cosine over 0.25 among the 106th Senate's documents, as one topic.

python -m benchmarks.all_pairs DATA WORK_FOLDER
"""

import sys
from pathlib import Path

import numpy as np
from scipy import sparse

from benchmarks.measure import Line, measure
from mavenrank.analysis.graph.similarity import similar_pairs
from mavenrank.pipeline.workers import open_workers

_THRESHOLD = 0.25
_THREADS = 2


def _vectors(data: Path, folder: Path) -> Path:
    # Imported here, so that they do not count in the measured processes' memory.
    import pandas as pd

    from benchmarks.senate_table import senate_documents, senate_table
    from mavenrank.analysis.text.weights import inverse_document_frequency, unit_vectors
    from mavenrank.analysis.text.words import Stemmer
    from mavenrank.words.counting import term_counts
    from mavenrank.words.numbered import Words

    documents = senate_documents(pd.read_parquet(senate_table(data, folder)).query("period == '106'"))
    counts = term_counts(Words.of(documents["text"].tolist(), Stemmer.of("en"))).matrix
    path = folder / "vectors.npz"
    sparse.save_npz(path, unit_vectors(counts, inverse_document_frequency(counts)), compressed=False)
    return path


def _ours(path: Path):
    vectors = sparse.load_npz(path)

    def work():
        with open_workers():
            return similar_pairs(vectors, _THRESHOLD, _THREADS)

    return work


def _peer(path: Path):
    """At its fastest: in single precision, and unsorted."""
    from sparse_dot_topn import sp_matmul_topn

    vectors = sparse.csr_matrix(sparse.load_npz(path), dtype=np.float32)
    options = {"top_n": vectors.shape[0], "threshold": _THRESHOLD, "n_threads": _THREADS, "density": 0.02}
    return lambda: sparse.triu(sp_matmul_topn(vectors, vectors.T.tocsr(), **options), 1, format="csr")


def lines(data: Path, folder: Path) -> list[Line]:
    path = _vectors(data, folder)
    ours, peer = measure(_ours, path), measure(_peer, path)
    # Single precision can put a pair on the other side of the threshold.
    gaps = abs(ours.answer - sparse.csr_array(peer.answer)).data
    same = bool(((gaps < 1e-5) | (abs(gaps - _THRESHOLD) < 1e-5)).all())
    return [Line(f"All {ours.answer.nnz:,} pairs of one large topic", ours, peer, same)]


if __name__ == "__main__":
    print(*lines(*map(Path, sys.argv[1:])), sep="\n")
