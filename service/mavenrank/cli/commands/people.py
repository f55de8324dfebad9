"""Speakers, parties and committees."""

from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, Commands, CorpusName, opened
from mavenrank.cli.console import print_json, table, tell
from mavenrank.corpus import Corpus
from mavenrank.questions.answers import Page
from mavenrank.questions.people.committees import CommitteeSummary, Members
from mavenrank.questions.people.parties import Party
from mavenrank.questions.people.speakers import AlikeSpeakers, Profile, Speaker

app = Commands("People")


@app.question(Corpus.speakers)
def speakers(page: Page[Speaker]) -> None:
    rows = [(each.id, each.name, each.party, each.seat, each.speeches) for each in page.items]
    table(("Id", "Speaker", "Party", "Seat", "Speeches"), rows, f"{len(rows)} of {page.total} speakers")


@app.question(Corpus.profile)
def profile(answer: Profile) -> None:
    who = answer.speaker
    tell(", ".join(filter(None, (who.name, who.party, who.seat, f"{who.speeches:,} speeches"))), "bold")
    for held in answer.offices:
        days = f", from {held.first} to {held.last}" if held.first else ""
        tell(f"{held.office}: {held.speeches:,} speeches{days}")
    for seat in answer.seats:
        if seat.role != "member" and seat.period:
            tell(f"{seat.committee.name}: {seat.role} {answer.period_names.within(seat.period)}")
    rows = [
        (
            each.topic.name,
            answer.period_names.name(each.period),
            each.rank,
            each.percentile,
            each.score,
            each.documents,
            each.words,
            each.caveat,
        )
        for each in answer.topics
    ]
    table(("Topic", "Period", "Rank", "Percentile", "Score", "Documents", "Words", "Note"), rows)


@app.question(Corpus.similar_speakers)
def similar_speakers(answer: AlikeSpeakers) -> None:
    rows = [
        (each.speaker.name, each.topic.name, answer.period_names.name(each.period), each.cosine)
        for each in answer.items
    ]
    table(("Speaker", "Topic", "Period", "Cosine"), rows, f"Who speaks like {answer.speaker.name}")


@app.question(Corpus.parties)
def parties(page: Page[Party]) -> None:
    table(("Party", "Colour"), [(each.name, each.colour) for each in page.items])


@app.question(Corpus.committees)
def committees(page: Page[CommitteeSummary] | Members) -> None:
    if isinstance(page, Members):
        _show_members(page)
        return
    rows = [
        (one.id, one.name, one.members, "; ".join(each.name for each in one.topics)) for one in page.items
    ]
    table(("Id", "Committee", "Members", "Related topics"), rows)


def _show_members(page: Members) -> None:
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
    title = (
        f"{page.committee.name}, {page.period_names.caption(page.period) if page.period else 'any period'}"
    )
    table(("Member", "Party", "Role", "Rank", "Years", "From", "To"), rows, title)


@app.plain
def attributes(
    corpus: CorpusName = None,
    withdraw: Annotated[
        list[str] | None, typer.Option(help="Remove this attribute. May be repeated.")
    ] = None,
    keep: Annotated[list[str] | None, typer.Option(help="Go on publishing it, without a warning.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the speakers' attributes, which are public, or withdraw some."""
    with opened(corpus) as found:
        answer = found.attributes(withdraw=withdraw or (), keep=keep or ())
    if as_json:
        print_json(answer)
        return
    names = [each.name + " (stored unasked)" * each.unreviewed for each in answer.items]
    tell(f"Public: {', '.join(names) or 'none'}")
    if answer.withdrawn:
        tell(f"Withdrawn: {', '.join(answer.withdrawn)}")
