"""Tasks on a Dask cluster. The scheduler gives the tasks of a worker that dies to the others."""

import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from mavenrank_cypher.errors import MavenRankError

PATIENCE_SECONDS = 20


class ClusterError(MavenRankError):
    """The Dask cluster cannot be reached, or cannot do the work."""


@contextmanager
def open_cluster(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Its executor, and a function that tells how many tasks run at once."""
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
            yield client.get_executor(pure=False), slots
        except (
            distributed.KilledWorker,
            distributed.CancelledError,
            distributed.comm.CommClosedError,
        ) as fault:
            raise ClusterError(
                f"The Dask cluster at {address} lost a task for good.",
                "Check that the scheduler runs, and that its workers have MavenRank and enough memory.",
            ) from fault
