"""Word counts kept between analyses, by the digest of each document's text.

Counts are of words as written, so they serve every stemmer. They can always be rebuilt from the graph, so a
file that cannot be read or written costs only time.
"""

import shutil
import uuid
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from mavenrank.analysis.text.terms import WordCounts
from mavenrank.pipeline.cache_folder import WORD_VERSION, cache_folder, make_private

_SUFFIX = f".{WORD_VERSION}.npz"


class WordCache:
    def __init__(self, home: Path, corpus: str) -> None:
        self._home = home
        self._folder = cache_folder(home, corpus)

    def take(self, wanted: set[str]) -> Iterator[tuple[list[str], WordCounts]]:
        """The digests that are found, with their counts. They leave `wanted`. Useless files are deleted."""
        for path in self._files():
            with suppress(OSError):
                digests, counts = _read(path)
                rows = [row for row, digest in enumerate(digests) if digest in wanted]
                if counts is None or not rows:
                    path.unlink()
                    continue
                found = [digests[row] for row in rows]
                wanted.difference_update(found)
                yield found, WordCounts(counts.matrix[rows], counts.words)

    def put(self, digests: Sequence[str], counts: WordCounts) -> None:
        with suppress(OSError):
            make_private(self._home, self._folder)
            np.savez(
                self._folder / f"{uuid.uuid4().hex}{_SUFFIX}",
                digests=_packed(digests),
                words=_packed(counts.words),
                data=counts.matrix.data,
                indices=counts.matrix.indices,
                indptr=counts.matrix.indptr,
            )

    def remove(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    def _files(self) -> list[Path]:
        try:
            return sorted(self._folder.glob("*.npz"))
        except OSError:
            return []


def _read(path: Path) -> tuple[list[str], WordCounts | None]:
    if path.name.endswith(_SUFFIX):
        # The zip format's checksums give away any damage, also that of a write that was cut short.
        with suppress(Exception), path.open("rb") as file, np.load(file) as stored:
            digests, words = _unpacked(stored["digests"]), _unpacked(stored["words"])
            parts = stored["data"], stored["indices"], stored["indptr"]
            return digests, WordCounts(sparse.csr_array(parts, (len(digests), len(words))), words)
    return [], None


def _packed(strings: Sequence[str]) -> NDArray[np.uint8]:
    return np.frombuffer(" ".join(strings).encode(), np.uint8)


def _unpacked(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split()
