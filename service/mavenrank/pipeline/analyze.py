"""Analyse a corpus in the graph, doing only what its stored analysis lacks."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from mavenrank.errors import InvalidRequestError
from mavenrank.pipeline import reader
from mavenrank.pipeline.counting import count_documents
from mavenrank.pipeline.documents import topic_input
from mavenrank.pipeline.executor import Executor, open_executor
from mavenrank.pipeline.findings import Findings, find
from mavenrank.pipeline.parameters import Parameters
from mavenrank.pipeline.plan import Plan
from mavenrank.pipeline.report import AnalysisReport, Work
from mavenrank.pipeline.state import corpus_state, parameters_for
from mavenrank.pipeline.topics.choose import choose_topics, needs_speeches
from mavenrank.pipeline.word_cache import WordCache
from mavenrank.pipeline.writer import Writer
from mavenrank.scores import extra
from mavenrank.settings import Settings
from mavenrank_cypher.graph import Graph, Row
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import writer_lock
from mavenrank_cypher.schema import stored_version
from mavenrank_loaders.progress import Progress, silent
from mavenrank_loaders.store.speakers import prune_speakers


def analyze(
    graph: Graph,
    corpus: str,
    parameters: Parameters | None = None,
    *,
    progress: Progress = silent,
    scheduler: str | None = None,
    home: Path | None = None,
) -> AnalysisReport:
    """Score the speakers of every topic and period, and make that the corpus's current analysis.

    Without `parameters` it goes on as the last analysis did.
    `scheduler` is the address of a Dask cluster. `home` holds the word counts; MAVENRANK_HOME by default.
    """
    stored_version(graph)
    # Before the lock, which would leave a node behind for a corpus that does not exist.
    corpus_state(graph, corpus)
    cache = WordCache(home or Settings.from_environment().home, corpus)
    with writer_lock(graph, corpus) as ping:
        state = corpus_state(graph, corpus)
        _check_ready(corpus, state)
        plan = Plan.of(state, parameters or parameters_for(graph, corpus))
        writer, work = Writer(graph, corpus, plan.analysis, ping, progress), Work()
        _clean_up(writer, work)
        if plan.is_new or plan.extras:
            with open_executor(scheduler) as executor:
                findings = _compute(graph, corpus, plan, cache, executor, progress, work)
                _store(writer, plan, findings, executor, work)
            _clean_up(writer, work)
        return AnalysisReport.of(corpus, corpus_state(graph, corpus)["current"], work)


def _check_ready(corpus: str, state: Row) -> None:
    if state["loading"]:
        raise InvalidRequestError(
            f"The last load of the corpus {corpus!r} was interrupted.", "Run that load again, then analyse."
        )
    if not state["documents"]:
        raise InvalidRequestError(
            f"The corpus {corpus!r} has no speeches to analyse.",
            "Load some, other than the chair's and those of unidentified speakers.",
        )


def _compute(
    graph: Graph,
    corpus: str,
    plan: Plan,
    cache: WordCache,
    executor: Executor,
    progress: Progress,
    work: Work,
) -> Findings:
    spec = plan.parameters.topics
    with work.timed("read"):
        progress("Reading documents", 0, None)
        documents = reader.read_documents(graph, corpus)
    with work.timed("count"):
        texts_of = partial(reader.read_texts, graph, corpus)
        terms, work.tokenised = count_documents(documents, texts_of, plan.stemmer, executor, progress, cache)
    with work.timed("topics"):
        if plan.current.get("topics_id") == plan.topics_id:
            topics = reader.read_topics(graph, corpus, plan.current, documents)
        else:
            speeches = reader.read_speeches(graph, corpus, documents) if needs_speeches(spec) else []
            topics = choose_topics(spec, topic_input(documents, speeches), terms, plan.stemmer, progress)
            work.chose_topics = True
    with work.timed("score"):
        return find(documents, terms, topics, plan.parameters, executor, progress)


def _store(writer: Writer, plan: Plan, findings: Findings, executor: Executor, work: Work) -> None:
    work.changed = True
    if plan.is_new:
        with work.timed("store"):
            writer.store(findings, plan.properties(findings), plan.state["periods"])
    for name in plan.extras:
        with work.timed(name):
            writer.store_extra(name, extra(name)(findings, executor, writer))
    if plan.is_new:
        writer.write("analysis/make_current")


def _clean_up(writer: Writer, work: Work) -> None:
    """Bring the corpus to rest, after this run's analysis or after a run that was killed."""
    graph, corpus = writer.graph, writer.corpus
    current = corpus_state(graph, corpus)["current"]
    unsettled = replace(writer, analysis=current["id"]) if current and not current.get("settled") else None
    if unsettled:
        with work.timed("store"):
            unsettled.copy_scores()
    for row in graph.read("analysis/others", key=key(corpus)):
        with work.timed("clean_up"):
            replace(writer, analysis=row["id"]).delete()
        work.changed = True
    if unsettled:
        writer.ping()
        prune_speakers(graph, corpus)
        unsettled.write("analysis/settle")
        work.changed = True
