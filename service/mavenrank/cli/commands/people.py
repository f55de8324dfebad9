"""Speakers and committees."""

from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, CorpusName, GranularityName, Limit, PeriodName, reading, report
from mavenrank.cli.console import table, tell
from mavenrank.questions.answers import Page
from mavenrank.questions.people import committees as committee_queries
from mavenrank.questions.people import speakers as queries
from mavenrank.questions.rankings.mavens import Granularity

app = typer.Typer()
PANEL = "Who leads"
SpeakerName = Annotated[str, typer.Argument(help="An id, a name or a surname.")]
AnyPeriod = Annotated[str | None, typer.Option("--period", help="By default all.")]


@app.command(rich_help_panel=PANEL)
def speakers(
    name: Annotated[str, typer.Argument(help="Any part of a name.")] = "",
    corpus: CorpusName = None,
    limit: Limit = 1000,
    as_json: AsJson = False,
) -> None:
    """List the speakers, most speeches first."""

    def show(page: Page[queries.Speaker]) -> None:
        rows = [(each.id, each.name, each.party, each.seat, each.speeches) for each in page.items]
        table(("Id", "Speaker", "Party", "Seat", "Speeches"), rows, f"{len(rows)} of {page.total} speakers")

    with reading(corpus) as reader:
        report(reader.ask(queries.speaker_list, name, limit), as_json, show)


@app.command(rich_help_panel=PANEL)
def profile(
    speaker: SpeakerName,
    corpus: CorpusName = None,
    period: AnyPeriod = None,
    granularity: GranularityName = Granularity.SPEECH,
    as_json: AsJson = False,
) -> None:
    """Show how one speaker stands across topics and periods."""

    def show(answer: queries.Profile) -> None:
        who = answer.speaker
        tell(", ".join(filter(None, (who.name, who.party, who.seat, f"{who.speeches:,} speeches"))), "bold")
        for seat in answer.seats:
            if seat.role != "member" and seat.period:
                tell(f"{seat.committee.name}: {seat.role} in period {seat.period}")
        rows = [
            (each.topic.name, each.period, each.rank, each.percentile, each.score, each.documents, each.words)
            for each in answer.topics
        ]
        table(("Topic", "Period", "Rank", "Percentile", "Score", "Documents", "Words"), rows)

    with reading(corpus) as reader:
        report(reader.ask(queries.profile, speaker, period, granularity), as_json, show)


@app.command(rich_help_panel=PANEL)
def similar_speakers(
    speaker: SpeakerName,
    corpus: CorpusName = None,
    topic: Annotated[str | None, typer.Option(help="By default all but the procedural ones.")] = None,
    period: AnyPeriod = None,
    limit: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """Show who speaks most like a speaker."""

    def show(answer: queries.AlikeSpeakers) -> None:
        rows = [(each.speaker.name, each.topic.name, each.period, each.cosine) for each in answer.items]
        table(("Speaker", "Topic", "Period", "Cosine"), rows, f"Who speaks like {answer.speaker.name}")

    with reading(corpus) as reader:
        report(reader.ask(queries.alike_speakers, speaker, topic, period, limit), as_json, show)


@app.command(rich_help_panel=PANEL)
def committees(
    committee: Annotated[str | None, typer.Argument(help="An id or a name, to list its members.")] = None,
    corpus: CorpusName = None,
    period: PeriodName = None,
    as_json: AsJson = False,
) -> None:
    """List the committees, or the members of one."""

    def show_all(page: Page[committee_queries.Committee]) -> None:
        rows = [
            (one.id, one.name, one.members, "; ".join(each.name for each in one.topics)) for one in page.items
        ]
        table(("Id", "Committee", "Members", "Related topics"), rows)

    def show_one(page: committee_queries.Members) -> None:
        rows = [
            (
                one.speaker.name,
                one.party,
                one.role,
                one.rank,
                one.seniority and round(one.seniority),
                one.start,
                one.end,
            )
            for one in page.items
        ]
        title = f"{page.committee.name}, period {page.period or 'any'}"
        table(("Member", "Party", "Role", "Rank", "Years", "From", "To"), rows, title)

    with reading(corpus) as reader:
        if committee:
            report(reader.ask(committee_queries.members, committee, period), as_json, show_one)
        else:
            report(reader.ask(committee_queries.committee_list, period), as_json, show_all)
