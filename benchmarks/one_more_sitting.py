"""`load` of the Bundestag's folder with one sitting added, then `analyze`, beside the first `run`."""

import subprocess
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import seconds
from benchmarks.parliaments import bundestag, sittings
from benchmarks.servers import MAVENRANK, environment


def lines(data: Path, folder: Path) -> Iterator[str]:
    first = bundestag(data, folder)

    def command(*arguments: object) -> float:
        line, variables = [*MAVENRANK, *map(str, arguments)], environment(first.settings)
        return seconds(lambda: subprocess.run(line, env=variables, check=True, capture_output=True))

    load = command("load", *sittings(data, folder))
    analysis = command("analyze", "--with", "none")
    yield (
        f"One more sitting: {(load + analysis) / first.first_ranking:.2f} times as long; "
        f"load {load:.1f} s, analyze {analysis:.1f} s, the first of both {first.first_ranking:.0f} s"
    )
