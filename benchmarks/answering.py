"""REST beside the top-mavens statement through the driver, on an analysed corpus in MAVENRANK_HOME.

python -m benchmarks.answering CORPUS
"""

import http.client
import json
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import quote, urlsplit

from mavenrank.database import open_graph
from mavenrank.questions.rankings.mavens import top_mavens
from mavenrank.questions.scope import Reader
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph

_REQUESTS = 1000
_VIEW_REQUESTS = 20


@contextmanager
def _service(settings: Settings, corpus: str) -> Iterator[Callable[[str], dict]]:
    command = [sys.executable, "-m", "mavenrank", "serve", "--port", "0"]
    environment = os.environ | {"MAVENRANK_HOME": str(settings.home), "NEO4J_URI": ""}
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        address = next(line for line in process.stdout if line.startswith("REST")).split()[1]
        connection = http.client.HTTPConnection(urlsplit(address).netloc)

        def get(path: str) -> dict:
            connection.request("GET", f"/api/v1/corpora/{corpus}/{quote(path, safe='/?&=')}")
            response = connection.getresponse()
            answer = json.load(response)
            assert response.status == 200, answer
            return answer

        try:
            yield get
        finally:
            process.terminate()


class _Recording(Graph):
    """Keeps the parameters of each statement, so that the peer can run the very same one."""

    def __init__(self, login):
        super().__init__(login)
        self.asked = {}

    def read(self, name, /, **parameters):
        self.asked[name] = parameters
        return super().read(name, **parameters)


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def _p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def _views(get: Callable[[str], dict]) -> list[str]:
    """What the explorer's views ask."""
    document = get("topics/Taxes/documents")["items"][0]
    speaker, debate = document["speaker"]["id"], document["debate"]["id"]
    return [
        "topics",
        "topics/Taxes/documents",
        "topics/Taxes/network?granularity=speaker&top_nodes=40&top_edges=100",
        f"topics/Taxes/documents?speaker={speaker}",
        "speakers",
        f"speakers/{speaker}",
        f"interruptions?speaker={speaker}",
        f"cloud?speaker={speaker}&topic=Abortion&period={document['period']}",
        f"documents/{document['id']}/similar",
        "debates",
        f"debates/{debate}",
        f"debates/{debate}/interruptions",
        f"cloud?debate={debate}&speaker={speaker}",
        "search?q=ethanol",
        "search/graph?q=ethanol",
        "evaluation",
    ]


def lines(settings: Settings, corpus: str) -> Iterator[str]:
    with open_graph(settings) as opened, _Recording(opened.login) as graph, _service(settings, corpus) as get:
        Reader(graph, corpus).ask(top_mavens, "Taxes")
        parameters = graph.asked["read/mavens"]
        sides = (lambda: get("topics/Taxes/mavens"), lambda: opened.read("read/mavens", **parameters)[0])
        same = (
            len({str([(item["speaker"]["id"], item["score"]) for item in side()["items"]]) for side in sides})
            == 1
        )
        # Turn about, so that both meet the same server. The first half warms it.
        turns = [[_milliseconds(side) for side in sides] for _ in range(2 * _REQUESTS)][_REQUESTS:]
        ours, peer = (_p95(list(times)) for times in zip(*turns, strict=True))
        yield (
            f"Top mavens, 95th percentile: {ours / peer:.1f} times as long, "
            f"{'the same answer' if same else 'ANOTHER ANSWER'}; REST {ours:.1f} ms, driver {peer:.1f} ms"
        )
        for path in _views(get):
            first, *later = (_milliseconds(lambda path=path: get(path)) for _ in range(_VIEW_REQUESTS + 1))
            view = _p95(later)
            yield f"{path}: {view / peer:.1f} times as long; {view:.0f} ms, the first {first:.0f} ms"


if __name__ == "__main__":
    for line in lines(Settings.from_environment(), sys.argv[1]):
        print(line, flush=True)
