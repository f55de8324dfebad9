"""A corpus's speeches and heckles as `Words`, kept in a file that follows the graph debate by debate.

The file can always be rebuilt, so one that is damaged or cannot be written costs only time.
"""

import shutil
import uuid
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import Stemmer as snowball  # noqa: N813

from mavenrank.analysis.batches import CORES, batches
from mavenrank.analysis.text.words import Stemmer
from mavenrank.words.numbered import Mask, Numbers, Vocabulary, Words, strings
from mavenrank.words.splitting import Split, split
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import checked_corpus_name, key
from mavenrank_loaders.ids import digest
from mavenrank_loaders.progress import Progress, silent

# Raise it whenever the definition of a word or the file's layout changes.
_VERSION = 2
BATCH_SPEECHES = 4000
_CHECKSUM_BYTES = 4


@dataclass(frozen=True)
class StoredWords:
    """A text for each speech and each heckle. A debate's stand together, each speech before its heckles."""

    words: Words
    ids: pa.LargeStringArray
    is_heckle: Mask
    debate_of: Numbers
    """For each text, a place in `debates`."""
    debates: pa.LargeStringArray
    digests: pa.LargeStringArray
    """Of each debate as it was read. They tell which have changed since."""
    revision: str = ""
    """Of the corpus, if no load was changing it."""
    newly_split: int = 0
    """How many texts had to be read from the graph just now."""

    def of_ids(self, ids: Sequence[str]) -> tuple[list[str], Words]:
        """Give those of some speeches or heckles that are here, with their words."""
        rows = pc.index_in(strings(ids), self.ids).drop_null()
        return self.ids.take(rows).to_pylist(), self.words.take(rows)

    def of_debates(self, ids: Sequence[str], *, heckles: bool = False) -> Words:
        chosen = np.asarray(pc.is_in(self.debates, strings(ids)))[self.debate_of]
        return self.words.take(np.flatnonzero(chosen & (heckles | ~self.is_heckle)))

    def of_documents(self, graph: Graph, corpus: str, ids: Sequence[str]) -> Words:
        """Give a text for each document. Which speeches make one depends on who is who, so the graph says."""
        speeches = dict(graph.read("words/documents", prefix=key(corpus), ids=list(ids))[0]["speeches"])
        own = [speeches[document] for document in ids]
        rows = pc.index_in(strings(chain.from_iterable(own)), self.ids)
        if rows.null_count:
            raise LookupError("The graph has speeches that came after its words were read.")
        return self.words.take(rows).joined([*map(len, own)])

    def only(self, kept: Mask) -> Self:
        """Keep some debates, and no trace of the others."""
        if kept.all():
            return self
        rows = np.flatnonzero(kept[self.debate_of])
        return replace(
            self,
            words=self.words.take(rows).pruned(),
            ids=self.ids.take(rows),
            is_heckle=self.is_heckle[rows],
            debate_of=(np.cumsum(kept, dtype=np.int32) - 1)[self.debate_of[rows]],
            debates=self.debates.filter(kept),
            digests=self.digests.filter(kept),
        )


def stored_words(graph: Graph, corpus: str, home: Path | None, progress: Progress = silent) -> StoredWords:
    """Give a corpus's words as the graph has them now, reading only debates that have changed.

    Without a `home` nothing is kept.
    """
    [state] = graph.read("words/state", prefix=key(corpus))
    stemmer, path = Stemmer.of(state["language"] or ""), home and _folder(home, corpus) / "words.arrow"
    stored = (path and _read(path, stemmer)) or _nothing(stemmer)
    if stored.revision == state["revision"]:
        return stored
    listed = graph.read("words/debates", prefix=key(corpus))[0]["debates"]
    now = {debate: digest(parts) for debate, parts, _ in listed}
    before = zip(stored.debates.to_pylist(), stored.digests.to_pylist(), strict=True)
    stored = stored.only(np.array([now.get(debate) == known for debate, known in before], bool))
    kept = set(stored.debates.to_pylist())
    missing = {debate: speeches for debate, _, speeches in listed if debate not in kept}
    stored = _with_debates(stored, graph, corpus, missing, progress)
    # What was read during a load may be newer than its digest, so it will be read again.
    afterwards = graph.read("words/state", prefix=key(corpus))
    at_rest = state["revision"] and afterwards == [state]
    digests = pa.concat_arrays([stored.digests, strings(now[each] if at_rest else "" for each in missing)])
    stored = replace(stored, digests=digests, revision=state["revision"] if at_rest else "")
    if home and path and afterwards:
        with suppress(OSError):
            _write(stored, home, path)
    return stored


