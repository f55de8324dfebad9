"""Writes that run side by side."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from itertools import chain
from threading import Event

from mavenrank.analysis.batches import CORES
from mavenrank_cypher.errors import MavenRankError
from mavenrank_cypher.faults import is_contention
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.progress import Progress

WriteQueue = Iterable[Callable[[], object]]
"""Writes, in order, to nodes that no other queue touches."""

_WRITERS = min(CORES, 4)


def write_in_parallel(queues: Sequence[WriteQueue], ping: Ping, task: str, progress: Progress) -> None:
    """Run the queues side by side. One that meets another at an older edge, and is refused, goes on alone."""
    stop = Event()

    def run(queue: WriteQueue, *, alone: bool = False) -> WriteQueue:
        writes = iter(queue)
        for write in writes:
            if stop.is_set():
                break
            ping()
            try:
                write()
            except MavenRankError as error:
                if alone or not is_contention(error):
                    raise
                return chain([write], writes)
        return ()

    left = []
    progress(task, 0, len(queues))
    with ThreadPoolExecutor(_WRITERS) as pool:
        try:
            for finished in as_completed([pool.submit(run, queue) for queue in queues]):
                left.append(finished.result())
                progress(task, len(left), len(queues))
        finally:
            # After a failure or Ctrl-C, the other queues end at their next write.
            stop.set()
    stop.clear()
    for queue in left:
        run(queue, alone=True)
