"""The commands that lead from the source files to each file of a report."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import PurePosixPath

from mavenrank.questions.corpora import AnalysisSummary, CorpusSummary
from mavenrank.questions.sources import LoadedSource
from mavenrank.reporting.methods import topic_choice
from mavenrank_cypher.wording import call


def building(
    corpus: CorpusSummary, analysis: AnalysisSummary, sources: Sequence[LoadedSource]
) -> Iterator[str]:
    """Each load names what the author named: a file, or the folder or archive that held the source."""
    named = (each for each in sources if not each.repeats)
    for (_, options), loaded in groupby(named, key=lambda each: (each.loaded_at, each.options)):
        paths = dict.fromkeys(f"./{PurePosixPath(each.name).parts[0]}" for each in loaded)
        chosen = options | {"language": corpus.language, "on_conflict": "add"}
        yield call(corpus.name, "load", *paths, **chosen).command()
    chosen = {name: analysis.parameters[name] for name in ("threshold", "escape", "stemmer")}
    topics = topic_choice(analysis.parameters["topics"])
    yield call(corpus.name, "analyze", topics=topics, **chosen, extras=analysis.extras).command()
