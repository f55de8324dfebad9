"""The first request of each view of the explorer, beside the first for top mavens, on the Bundestag.

Each request goes to a service of its own, which has only just started. Neo4j runs on.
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
        "A trend": "trend?words=Zeitenwende",
        "A contrast": "contrast?a=AfD&b=SPD&about=Heizung",
        "Emphasis": "emphasis",
        "A subject": "mavens?about=Cannabis",
    }


def _first(parliament: Parliament, path: str) -> float:
    with serving(parliament.settings) as get:
        # The address is printed before the service is up, which no request should be charged for.
        get("sources?limit=1")
        return seconds(partial(get, path))


def lines(data: Path, folder: Path) -> Iterator[str]:
    parliament = bundestag(data, folder)
    with serving(parliament.settings) as get:
        views = _views(get, parliament.topic)
    top = statistics.median(_first(parliament, views["Top mavens"]) for _ in range(ROUNDS))
    for name, path in views.items():
        first = _first(parliament, path)
        yield f"{name}: {first / top:.1f} times as long; {first:.3f} s"
