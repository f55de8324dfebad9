"""What is said: word clouds and search."""

from typing import Annotated

import typer

from mavenrank.cli import selecting as option
from mavenrank.cli.commands.debates import publish_graph
from mavenrank.cli.common import AsJson, CorpusName, Limit, reading, report
from mavenrank.cli.console import tell
from mavenrank.cli.publishing import TableFile, TableOrFigureFile, save, show_table
from mavenrank.questions.answers import Page
from mavenrank.questions.debates.interruptions import interruption_graph
from mavenrank.questions.debates.links import SPEAKER, Kind, View
from mavenrank.questions.selection import Selection
from mavenrank.questions.words import clouds
from mavenrank.questions.words.cloud_sources import Subject
from mavenrank.questions.words.clouds import Background, Method
from mavenrank.questions.words.fulltext import Match, Query
from mavenrank.questions.words.quotes import Quote
from mavenrank.questions.words.search import Results, search
from mavenrank.render.debate_tables import cloud_table, hit_table

app = typer.Typer()


@app.command(rich_help_panel=option.PANEL)
def cloud(
    corpus: CorpusName = None,
    speaker: option.BySpeaker = None,
    party: option.ByParty = None,
    source: option.Source = None,
    target: option.Target = None,
    debate: option.InDebate = None,
    topic: option.OnTopic = None,
    period: option.InPeriod = None,
    since: option.Since = None,
    until: option.Until = None,
    by: option.Between = SPEAKER,
    kind: option.OfKind = Kind.INTERRUPTIONS,
    method: Annotated[Method, typer.Option(help="The model, or its baseline.")] = Method.PARSIMONIOUS,
    background: Annotated[
        Background, typer.Option(help="For an arrow: all that its source made, or its target received.")
    ] = Background.SOURCE,
    term: Annotated[str | None, typer.Option(help="Show the sentences with this word or phrase.")] = None,
    limit: Limit = 20,
    output: TableFile = None,
    as_json: AsJson = False,
) -> None:
    """Show the words that set apart a speaker, a party or an arrow."""
    if term and output:
        raise typer.BadParameter("--output writes a cloud. For its sentences use --json.")
    view = View(Selection(debate, topic, period, since, until), kind, by, speaker)
    subject = Subject(view, party, source, target)
    with reading(corpus) as reader:
        if term:
            return report(reader.ask(clouds.cloud_sentences, subject, term, limit), as_json, _show_quotes)
        answer = reader.ask(clouds.cloud, subject, method, background, limit)
    report(answer, as_json, lambda found: show_table(cloud_table(found)))
    return save(output, cloud_table(answer))


@app.command("search", rich_help_panel=option.PANEL)
def search_speeches(
    words: Annotated[list[str], typer.Argument(help="Plain text, never syntax.")],
    corpus: CorpusName = None,
    match: Annotated[Match, typer.Option(help="All the words anywhere, or in a row.")] = Match.ALL,
    speaker: option.BySpeaker = None,
    party: option.ByParty = None,
    debate: option.InDebate = None,
    topic: option.OnTopic = None,
    period: option.InPeriod = None,
    since: option.Since = None,
    until: option.Until = None,
    graph: Annotated[
        bool, typer.Option("--graph", help="Show who speaks of this, and who interrupts whom over it.")
    ] = False,
    by: option.Between = SPEAKER,
    kind: option.OfKind = Kind.INTERRUPTIONS,
    limit: Limit = 10,
    output: TableOrFigureFile = None,
    as_json: AsJson = False,
) -> None:
    """Find the speeches that use some words."""
    query, selection = Query(" ".join(words), match, party), Selection(debate, topic, period, since, until)
    with reading(corpus) as reader:
        if not (graph or output):
            return report(reader.ask(search, query, selection, speaker, limit), as_json, _show_quotes)
        answer = reader.ask(interruption_graph, View(selection, kind, by, speaker, query))
    if not as_json:
        show_table(hit_table(answer, limit))
        tell()
    return publish_graph(answer, None if as_json else limit, output, as_json)


def _show_quotes(page: Page[Quote] | Results) -> None:
    tell(
        f"{len(page.items):,} of {page.total:,} {'speeches' if isinstance(page, Results) else 'sentences'}",
        "bold",
    )
    for item in page.items:
        speech, debate = item.speech, item.speech.debate
        who = speech.speaker.name if speech.speaker else speech.label or "Unidentified"
        role = speech.party if speech.role == "member" else speech.role
        tell(
            "\n"
            + ", ".join(str(part) for part in (who, role, speech.date, debate.title, debate.status) if part),
            "bold",
        )
        tell(f"  {item.text}")
