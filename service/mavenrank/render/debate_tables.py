"""Debates, interruption graphs, word clouds and the results of a search as tables."""

from mavenrank.questions.answers import Page
from mavenrank.questions.debates.debates import DebateSummary
from mavenrank.questions.debates.interruptions import Arrows
from mavenrank.questions.words.clouds import Cloud, Method
from mavenrank.questions.words.search import SearchResults
from mavenrank.render.tables import PrintedTable, Small, with_notes


@with_notes
def debate_table(page: Page[DebateSummary]) -> PrintedTable:
    rows = [
        {
            "Date": debate.date,
            "Title": debate.title,
            "Id": debate.id,
            "Speeches": debate.speeches,
            "Interruptions": debate.interruptions,
            "Inferred": debate.inferred or None,
            "Replies": debate.replies or None,
            "Heckles": debate.heckles or None,
            "Transcript": debate.status,
        }
        for debate in page.items
    ]
    return PrintedTable.of(rows, f"{len(rows):,} of {page.total:,} debates")


@with_notes
def arrow_table(graph: Arrows) -> PrintedTable:
    rows = [
        {
            "From": arrow.source.name,
            "To": arrow.target.name,
            "Count": arrow.count,
            "Inferred": arrow.inferred or None,
            "Per speech": arrow.per_speech,
            "Per 1,000 words": arrow.per_1000_words,
            "Transcript": graph.debate and graph.debate.status,
        }
        for arrow in graph.items
    ]
    return PrintedTable.of(
        rows, f"{graph.summary} in {graph.caption}: {len(rows):,} of {graph.total:,} arrows"
    )


@with_notes
def hit_table(graph: Arrows, limit: int) -> PrintedTable:
    nodes = [node for node in graph.nodes if node.hits]
    rows = [{"Who": node.name, "Party": node.party, "Speeches": node.hits} for node in nodes[:limit]]
    return PrintedTable.of(
        rows, f"Who speaks of {graph.query} in {graph.caption}: {len(rows):,} of {len(nodes):,}"
    )


@with_notes
def cloud_table(cloud: Cloud) -> PrintedTable:
    number = Small if cloud.method is Method.PARSIMONIOUS else float
    terms = sorted([*cloud.items, *cloud.phrases], key=lambda term: -term.weight)[: len(cloud.items)]
    rows = [{"Term": term.term, "Weight": number(term.weight), "Uses": term.count} for term in terms]
    ends = [end.name if end else "anyone" for end in (cloud.source, cloud.target)]
    whose = None if cloud.source or cloud.target else cloud.speaker or cloud.party
    subject = whose.name if whose else " to ".join(ends)
    subject += f" on {', '.join(cloud.about)}" if cloud.about else ""
    return PrintedTable.of(rows, f"{subject} in {cloud.caption}: {cloud.method}, from {cloud.words:,} words")


@with_notes
def result_table(results: SearchResults) -> PrintedTable:
    """Make a table with a row for each speech. As CSV it has the columns of the answer's DataFrame."""
    rows = [
        [
            item.speech.date,
            item.speech.speaker.name if item.speech.speaker else item.speech.label,
            item.speech.party,
            item.speech.debate.title,
            item.uses,
            item.text,
            item.speech.citation,
            item.speech.url,
        ]
        for item in results.items
    ]
    columns = results.column_names()
    return PrintedTable(
        ["Date", "Speaker", "Party", "Debate", "Uses", "Text", "Citation", "Address"],
        rows,
        f"{results.among.capitalize()} with “{results.query}” in {results.caption}: "
        f"{len(rows):,} of {results.total:,}",
        PrintedTable(columns, [[row[name] for name in columns] for row in results.to_rows()]),
    )
