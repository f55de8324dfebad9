"""Where independent tasks run: in this process's threads, or on a Dask cluster."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from threadpoolctl import threadpool_limits

from mavenrank.pipeline.cluster import PATIENCE_SECONDS, open_cluster

Task = TypeVar("Task")
Result = TypeVar("Result")

CORES = min(os.cpu_count() or 1, 8)
"""Each thread takes memory, and past this many Neo4j sets the pace anyway."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    slots: Callable[[], int]
    """How many tasks run at once. Raises where none can."""
    threads: int
    """How many threads a large task may use."""

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """As `Executor.map`, but tasks are drawn only as slots come free, so few are in memory at a time."""
        running: deque[Future[Result]] = deque()
        most = 2 * self.slots()
        for task in tasks:
            running.append(self.executor.submit(function, task))
            if len(running) > most:
                yield self._result(running.popleft())
        while running:
            yield self._result(running.popleft())

    def _result(self, future: Future[Result]) -> Result:
        while not wait([future], PATIENCE_SECONDS).done:
            self.slots()
        return future.result()


@contextmanager
def open_workers(scheduler: str | None = None) -> Iterator[Workers]:
    """Threads suffice on one machine, because Arrow, NumPy and SciPy let go of the interpreter's lock."""
    if scheduler:
        with threadpool_limits(1, "blas"), open_cluster(scheduler) as (executor, slots):
            yield Workers(executor, slots, 1)
    else:
        with threadpool_limits(1, "blas"), ThreadPoolExecutor(CORES) as pool:
            yield Workers(pool, lambda: CORES, CORES)
