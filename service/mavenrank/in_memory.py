"""MavenRank for a DataFrame: the scores of a load and an analysis, with no database."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import pandas as pd

from mavenrank.analysis.graph.mavens import GRANULARITIES
from mavenrank.analysis.text.words import Stemmer
from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline.counting import count_documents
from mavenrank.pipeline.documents import topic_input
from mavenrank.pipeline.executor import open_executor
from mavenrank.pipeline.findings import Findings, find
from mavenrank.pipeline.garbage import rarely_collected
from mavenrank.pipeline.held import HeldCorpus, hold
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.topics.choose import choose_topics
from mavenrank_loaders.progress import silent
from mavenrank_loaders.reading import ReadOptions
from mavenrank_loaders.store.language import checked_language
from mavenrank_loaders.table_records.layouts import SPEECHES
from mavenrank_loaders.table_records.speeches import debates_of
from mavenrank_loaders.tables import frame_table


@rarely_collected()
def rank(
    table: pd.DataFrame,
    *,
    topics: str | int | Path | None = None,
    granularity: str = "speech",
    threshold: float = Parameters.threshold,
    escape: float = Parameters.escape,
    stemmer: str = Parameters.stemmer,
    language: str | None = None,
    columns: Mapping[str, str] | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
    scheduler: str | None = None,
) -> pd.DataFrame:
    """Rank the speakers of each topic and period in a plain table of speeches.

    The table needs `speaker` and `text`. By default the topics are its `topic` column, or found if it has
    none. The other options are those of `load` and `analyze`. The result has the columns `topic`, `period`,
    `speaker`, `score`, `rank`, `percentile`, `documents`, `words` and `speaker_id`, with the best rank first.

    >>> texts = ["Cut the fuel tax.", "Fuel is dear.", "No tax on books.", "Good morning."]
    >>> table = pd.DataFrame({"speaker": ["Ada", "Bo", "Cy", "Cy"], "text": texts, "topic": "Taxes"})
    >>> rank(table, threshold=0.05)[["speaker", "score", "rank"]].round(3)
      speaker  score  rank
    0     Ada  0.463     1
    1      Cy  0.274     2
    2      Bo  0.263     3
    """
    if not isinstance(table, pd.DataFrame):
        raise InvalidRequestError(
            f"The table is a {type(table).__name__}, not a pandas DataFrame.",
            "Make one first, as with pandas.read_csv(path).",
        )
    if granularity not in GRANULARITIES:
        raise InvalidRequestError(
            f"There is no granularity {granularity!r}.", f"Choose {' or '.join(GRANULARITIES)}."
        )
    records = debates_of(frame_table(table, SPEECHES, ReadOptions(columns or {}, date_order)))
    corpus = hold(records, checked_language(language) if language else None)
    if topics is None:
        topics = "given" if any(one.label for row in corpus.speeches for one in row) else "auto"
    findings = analyze_held(corpus, Parameters(str(topics), threshold, escape, stemmer), scheduler)
    return _as_frame(corpus, findings, granularity)


@rarely_collected()
def analyze_held(corpus: HeldCorpus, parameters: Parameters, scheduler: str | None = None) -> Findings:
    documents, stemmer = corpus.documents, Stemmer.of(corpus.language or "", parameters.stemmer)
    with open_executor(scheduler) as executor:
        terms, _ = count_documents(documents, corpus.texts_of, stemmer, executor, silent)
        topics = choose_topics(parameters.topics, topic_input(documents, corpus.speeches), terms, stemmer)
        return find(documents, terms, topics, parameters, executor, silent)


def _as_frame(corpus: HeldCorpus, findings: Findings, granularity: str) -> pd.DataFrame:
    topic_place = {topic.id: place for place, topic in enumerate(findings.topics.topics)}
    period_place = {period: place for place, period in enumerate(corpus.periods)}
    names = {document.speaker: document.speaker_name for document in corpus.documents}
    rows = []
    for part, mavens in sorted(
        findings.graphs, key=lambda graph: (topic_place[graph[0].topic.id], period_place[graph[0].period])
    ):
        ranking = mavens.rankings[granularity]
        rows += [
            {
                "topic": part.topic.name,
                "period": part.period,
                "speaker": names[part.speakers[speaker]],
                "score": ranking.score[speaker],
                "rank": ranking.rank[speaker],
                "percentile": ranking.percentile[speaker],
                "documents": part.documents[speaker],
                "words": part.words[speaker],
                "speaker_id": part.speakers[speaker],
            }
            for speaker in ranking.rank.argsort(kind="stable")
        ]
    return pd.DataFrame(rows)
