"""Handing results on."""

import shlex

from mavenrank.cli.common import Commands
from mavenrank.cli.console import say, tell
from mavenrank.corpus import Corpus
from mavenrank.corpus.publishing import PublishedSite
from mavenrank.corpus.reporting import WrittenReport

app = Commands("Other tools")


@app.question(Corpus.report)
def report(answer: WrittenReport) -> None:
    tell(f"Wrote {len(answer.files):,} files. Start with {answer.folder / 'README.md'}", "bold")
    for reason in dict.fromkeys(answer.left_out.values()):
        names = (name for name, why in answer.left_out.items() if why == reason)
        say(f"Left out {', '.join(names)}. {reason}", "dim")


@app.question(Corpus.publish)
def publish(site: PublishedSite) -> None:
    attributes = "".join(f", {name}" for name in site.attributes)
    tell(f"Wrote {site.files:,} files, {site.bytes / 1e6:,.1f} MB in all, to {site.folder}", "bold")
    tell(
        f"It makes public the whole text of {site.documents:,} documents and {site.transcripts:,} debates, "
        f"and of {site.speakers:,} speakers the name, party, seats, offices{attributes} and ranks."
    )
    if site.sentences:
        tell(f"It also has {site.sentences:,} sentences that use the words of its subjects, from any speech.")
    tell(f"{site.folder / 'embeds.csv'} lists {site.embeds:,} pages to embed.")
    tell(f"To try it: python -m http.server --directory {shlex.quote(str(site.folder))}")
