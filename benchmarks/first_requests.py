"""The first request of each view of the explorer, beside the first for top mavens, on the Bundestag.

Each round starts a new service, which remembers nothing. Neo4j runs on. Requests
are timed both at once and after the service has prepared its costliest views.
"""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.measure import ROUNDS, seconds
from benchmarks.parliaments import Parliament, bundestag
from benchmarks.servers import Get, serving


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
        "Search": "search?q=Mindestlohn",
        "A subject": "mavens?about=Cannabis",
    }


def _round(parliament: Parliament, paths: list[str], *, prepared: bool) -> list[float]:
    with serving(parliament.settings, "serve", prepared=prepared) as (get, _):
        # The address is printed before the service is up, which no request should be charged for.
        get("sources?limit=1")
        return [seconds(partial(get, path)) for path in paths]


def lines(data: Path, folder: Path) -> Iterator[str]:
    parliament = bundestag(data, folder)
    with serving(parliament.settings, "serve") as (get, _):
        views = _views(get, parliament.topic)
    for prepared in (False, True):
        rounds = [_round(parliament, [*views.values()], prepared=prepared) for _ in range(ROUNDS)]
        medians = [*map(statistics.median, zip(*rounds, strict=True))]
        when = "once the service is prepared" if prepared else "while the service prepares"
        for name, first in zip(views, medians, strict=True):
            yield f"{name}, {when}: {first / medians[0]:.1f} times as long; {first:.3f} s"
