"""A corpus's concordance, kept between searches.

It can always be rebuilt from the graph, so a file that cannot be read or written costs only time.
"""

import hashlib
import json
import uuid
from contextlib import suppress
from pathlib import Path

import numpy as np
import Stemmer as snowball  # noqa: N813

from mavenrank.analysis.text.concordance import Concordance
from mavenrank.pipeline.cache_folder import WORD_VERSION, cache_folder, make_private


class ConcordanceCache:
    """Holds the concordance of one state of the corpus, with the id of each of its texts."""

    def __init__(self, home: Path, corpus: str, state: str) -> None:
        digest = hashlib.sha256(f"{WORD_VERSION} {snowball.version()} {state}".encode()).hexdigest()
        self._home = home
        self._path = cache_folder(home, corpus) / "search" / f"{digest}.npz"

    def take(self) -> tuple[list[str], Concordance] | None:
        # The zip format's checksums give away any damage.
        with suppress(Exception), self._path.open("rb") as file, np.load(file) as stored:
            ids, vocabulary, stems = json.loads(stored["names"].tobytes())
            return ids, Concordance(vocabulary, stems, stored["said"], stored["starts"])
        return None

    def put(self, ids: list[str], concordance: Concordance) -> None:
        names = json.dumps([ids, concordance.vocabulary, concordance.stems]).encode()
        with suppress(OSError):
            make_private(self._home, self._path.parent)
            for outdated in self._path.parent.iterdir():
                outdated.unlink()
            draft = self._path.with_stem(uuid.uuid4().hex)
            try:
                np.savez(
                    draft,
                    names=np.frombuffer(names, np.uint8),
                    said=concordance.said,
                    starts=concordance.starts,
                )
                draft.replace(self._path)
            finally:
                draft.unlink(missing_ok=True)
