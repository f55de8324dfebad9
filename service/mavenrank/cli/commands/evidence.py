"""How far a ranking can be trusted, and what lies behind it."""

from collections import defaultdict
from functools import partial
from typing import Annotated

import typer

from mavenrank.cli.commands.mavens import ScoreName, TopicName
from mavenrank.cli.common import AsJson, CorpusName, GranularityName, PeriodName, reading, report
from mavenrank.cli.console import table, tell
from mavenrank.cli.publishing import TableFile, TableOrFigureFile, save, show_table
from mavenrank.questions.rankings import explanation, percentiles, sensitivity, timeline
from mavenrank.questions.rankings.evaluation_models import Evaluation
from mavenrank.questions.rankings.scores import Granularity, Score
from mavenrank.render import score_figures, score_tables
from mavenrank.render.score_tables import EvaluationTable

app = typer.Typer()
PANEL = "Evidence"
_IN_FILES_ONLY = ("Note", "Seniority 2.5%", "Seniority 97.5%", "Ranking 2.5%", "Ranking 97.5%")
_SPARE = (
    *("R²", "Seniority", "Ranking", "n", "Members by words", "Leaders by words", "ρ party rank"),
    *("Members by documents", "AUC members", "ρ documents", "Id"),
)


@app.command(rich_help_panel=PANEL)
def evaluate(
    corpus: CorpusName = None,
    period: PeriodName = None,
    granularity: GranularityName = Granularity.SPEECH,
    score: ScoreName = Score.MAVENRANK,
    which: Annotated[
        EvaluationTable, typer.Option("--table", help="checks has the further tests and baselines per topic.")
    ] = EvaluationTable.REGRESSION,
    output: TableFile = None,
    as_json: AsJson = False,
) -> None:
    """Test per topic whether scores follow committee seniority and rank."""
    from mavenrank.questions.rankings import evaluation

    def show(answer: Evaluation) -> None:
        fitted = answer.model_copy(update={"items": [item for item in answer.items if item.group]})
        if fitted.items and which is not EvaluationTable.SUMMARY:
            show_table(which.of(fitted), _IN_FILES_ONLY, _SPARE)
            tell()
        reasons = defaultdict(list)
        for item in answer.items:
            reasons[item.reason].append(item.topic.name)
        for reason, names in reasons.items():
            if reason:
                tell(f"{'Every topic' if len(reasons) == 1 else '; '.join(names)}: {reason}\n")
        if any(item.members for item in answer.items):
            show_table(EvaluationTable.SUMMARY.of(answer))

    with reading(corpus) as reader:
        answer = reader.ask(evaluation.evaluate, period, granularity, score)
    save(output, which.of(answer))
    report(answer, as_json, show)


@app.command(rich_help_panel=PANEL)
def explain(
    topic: TopicName,
    speaker: Annotated[str, typer.Argument(help="An id or a name.")],
    corpus: CorpusName = None,
    period: PeriodName = None,
    as_json: AsJson = False,
) -> None:
    """Show which documents carry a speaker's score, who echoes them, and on which words."""

    def show(answer: explanation.Explanation) -> None:
        sources = answer.sources
        tell(f"{answer.speaker.name} on {answer.topic.name}, period {answer.period}", "bold")
        tell(f"Rank {answer.rank}, with a score of {answer.score:.4f}. Documents: {answer.documents:,}.")
        tell(
            f"Of the score, {sources.others:.0%} comes from other speakers, {sources.own_echo:.0%} from "
            f"echoing themselves, and {sources.jumps:.0%} from speaking at all."
        )
        tell(f"Of their {answer.edges:,} edges, {answer.own_edges:,} lead to a document of their own.")
        for title, entries in {
            "Echoed by": [f"{each.speaker.name} {each.share:.1%}" for each in answer.echoers],
            "On the words": [f"{each.word} {each.share:.1%}" for each in answer.echo_words],
            "Named by": [f"{each.speaker.name} {each.documents}×" for each in answer.named_by],
        }.items():
            if entries:
                tell(f"\n{title}: {', '.join(entries)}")
        tell()
        rows = [(f"{each.share:.1%}", each.date, each.debate.title, each.id) for each in answer.carriers]
        table(("Share", "Date", "Debate", "Document"), rows, "The documents that carry most")

    with reading(corpus) as reader:
        report(reader.ask(explanation.explain, topic, speaker, period), as_json, show)


@app.command("timeline", rich_help_panel=PANEL)
def show_timeline(
    topic: TopicName,
    corpus: CorpusName = None,
    period: PeriodName = None,
    speaker: Annotated[
        list[str] | None, typer.Option(help="May be repeated. By default the leaders.")
    ] = None,
    limit: Annotated[int, typer.Option(min=1, max=1000, help="How many of the leaders.")] = 5,
    output: TableOrFigureFile = None,
    as_json: AsJson = False,
) -> None:
    """Follow scores through a period, in a sliding window."""
    with reading(corpus) as reader:
        answer = reader.ask(timeline.timeline, topic, period, speaker or (), len(speaker or ()) or limit)
    rows = score_tables.timeline_table(answer)
    save(output, rows, partial(score_figures.timeline_figure, answer))
    report(answer, as_json, lambda _: show_table(rows))


@app.command("percentiles", rich_help_panel=PANEL)
def show_percentiles(
    speakers: Annotated[list[str], typer.Argument(help="Ids or names.")],
    corpus: CorpusName = None,
    topic: Annotated[
        list[str] | None, typer.Option(help="May be repeated. By default their best four.")
    ] = None,
    period: PeriodName = None,
    granularity: GranularityName = Granularity.SPEECH,
    score: ScoreName = Score.MAVENRANK,
    output: TableOrFigureFile = None,
    as_json: AsJson = False,
) -> None:
    """Compare speakers across topics, as the first paper's Figure 2 does."""
    with reading(corpus) as reader:
        answer = reader.ask(percentiles.percentiles, speakers, topic or (), period, granularity, score)
    rows = score_tables.percentile_table(answer)
    save(output, rows, partial(score_figures.percentile_figure, answer))
    report(answer, as_json, lambda _: show_table(rows))


@app.command("sensitivity", rich_help_panel=PANEL)
def show_sensitivity(
    topic: Annotated[str | None, typer.Argument(help="By default all but the procedural.")] = None,
    corpus: CorpusName = None,
    period: PeriodName = None,
    granularity: GranularityName = Granularity.SPEECH,
    output: TableFile = None,
    as_json: AsJson = False,
) -> None:
    """Show how far ranks move with other thresholds and other scores."""
    with reading(corpus) as reader:
        answer = reader.ask(sensitivity.sensitivity, topic, period, granularity)
    rows = score_tables.sensitivity_table(answer)
    save(output, rows)
    report(answer, as_json, lambda _: show_table(rows))
