"""Topics, their documents and the graphs on which they are scored."""

import textwrap
from collections.abc import Sequence
from typing import Annotated

import typer

from mavenrank.cli.commands import curation
from mavenrank.cli.commands.debates import show_citation
from mavenrank.cli.common import Commands
from mavenrank.cli.console import say, table, tell
from mavenrank.corpus import Corpus
from mavenrank.questions.language.busy_topics import BusyTopics
from mavenrank.questions.rankings.documents import AlikeDocuments, CentralDocuments, Document
from mavenrank.questions.rankings.first_place import named
from mavenrank.questions.rankings.mavens import TopicList, TopicSummary
from mavenrank.questions.rankings.similarity import SimilarityNetwork

app = Commands("Topics and documents")
app.add_typer(curation.app, name="topics", rich_help_panel="Topics and documents")
Full = Annotated[bool, typer.Option("--full", help="Show whole texts, not their openings.")]


@curation.app.question(Corpus.topics)
def topics(answer: TopicList | BusyTopics) -> None:
    if isinstance(answer, BusyTopics):
        _show_busy(answer)
        return
    rows = [
        (
            topic.id,
            topic.name,
            topic.period_documents,
            _who_leads(topic),
            ", ".join(topic.keywords[:5]),
        )
        for topic in answer.items
    ]
    table(
        ("Id", "Topic", "Documents", "Who leads", "Keywords"),
        rows,
        f"Topics, {answer.period_names.caption(answer.period)}",
    )
    if answer.why_no_intervals:
        say(answer.why_no_intervals, "dim")


def _show_busy(answer: BusyTopics) -> None:
    def percent(share: float | None) -> str:
        return "" if share is None else f"{share:.1%}"

    rows = [
        (topic.id, topic.name, topic.debates, percent(topic.share), percent(topic.usual_share), topic.ratio)
        for topic in answer.items
    ]
    if rows:
        table(
            ("Id", "Topic", "Debates", "Share of words", "Usual", "Ratio"), rows, f"Topics, {answer.caption}"
        )


@app.question(Corpus.documents)
def documents(page: CentralDocuments, full: Full = False) -> None:
    _show(page.items, [_score(each) for each in page.items], full)


@app.question(Corpus.document)
def document(answer: Document) -> None:
    _show([answer], [_score(answer)], full=True)


@app.question(Corpus.similar_documents)
def similar_documents(page: AlikeDocuments, full: Full = False) -> None:
    _show(page.items, [f"cosine {each.cosine:.4f}" for each in page.items], full)


@app.question(Corpus.network)
def network(answer: SimilarityNetwork) -> None:
    names = {node.id: node.name for node in answer.nodes}
    edges = sorted(answer.edges, key=lambda edge: -edge["weight"])[:20]
    rows = [(names[edge["source"]], names[edge["target"]], edge["weight"]) for edge in edges]
    title = f"The strongest {len(rows)} of {len(answer.edges):,} edges among {len(names):,} nodes"
    title += f", at a threshold of {answer.graph.threshold:.3g}"
    table(("Between", "And", "Cosine"), rows, title)


def _who_leads(topic: TopicSummary) -> str:
    if not topic.contenders:
        return topic.leader.name if topic.leader else topic.verdict
    return f"Nobody clearly: {named(topic.contenders)}"


def _score(document: Document) -> str:
    return "no score" if document.score is None else f"score {document.score:.4f}"


def _show(items: Sequence[Document], measures: Sequence[str], full: bool) -> None:
    if not items:
        tell("Nothing to show.")
    for item, measure in zip(items, measures, strict=True):
        tell(f"{item.speaker.name}, {measure}, {item.words:,} words ({item.id})", "bold")
        tell(
            ", ".join(str(each) for each in (item.debate.title, item.date, item.debate.status) if each), "dim"
        )
        tell(item.text if full else textwrap.shorten(item.text[:1000], 400, placeholder=" ..."))
        show_citation(item)
        tell()
