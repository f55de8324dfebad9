"""`mavenrank run` until it serves a ranking, beside a hand-made load and analysis. Each has a new server."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import measure
from benchmarks.parliaments import bundestag, senates
from benchmarks.servers import new_server
from benchmarks.stored_peer import content, peer_analysis, peer_index, peer_load, write_ready_rows


def lines(data: Path, folder: Path) -> Iterator[str]:
    ready = folder / "rows.pickle"
    for build in (bundestag, senates):
        ours = build(data, folder)
        write_ready_rows(ours.settings, ready)
        with new_server(folder) as settings:
            load = measure(peer_load, settings, ready).seconds
            index = measure(peer_index, settings, ours.language).seconds
            analysis = measure(peer_analysis, settings, ours.language).seconds
            same = "the same" if content(settings) == content(ours.settings) else "OTHER"
        ratio = ours.first_ranking / (load + index + analysis)
        yield (
            f"First ranking of {ours.name}: {ratio:.2f} times as long, "
            f"{same} speeches and documents; ours {ours.first_ranking:.0f} s, and {ours.complete:.0f} s with "
            f"all else; peer's load {load:.0f} s, index {index:.0f} s, analysis {analysis:.0f} s"
        )
