"""The first request of each view of the explorer, beside the first for top mavens, on the Bundestag.

Each round starts a new service, which remembers nothing. Neo4j runs on.
"""

import shutil
import statistics
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import ROUNDS, seconds
from benchmarks.parliaments import bundestag
from benchmarks.servers import CORPUS, Get, serving
from mavenrank.pipeline.cache_folder import cache_folder

_START_SECONDS = 1


def _views(get: Get, topic: str) -> dict[str, str]:
    document = get(f"topics/{topic}/documents")["items"][0]
    speaker, debate = document["speaker"]["id"], document["debate"]["id"]
    return {
        "Top mavens": f"topics/{topic}/mavens",
        "Topics": "topics",
        "A topic's documents": f"topics/{topic}/documents",
        "A topic's network": f"topics/{topic}/network?granularity=speaker&top_nodes=40&top_edges=100",
        "Speakers": "speakers",
        "A speaker": f"speakers/{speaker}",
        "A document": f"documents/{document['id']}",
        "Debates": "debates",
        "A debate": f"debates/{debate}?text=true",
        "Evaluation": "evaluation",
        "A speaker's cloud": f"cloud?speaker={speaker}",
        "Interruptions": "interruptions?by=party",
        "Heckles": "interruptions?kind=heckles&by=party",
        "Rates of heckles": "rates?kind=heckles",
        "Search, which builds its index": "search?q=Mindestlohn",
        "A subject, after that": "mavens?about=Cannabis",
    }


def lines(data: Path, folder: Path) -> Iterator[str]:
    parliament = bundestag(data, folder)
    with serving(parliament.settings, "serve") as (get, _):
        views = _views(get, parliament.topic)
    rounds = []
    for _ in range(ROUNDS):
        shutil.rmtree(cache_folder(parliament.settings.home, CORPUS) / "search", ignore_errors=True)
        with serving(parliament.settings, "serve") as (get, _):
            # The address is printed before the service is up, which no request should be charged for.
            time.sleep(_START_SECONDS)
            rounds.append([[seconds(partial(get, path)) for _ in range(2)] for path in views.values()])
    medians = [[*map(statistics.median, zip(*view, strict=True))] for view in zip(*rounds, strict=True)]
    for name, (first, again) in zip(views, medians, strict=True):
        yield f"{name}: {first / medians[0][0]:.1f} times as long; {first:.3f} s, then {again:.3f} s"
