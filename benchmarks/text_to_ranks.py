"""From the text of both Senates to ranked speakers, with given topics, in memory.

python -m benchmarks.text_to_ranks DATA WORK_FOLDER
"""

import sys
from pathlib import Path

import pandas as pd

from benchmarks.measure import Line, measure, same_numbers
from benchmarks.scoring_peer import peer_graphs, peer_scores
from benchmarks.senate_table import senate_table
from mavenrank.in_memory import rank
from mavenrank.pipeline.compute import compute
from mavenrank.pipeline.memory_source import MemorySource
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.workers import open_workers
from mavenrank_loaders.documents import records_of_frame


def _source(path: Path):
    """Texts sorted into documents, less the stage directions that the table's reader drops."""
    return MemorySource(records_of_frame(pd.read_parquet(path)), "en")


def _peer(path: Path):
    source = _source(path)
    found = source.documents()
    documents = pd.DataFrame(
        [
            (speeches[0].label, document.period, document.speaker, text)
            for document, speeches, text in zip(
                found, source.speeches_of(found), source.texts_of(found), strict=True
            )
        ],
        columns=["topic", "period", "speaker_id", "text"],
    )
    return lambda: peer_scores(peer_graphs(documents))


def _from_documents(path: Path):
    source = _source(path)

    def scores():
        with open_workers() as workers:
            return {
                (part.topic.name, part.period, speaker): score
                for part, mavens in compute(source, Parameters("given", threshold=0.25), workers).graphs
                for speaker, score in zip(
                    part.speakers, mavens.rankings["speech"].score.tolist(), strict=True
                )
            }

    return scores


def _from_table(path: Path):
    """Also checks and cleans each row, and works out who is who, none of which the peer does."""
    table = pd.read_parquet(path)
    return lambda: (
        rank(table, language="en", threshold=0.25)
        .set_index(["topic", "period", "speaker_id"])["score"]
        .to_dict()
    )


def lines(data: Path, folder: Path) -> list[Line]:
    path = senate_table(data, folder)
    peer = measure(_peer, path)
    runs = {
        "Text to ranked speakers": measure(_from_documents, path),
        "The same from a raw table, by rank(table)": measure(_from_table, path),
    }
    return [Line(work, ours, peer, same_numbers(ours.answer, peer.answer)) for work, ours in runs.items()]


if __name__ == "__main__":
    print(*lines(*map(Path, sys.argv[1:])), sep="\n")
