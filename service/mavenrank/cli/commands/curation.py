"""The commands under `topics`, which correct the topics and check them."""

from pathlib import Path
from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, CommandGroup, CorpusName, opened
from mavenrank.cli.console import print_json, progress_bars, say, table, tell
from mavenrank.pipeline.report import AnalysisReport
from mavenrank.questions.rankings.topic_check import Agreement, TopicCheck
from mavenrank.questions.scope import Topic

app = CommandGroup()
Named = Annotated[str, typer.Argument(help="A topic's id or name.")]


@app.command()
def rename(
    topic: Named,
    name: Annotated[str, typer.Argument(help="Its new name.")],
    corpus: CorpusName = None,
    as_json: AsJson = False,
) -> None:
    """Give a topic your own name, which it keeps in later analyses."""
    with opened(corpus) as found:
        _show_topic(found.topics_rename(topic, name), as_json)


@app.command()
def mark(
    topic: Named,
    procedural: Annotated[bool, typer.Option("--procedural/--subject", help="What the topic is.")] = True,
    corpus: CorpusName = None,
    as_json: AsJson = False,
) -> None:
    """Mark a topic as procedural, or as a subject. The mark holds in later analyses."""
    with opened(corpus) as found:
        _show_topic(found.topics_mark(topic, procedural=procedural), as_json)


@app.command()
def merge(
    topics: Annotated[list[str], typer.Argument(help="The topic that stays, then those that it takes in.")],
    corpus: CorpusName = None,
    as_json: AsJson = False,
) -> None:
    """Merge topics into the first, and score them again. They stay merged in later analyses."""
    with opened(corpus) as found, progress_bars() as progress:
        report = found.topics_merge(*topics, progress=progress)
    _show_analysis(report, "The topics are merged.", as_json)


@app.command()
def reset(corpus: CorpusName = None, as_json: AsJson = False) -> None:
    """Forget your names, marks and merges, and fit the topics anew."""
    with opened(corpus) as found, progress_bars() as progress:
        report = found.topics_reset(progress=progress)
    _show_analysis(report, "Your names, marks and merges are forgotten.", as_json)


@app.command()
def check(
    labelled: Annotated[Path | None, typer.Argument(help="A sample whose topics you have filled in.")] = None,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="Write a new sample as CSV.")] = None,
    per_topic: Annotated[int, typer.Option(min=1, metavar="N", help="Documents to draw of each topic.")] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same sample.")] = 0,
    corpus: CorpusName = None,
    as_json: AsJson = False,
) -> None:
    """Draw a sample of documents to label blind, or compare a labelled one with the analysis."""
    if not (labelled or output or as_json):
        raise typer.BadParameter("Write a sample with -o sample.csv, or name one that you have labelled.")
    with opened(corpus) as found:
        answer = found.topics_check(labelled, output=output, per_topic=per_topic, seed=seed)
    if as_json:
        print_json(answer)
    elif isinstance(answer, TopicCheck):
        rows = [(item.topic.id, item.topic.name, *_cells(item), item.confused_with) for item in answer.items]
        columns = ("Id", "Topic", "Labelled", "Agreed", "Share", "95% interval", "Most often instead")
        overall = ("", "All, weighted by size", *_cells(answer.overall), None)
        table(columns, [*rows, overall], "How often your label is the document's topic")
    else:
        tell(f"{output} has {len(answer.items):,} documents. Write one of the choices as each one's topic.")
        tell(f"Then run: mavenrank topics check {output} --corpus {found.name}")
    for note in answer.notes:
        say(note, "yellow")


def _cells(each: Agreement) -> tuple[int, int, str, str]:
    if not each.labelled:
        return 0, 0, "", ""
    return each.labelled, each.agreed, f"{each.share:.0%}", f"{each.low:.0%} to {each.high:.0%}"


def _show_topic(topic: Topic, as_json: bool) -> None:
    if as_json:
        print_json(topic)
    else:
        tell(
            f"Topic {topic.id} is named {topic.name}, and is {'' if topic.procedural else 'not '}procedural."
        )


def _show_analysis(report: AnalysisReport, done: str, as_json: bool) -> None:
    for note in report.notes:
        say(note, "yellow")
    if as_json:
        print_json(report)
    else:
        tell(f"{done} The analysis of {report.corpus} now has {report.topics:,} topics.", "bold")
        if report.chose_topics and report.topics_account:
            tell(report.topics_account)
