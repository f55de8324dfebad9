"""Where independent tasks run: in this process's threads, or on a Dask cluster."""

import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from threadpoolctl import threadpool_limits

from mavenrank.analysis.batches import CORES
from mavenrank_cypher.errors import MavenRankError

Task = TypeVar("Task")
Result = TypeVar("Result")

PATIENCE_SECONDS = 20


class ClusterError(MavenRankError):
    """The Dask cluster cannot be reached, or cannot do the work."""


@dataclass(frozen=True)
class Workers:
    executor: Executor
    slots: Callable[[], int]
    """How many tasks run at once. Raises where none can."""
    threads: int
    """How many threads a large task may use."""

    def map(self, function: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """Run tasks in order, drawing them only as slots come free, so that few are in memory at a time."""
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
    """Open a Dask cluster, or else threads. They suffice, as NumPy and SciPy release Python's lock."""
    if scheduler:
        with threadpool_limits(1, "blas"), _open_cluster(scheduler) as workers:
            yield workers
    else:
        with threadpool_limits(1, "blas"), ThreadPoolExecutor(CORES) as pool:
            yield Workers(pool, lambda: CORES, CORES)


@contextmanager
def _open_cluster(address: str) -> Iterator[Workers]:
    """Connect to a Dask scheduler, which gives the tasks of a worker that dies to the others."""
    try:
        import distributed
    except ImportError:
        raise ClusterError(
            "A scheduler needs Dask, which is not installed.", "Install mavenrank[dask]."
        ) from None
    try:
        client = distributed.Client(address, timeout=PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError) as fault:
        raise ClusterError(
            f"No Dask scheduler answers at {address}.",
            "Start one with `dask scheduler`, and give its address like tcp://127.0.0.1:8786.",
        ) from fault

    def slots() -> int:
        # Dask itself would wait for ever for a worker.
        try:
            client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
        except TimeoutError:
            raise ClusterError(
                f"The Dask scheduler at {address} has no workers.",
                f"Start some with `dask worker {address}`.",
            ) from None
        return int(sum(client.nthreads().values()))

    with client, warnings.catch_warnings():
        # Tasks carry their data, so that the scheduler can hand it out again when a worker dies.
        warnings.filterwarnings("ignore", "Sending large graph")
        try:
            yield Workers(client.get_executor(pure=False), slots, 1)
        except (
            distributed.KilledWorker,
            distributed.CancelledError,
            distributed.comm.CommClosedError,
        ) as fault:
            raise ClusterError(
                f"The Dask cluster at {address} lost a task for good.",
                "Check that the scheduler runs, and that its workers have MavenRank and enough memory.",
            ) from fault
