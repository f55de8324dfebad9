"""What took off, without being told what to look for."""

from functools import partial

from mavenrank.cli.commands.language import show_use
from mavenrank.cli.common import Commands
from mavenrank.cli.console import tell
from mavenrank.cli.output import TableOrFigureFile, save
from mavenrank.corpus import Corpus
from mavenrank.questions.language.phrases import Phrases
from mavenrank.render.phrases import phrase_figure, phrase_table

app = Commands("Who said it first, and who took it up")


@app.question(Corpus.phrases)
def phrases(answer: Phrases, output: TableOrFigureFile = None) -> None:
    save(output, phrase_table(answer), partial(phrase_figure, answer))
    tell(answer.reason or f"{answer.title} ({len(answer.items):,} of {answer.total:,})", "bold")
    for place, item in enumerate(answer.items, answer.offset + 1):
        heading = f"{place}. {item.phrase}: "
        if crossing := item.crossing:
            tell(
                f"\n{heading}from {crossing.source} to {crossing.target}, after {crossing.lag:,} days", "bold"
            )
            show_use(crossing.early, "  Early: ")
        show_use(item.take_off, "  Then: " if crossing else heading)
        parties = ", ".join(map(str, item.parties))
        tell(f"  Earlier uses: {item.earlier_uses:,}. Followers: {item.followers:,} ({parties}).")
        if item.remark:
            tell(f"  {item.remark}")