def forget_words(home: Path, corpus: str) -> None:
    if (folder := _folder(home, corpus)).exists():
        shutil.rmtree(folder)


def _folder(home: Path, corpus: str) -> Path:
    return home / "word-counts" / checked_corpus_name(corpus)


def _nothing(stemmer: Stemmer) -> StoredWords:
    none = strings([])
    return StoredWords(Words.of([], stemmer), none, np.zeros(0, bool), np.zeros(0, np.int32), none, none)


def _with_debates(
    stored: StoredWords, graph: Graph, corpus: str, sizes: dict[str, int], progress: Progress
) -> StoredWords:
    """Add debates, given with their numbers of speeches. One thread splits while another waits for Neo4j."""
    debates = list(sizes)

    def read(run: slice) -> tuple[Row, Split]:
        [row] = graph.read("words/texts", prefix=key(corpus), debates=debates[run])
        return row, split(row.pop("texts"))

    parts, ids, is_heckle, debate_of = [], [stored.ids], [stored.is_heckle], [stored.debate_of]
    runs = batches(list(sizes.values()), BATCH_SPEECHES)
    with ThreadPoolExecutor(CORES) as pool:
        for run, (row, part) in zip(runs, pool.map(read, runs), strict=True):
            parts.append(part)
            ids.append(strings(row["ids"]))
            is_heckle.append(np.array(row["heckles"], bool))
            debate_of.append(np.array(row["debates"], np.int32) + len(stored.debates) + run.start)
            progress("Reading words", run.stop, len(debates))
    return replace(
        stored,
        words=stored.words.extended(parts),
        ids=pa.concat_arrays(ids),
        is_heckle=np.concatenate(is_heckle),
        debate_of=np.concatenate(debate_of),
        debates=pa.concat_arrays([stored.debates, strings(debates)]),
        newly_split=sum(len(part.sizes) for part in parts),
    )


def _edition(stemmer: Stemmer) -> str:
    return f"{_VERSION} {snowball.version()} {stemmer.name}"


def _write(stored: StoredWords, home: Path, path: Path) -> None:
    """Write the arrays as one row of Arrow's stream format, then a checksum. All else in the folder goes."""
    words, vocabulary = stored.words, stored.words.vocabulary
    arrays = [
        *(
            vocabulary.tokens,
            vocabulary.form_of,
            vocabulary.forms,
            vocabulary.stems,
            words.said,
            words.starts,
        ),
        *(stored.ids, stored.is_heckle, stored.debate_of, stored.debates, stored.digests),
        strings([_edition(vocabulary.stemmer), stored.revision]),
    ]
    row = pa.record_batch(
        {str(name): pa.LargeListArray.from_arrays([0, len(each)], each) for name, each in enumerate(arrays)}
    )
    # The words of a private corpus are as private as its database.
    for folder in (home, path.parent.parent, path.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for other in path.parent.iterdir():
        if other.is_dir():
            shutil.rmtree(other)
        else:
            other.unlink(missing_ok=True)
    draft = path.with_stem(uuid.uuid4().hex)
    try:
        with draft.open("wb") as file:
            with pa.ipc.new_stream(file, row.schema) as stream:
                stream.write(row)
            file.flush()
            file.write(_checksum(_mapped(draft)))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _read(path: Path, stemmer: Stemmer) -> StoredWords | None:
    try:
        content = _mapped(path)
    except OSError:
        return None
    if _checksum(memoryview(content)[:-_CHECKSUM_BYTES]) != bytes(memoryview(content)[-_CHECKSUM_BYTES:]):
        return None
    *arrays, about = (column.values for column in pa.ipc.open_stream(content).read_next_batch().columns)
    edition, revision = about.to_pylist()
    if edition != _edition(stemmer):
        return None
    tokens, form_of, forms, stems, said, starts, ids, is_heckle, debate_of, debates, digests = (
        each if each.type == pa.large_string() else np.asarray(each) for each in arrays
    )
    words = Words(Vocabulary(tokens, form_of, forms, stems, stemmer), said, starts)
    return StoredWords(words, ids, is_heckle, debate_of, debates, digests, revision)


def _mapped(path: Path) -> pa.Buffer:
    with pa.memory_map(str(path)) as file:
        return file.read_buffer()


def _checksum(content: pa.Buffer) -> bytes:
    # It starts from 1, or else four zeros would pass for a whole file.
    return zlib.crc32(content, 1).to_bytes(_CHECKSUM_BYTES)
