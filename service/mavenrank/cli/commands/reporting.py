"""Handing results on."""

from mavenrank.cli.common import Commands
from mavenrank.cli.console import say, tell
from mavenrank.corpus import Corpus
from mavenrank.corpus.reporting import WrittenReport

app = Commands("Other tools")


@app.question(Corpus.report)
def report(answer: WrittenReport) -> None:
    tell(f"Wrote {len(answer.files):,} files. Start with {answer.folder / 'README.md'}", "bold")
    for reason in dict.fromkeys(answer.left_out.values()):
        names = (name for name, why in answer.left_out.items() if why == reason)
        say(f"Left out {', '.join(names)}. {reason}", "dim")
