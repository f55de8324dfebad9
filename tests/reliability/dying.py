"""Runs the command and signals a process a moment after the command's nth write has begun.

    python -m tests.reliability.dying NTH DELAY SIGNAL PID ARGUMENT...

A PID of 0 is the command itself. With an NTH of 0 it only prints how many writes there were.
"""

import itertools
import os
import signal
import sys
import threading
from contextlib import contextmanager

import neo4j

from mavenrank.cli.main import run
from mavenrank_cypher.graph import Graph

if __name__ == "__main__":
    # A process that was started in the background would ignore Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    nth, delay, number, pid, *arguments = sys.argv[1:]
    writes, session = itertools.count(1), Graph.session
    timer = threading.Timer(float(delay), os.kill, [int(pid) or os.getpid(), int(number)])

    @contextmanager
    def counted(graph, access=neo4j.WRITE_ACCESS):
        if access == neo4j.WRITE_ACCESS and next(writes) == int(nth):
            timer.start()
        with session(graph, access) as opened:
            yield opened

    Graph.session = counted
    try:
        run(arguments)
    finally:
        made = next(writes) - 1
        print(made)
        # A slow read prepares Neo4j and a batch may be repeated, so runs differ by a write or two.
        if made < int(nth) <= made + 2:
            timer.start()
