"""A real Dask scheduler and two worker processes, on loopback."""

import os
import socket
import subprocess
import sys
import time

import pytest

from mavenrank.pipeline.workers import ClusterError, open_workers
from tests.support.small_talk import expected_scores, stored_scores

distributed = pytest.importorskip("distributed")
pytestmark = pytest.mark.slow


@pytest.fixture
def scheduler():
    with distributed.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        yield cluster.scheduler_address


@pytest.fixture
def workers(scheduler, tmp_path):
    command = [sys.executable, "-m", "distributed.cli.dask_worker", scheduler, "--host", "127.0.0.1"]
    command += ["--nthreads", "1", "--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    processes = [subprocess.Popen([*command, "--local-directory", tmp_path]) for _ in range(2)]
    try:
        with distributed.Client(scheduler, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield processes
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_same_scores_also_when_a_worker_is_killed(table, run, cypher, corpus, scheduler, workers):
    with open_workers(scheduler) as pool:
        ran_in = pool.map(lambda _: time.sleep(0.2) or os.getpid(), range(6))
        assert set(ran_in) == {worker.pid for worker in workers}

    def kill_one(task, done, total):
        if task == "Scoring":
            workers[0].kill()

    run(scheduler=scheduler, progress=kill_one)
    assert workers[0].wait(5) < 0
    assert stored_scores(cypher, corpus) == pytest.approx(expected_scores(table), abs=1e-11)


def test_losing_every_worker_is_explained(scheduler, workers, monkeypatch):
    with pytest.raises(ClusterError, match="no workers"), open_workers(scheduler) as pool:
        monkeypatch.setattr("mavenrank.pipeline.workers.PATIENCE_SECONDS", 1)
        list(pool.map(os._exit, [1]))


def test_an_address_without_a_scheduler_is_explained(monkeypatch):
    monkeypatch.setattr("mavenrank.pipeline.workers.PATIENCE_SECONDS", 1)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(ClusterError, match="No Dask scheduler"), open_workers(address):
            pass
