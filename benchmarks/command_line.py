"""`mavenrank top` and `mavenrank --help`, beside a bare script that asks the same through the driver."""

import json
import statistics
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import ROUNDS, seconds
from benchmarks.parliaments import bundestag
from benchmarks.servers import CORPUS, MAVENRANK, environment
from mavenrank.database import login_for

_SCRIPT = """
import os, sys, neo4j
with neo4j.GraphDatabase.driver(os.environ["URI"], auth=("neo4j", os.environ["PASSWORD"])) as driver:
    for row in driver.execute_query('''
        MATCH (:Topic {corpus: $corpus, id: $topic})<-[m:MAVEN_OF {granularity: 'speech'}]-(s:Speaker)
        RETURN s.name, m.score ORDER BY m.score DESC LIMIT 20''',
        corpus=sys.argv[1], topic=sys.argv[2]).records:
        print(*row)
"""


def lines(data: Path, folder: Path) -> Iterator[str]:
    parliament = bundestag(data, folder)
    login = login_for(parliament.settings)
    variables = environment(parliament.settings) | {"URI": login.uri, "PASSWORD": login.password}
    run = partial(subprocess.run, env=variables, check=True, capture_output=True, text=True)
    script, top = (
        [sys.executable, "-c", _SCRIPT, CORPUS, parliament.topic],
        [*MAVENRANK, "top", parliament.topic],
    )
    leader = json.loads(run([*top, "--json"]).stdout)["items"][0]["speaker"]["name"]
    assert run(script).stdout.startswith(leader)
    commands = script, top, [*MAVENRANK, "--help"]
    rounds = [[seconds(partial(run, command)) for command in commands] for _ in range(ROUNDS)]
    peer, *ours = map(statistics.median, zip(*rounds, strict=True))
    for name, time in zip(("top", "--help"), ours, strict=True):
        yield f"mavenrank {name}: {time / peer:.2f} times as long; {time:.2f} s, the script {peer:.2f} s"
