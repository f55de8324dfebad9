"""Other processes read the coming files while a load takes in the present one.

They only save time. A file that gives them any trouble is read again in its turn, where errors are reported.
"""

import copyreg
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Container, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn

from mavenrank_loaders.accounting import Ledger, WordAccount
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.identity.summaries import Appearance, Part
from mavenrank_loaders.read.records_of import Ready, records_of
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Debate, Printed
from mavenrank_loaders.registry import format_of

_WORTH_STARTING_BYTES = 4_000_000
_LARGEST_BYTES = 16_000_000
"""A larger file is not held in memory whole."""
_LARGEST_TABLE_BYTES = 2_000_000
"""A table may be compressed."""


class Read(NamedTuple):
    format: str
    records: list[Ready]
    account: WordAccount


@dataclass
class ReadAhead:
    pool: ProcessPoolExecutor
    depth: int
    known: Container[str]
    """The origins of files that the corpus has, and that will most likely not be read at all."""
    _coming: dict[str, Future[Read | None]] = field(default_factory=dict)
    _bytes: int = 0

    def take(self, source: Source, following: Sequence[Source], options: ReadOptions) -> Read | None:
        """What the file holds, if it was read ahead."""
        with suppress(Exception):
            own = self._coming.pop(source.origin, None)
            if source.origin not in self.known:
                self._bytes += source.path.stat().st_size
            if self._bytes > _WORTH_STARTING_BYTES:
                self._coming = {
                    each.origin: self._coming.get(each.origin)
                    or self.pool.submit(_read, each, replace(options, memo={}))
                    for each in following[: self.depth]
                    if each.origin not in self.known
                }
            return own.result() if own else None
        return None


@contextmanager
def reading_ahead(processes: int, known: Container[str]) -> Iterator[ReadAhead | None]:
    if processes < 2:
        yield None
        return
    pool = ProcessPoolExecutor(processes, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield ReadAhead(pool, 2 * processes, known)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """The parent alone answers Ctrl-C, and no worker outlives it."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    # Records are millions of small objects with no cycles, which are not worth searching often.
    gc.set_threshold(200_000)
    for kind in (Part, Debate, Appearance, Printed):
        _pickle_by_constructor(kind)


def _pickle_by_constructor(kind: type[Any]) -> None:
    """Otherwise a frozen dataclass looks up its fields anew for every object, in both processes."""
    values = attrgetter(*(each.name for each in fields(kind)))
    copyreg.pickle(kind, lambda record: (kind, values(record)))


def _no_secret() -> NoReturn:
    raise LookupError("Only the load itself has the secret for writers' ids.")


def _read(source: Source, options: ReadOptions) -> Read | None:
    with suppress(Exception):
        source = replace(source, encoding=options.encoding)
        reader = format_of(source)
        largest = _LARGEST_TABLE_BYTES if reader.generic else _LARGEST_BYTES
        if reader.self_contained and source.path.stat().st_size <= largest:
            ledger = Ledger()
            records = list(
                records_of(source, reader, replace(options, ledger=ledger), Pseudonyms(_no_secret))
            )
            return Read(reader.name, records, ledger.account)
    return None
