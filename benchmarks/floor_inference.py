"""Precision and recall of the inferred interruptions, on marked debates with their markup hidden.

    python benchmarks/floor_inference.py DATA

DATA holds the folders nl-vlos, nl-handelingen and uk-hansard. An inferred interruption is right only
if both the turn and the interrupted speaker are the marked ones.
"""

import sys
from dataclasses import replace
from pathlib import Path

from mavenrank_loaders.floor import FloorTurn, standings
from mavenrank_loaders.reading import ReadOptions, Source
from mavenrank_loaders.records import Debate, Floor, Role
from mavenrank_loaders.registry import format_of

# The rules were set on all but the held-out files, whose mistakes were never looked at.
SETS = {
    "VLOS plenaries": "nl-vlos/ 986eef87 ce0428cf dc665b38 e2903f19 f6102bb7",
    "VLOS committees": "nl-vlos/ 0c43e57f 16a72e1d 1e040503 3ad601d2",
    "VLOS committees, held out": "nl-vlos/ 29d8cf68 8f376d4c d972288f e3b6c21d e714e7d8 f001a349",
    "Handelingen": "nl-handelingen/ *",
    "UK Hansard": "uk-hansard/ debates2020-12-15a debates2023-03-28d",
    "UK Hansard, held out": "uk-hansard/ debates2020-12-14b",
}
VIEWS = {
    "All turns": lambda speech: speech,
    "Without the chair's turns": lambda speech: (
        replace(speech, text="") if speech.role is Role.CHAIR else speech
    ),
}


def debates_in(data: Path, name: str) -> list[Debate]:
    folder, *stems = SETS[name].split()
    sources = [Source.of(path) for stem in stems for path in sorted(data.glob(f"{folder}{stem}.xml"))]
    records = (record for source in sources for record in format_of(source).read(source, ReadOptions()))
    return [record for record in records if isinstance(record, Debate)]


def interruptions(speeches, language: str) -> set[tuple[int, str | None]]:
    turns = [FloorTurn(speech, speech.speaker and speech.speaker.name) for speech in speeches]
    found = enumerate(standings(turns, language))
    return {(at, turns[each.interrupts].speaker) for at, each in found if each.interrupts is not None}


def measure(debates: list[Debate], view: str) -> tuple[int, float, float]:
    """How many are marked, the precision and the recall."""
    marked = inferred = right = 0
    for debate in debates:
        hidden = [replace(VIEWS[view](speech), floor=Floor.UNMARKED) for speech in debate.speeches]
        truth, guess = (interruptions(each, debate.language) for each in (debate.speeches, hidden))
        marked, inferred, right = marked + len(truth), inferred + len(guess), right + len(truth & guess)
    return marked, right / inferred, right / marked


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print("| Debates | Marked |", " | ".join(VIEWS), "|\n|---|---|" + "---|" * len(VIEWS))
    for name in SETS:
        debates = debates_in(Path(sys.argv[1]), name)
        results = [measure(debates, view) for view in VIEWS]
        print(f"| {name} | {results[0][0]} |", " | ".join(f"{p:.1%} / {r:.1%}" for _, p, r in results), "|")
