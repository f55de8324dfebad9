"""Parties, words and change."""

from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.corpus import Corpus
from mavenrank.questions.language.uses import Sentences, Use

app = Commands("Who said it first, and who took it up")


@app.question(Corpus.sentences)
def sentences(answer: Sentences) -> None:
    tell(f"{len(answer.items):,} of {answer.total:,} uses", "bold")
    for use in answer.items:
        show_use(use)


def show_use(use: Use, heading: str = "") -> None:
    tell(f"\n{heading}{use}", "bold")
    tell(f"  {use.sentence}")
    tell(f"  {use.citation or use.debate.title}", "dim")
