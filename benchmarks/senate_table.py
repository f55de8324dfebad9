"""Both Senates as a plain table with given topics: the input of the benchmarks of scoring."""

from pathlib import Path

import pandas as pd

from mavenrank.pipeline.compute import compute
from mavenrank.pipeline.memory_source import MemorySource
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.workers import open_workers
from mavenrank_loaders.files.walk import visits
from mavenrank_loaders.ids import safe_id
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.records import Debate
from mavenrank_loaders.registry import format_of


def senate_table(data: Path, folder: Path) -> Path:
    """A row per speech, labelled by the scheme us-senate. It is written to the folder unless it is there."""
    path = folder / "senate.parquet"
    if path.exists():
        return path
    debates = [
        record
        for visit in visits(data / "us-senate")
        for record in format_of(visit.source).read(visit.source, ReadOptions())
        if isinstance(record, Debate)
    ]
    with open_workers() as workers:
        results = compute(MemorySource(debates, "en"), Parameters("us-senate"), workers)
    topic = {
        results.documents[row].debate: part.topic.name for part, _ in results.graphs for row in part.rows
    }
    rows = [
        {
            "debate": debate.key,
            "date": debate.date,
            "period": debate.period,
            "topic": topic[safe_id(debate.key)],
            "speaker": speech.speaker.name,
            "speaker_id": safe_id(f"{speech.speaker.name}-{speech.speaker.seat}"),
            "text": speech.text,
        }
        for debate in debates
        for speech in debate.speeches
        if speech.speaker
    ]
    pd.DataFrame(rows).to_parquet(path)
    return path


def senate_documents(table: pd.DataFrame) -> pd.DataFrame:
    """Each of the Senate's debates is one speaker's."""
    by_document = table.groupby(["debate", "topic", "period", "speaker_id"], as_index=False)
    return by_document["text"].agg("\n".join)
