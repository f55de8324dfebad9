"""A term of the Bundestag: its load and analysis beside a peer's, one more sitting, and its site."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bundestag_peer import peer_run
from benchmarks.measure import measure
from benchmarks.parliaments import bundestag, sittings
from benchmarks.servers import command, cost_of, new_server


def lines(data: Path, folder: Path) -> Iterator[str]:
    ours = bundestag(data, folder)
    first = ours.load.seconds + ours.analysis.seconds
    with new_server(folder) as settings:
        peer = cost_of(settings, partial(measure, peer_run, settings, sittings(data, folder)[:-1]))
    yield (
        f"Load and analysis: {peer.seconds / first:.2f} times as fast; "
        f"load {ours.load}, analyze {ours.analysis}; peer {peer}"
    )
    load, analysis = ours.refresh
    share = (load.seconds + analysis.seconds) / first
    yield f"One more sitting: {share:.2f} times as long; load {load}, analyze {analysis}"
    site = command(ours.settings, "publish", folder / "site")
    yield f"Publish: {site.seconds / first:.2f} times as long; {site}"
