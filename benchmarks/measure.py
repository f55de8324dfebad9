"""Timing a piece of work in a process of its own, so that its peak memory is its own too."""

import multiprocessing
import os
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from typing import Any

ROUNDS = 3
"""Of short work, whose median counts."""
Prepare = Callable[..., Callable[[], Any]]
"""Reads the input and returns the work that is to be timed."""


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu_seconds: float
    """With that of its own worker processes, but not Neo4j's."""
    megabytes: float
    """The peak of the main process, its input included."""
    blas: str
    answer: Any


@dataclass(frozen=True)
class Line:
    work: str
    ours: Run
    peer: Run
    same_answer: bool

    def __str__(self) -> str:
        sides = (
            f"{name} {run.seconds:.2f} s ({run.cpu_seconds:.2f} s of CPU), {run.megabytes:,.0f} MB"
            for name, run in (("ours", self.ours), ("peer", self.peer))
        )
        answer = "the same answer" if self.same_answer else "ANOTHER ANSWER"
        ratio = self.peer.seconds / self.ours.seconds
        return f"{self.work}: {ratio:.2f} times as fast, {answer}; {'; '.join(sides)}; BLAS {self.ours.blas}"


def measure(prepare: Prepare, *arguments: Any) -> Run:
    # These would hold OpenBLAS to an older processor's kernel.
    for name in ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"):
        os.environ.pop(name, None)
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver")) as pool:
        return pool.submit(_run, prepare, *arguments).result()


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def same_numbers(ours: dict[Any, float], peer: dict[Any, float]) -> bool:
    return ours.keys() == peer.keys() and all(abs(ours[key] - peer[key]) < 1e-9 for key in ours)


def _run(prepare: Prepare, *arguments: Any) -> Run:
    from threadpoolctl import threadpool_info

    work = prepare(*arguments)
    start, cpu_start = time.perf_counter(), sum(os.times()[:4])
    answer = work()
    seconds, cpu_seconds = time.perf_counter() - start, sum(os.times()[:4]) - cpu_start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    kernels = {pool.get("architecture", "?") for pool in threadpool_info() if pool["user_api"] == "blas"}
    return Run(seconds, cpu_seconds, peak, ", ".join(sorted(kernels)), answer)
