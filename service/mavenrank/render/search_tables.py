"""The results of a search as tables."""

from mavenrank.questions.words.search import SearchResults
from mavenrank.render.tables import PrintedTable, with_notes


@with_notes
def result_table(results: SearchResults) -> PrintedTable:
    """A row for each speech. As CSV it has the columns of the answer's DataFrame."""
    rows = [
        [
            item.speech.date,
            item.speech.speaker.name if item.speech.speaker else item.speech.label,
            item.speech.side,
            item.speech.debate.title,
            item.uses,
            item.text,
        ]
        for item in results.items
    ]
    columns = results.column_names()
    return PrintedTable(
        ["Date", "Speaker", "Party", "Debate", "Uses", "Text"],
        rows,
        f"{results.among.capitalize()} with “{results.query}” in {results.caption}: "
        f"{len(rows):,} of {results.total:,}",
        PrintedTable(columns, [[row[name] for name in columns] for row in results.to_rows()]),
    )
