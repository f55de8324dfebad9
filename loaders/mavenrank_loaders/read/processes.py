"""Reads files in other processes, while the load takes in what they have read.

Nothing here may import Neo4j's driver, which would double the time that a process takes to start.
"""

import copyreg
import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from dataclasses import dataclass, fields, replace
from operator import attrgetter
from typing import Any, NoReturn

from mavenrank_cypher.errors import MavenRankError
from mavenrank_loaders.accounting import Ledger
from mavenrank_loaders.identity.pseudonyms import Pseudonyms
from mavenrank_loaders.identity.summaries import Appearance, Part
from mavenrank_loaders.read.packing import Ready, packed_records
from mavenrank_loaders.reading import Read, ReadOptions, Source, read_here
from mavenrank_loaders.records import Debate, Printed, Record
from mavenrank_loaders.registry import named_format

_WORTH_STARTING_BYTES = 4_000_000
_LARGEST_BYTES = 16_000_000
"""The records of a larger file are not held in memory whole."""
_MEMO: dict[Any, Any] = {}
"""A reading process's own `ReadOptions.memo`. Like the process, it lasts for one load."""


@dataclass
class Processes:
    pool: ProcessPoolExecutor | None
    _bytes: int = 0

    def start(
        self, read: Read, source: Source, options: ReadOptions, pseudonyms: Pseudonyms
    ) -> Iterator[Ready] | None:
        """Starts reading a file if that saves time. The iterator raises whatever the reader raised."""
        size = source.path.stat().st_size
        self._bytes += size
        if not self.pool or self._bytes <= _WORTH_STARTING_BYTES or size > _LARGEST_BYTES:
            return None
        plain = replace(options, memo={}, ledger=Ledger(), hand_over=read_here)
        coming = self.pool.submit(_read, read, replace(source), plain)

        def records() -> Iterator[Ready]:
            try:
                yield from coming.result()
            except _NoSecretError:
                yield from packed_records(read, source, plain, pseudonyms)

        return records()


@contextmanager
def reading_processes(count: int) -> Iterator[Processes]:
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(count, context, _prepare_process) if count > 1 else None
    try:
        yield Processes(pool)
    except BrokenProcessPool:
        raise MavenRankError(
            "A process that was reading files has ended, perhaps for lack of memory.",
            "Try again. A script must do its work under `if __name__ == '__main__':`.",
        ) from None
    finally:
        if pool:
            pool.shutdown(cancel_futures=True)


def read_as(format_name: str, source: Source, options: ReadOptions) -> Iterator[Record]:
    """Reads with a format that is given by its name, which any process can look up."""
    return named_format(format_name).read(source, options)


def _prepare_process() -> None:
    """Leaves Ctrl-C to the parent, and makes this process end with it."""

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
    """Spares both processes looking up a frozen dataclass's fields anew for every object."""
    values = attrgetter(*(each.name for each in fields(kind)))
    copyreg.pickle(kind, lambda record: (kind, values(record)))


class _NoSecretError(Exception):
    """The file holds mail, which the load must read itself: it alone has the secret for writers' ids."""


def _no_secret() -> NoReturn:
    raise _NoSecretError


def _read(read: Read, source: Source, options: ReadOptions) -> list[Ready]:
    return list(packed_records(read, source, replace(options, memo=_MEMO), Pseudonyms(_no_secret)))
