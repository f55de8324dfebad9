"""Who leads the debate on each topic."""

from typing import Annotated

import typer

from mavenrank.cli.common import AsJson, CorpusName, GranularityName, Limit, PeriodName, reading, report
from mavenrank.cli.console import say, table
from mavenrank.cli.publishing import TableFile, save, show_table
from mavenrank.questions.rankings import mavens
from mavenrank.questions.rankings.scores import Granularity, Score, ScoreList, score_list
from mavenrank.render.score_tables import ranking_table

app = typer.Typer()
PANEL = "Who leads"
TopicName = Annotated[str, typer.Argument(help="An id or a name.")]
ScoreName = Annotated[
    Score, typer.Option(help="What to rank by. `mavenrank scores` lists them.", metavar="NAME")
]


@app.command(rich_help_panel=PANEL)
def topics(corpus: CorpusName = None, period: PeriodName = None, as_json: AsJson = False) -> None:
    """List the topics, with their keywords and leaders."""

    def show(answer: mavens.TopicList) -> None:
        rows = [
            (
                topic.id,
                topic.name,
                topic.period_documents,
                ", ".join(leader.speaker.name for leader in topic.leaders),
                ", ".join(topic.keywords[:5]),
            )
            for topic in answer.items
        ]
        table(("Id", "Topic", "Documents", "Leaders", "Keywords"), rows, f"Topics in period {answer.period}")

    with reading(corpus) as reader:
        report(reader.ask(mavens.topic_list, period), as_json, show)


@app.command(rich_help_panel=PANEL)
def top(
    topic: TopicName,
    corpus: CorpusName = None,
    period: PeriodName = None,
    granularity: GranularityName = Granularity.SPEECH,
    score: ScoreName = Score.MAVENRANK,
    limit: Limit = 20,
    output: TableFile = None,
    as_json: AsJson = False,
) -> None:
    """Rank the speakers on a topic."""

    def show(ranking: mavens.Ranking) -> None:
        show_table(ranking_table(ranking), spare=("Words", "Related seats", "Party"))
        if ranking.why_no_intervals and score is Score.MAVENRANK:
            say(ranking.why_no_intervals, "dim")

    with reading(corpus) as reader:
        ranking = reader.ask(mavens.top_mavens, topic, period, granularity, limit, score=score)
    save(output, ranking_table(ranking))
    report(ranking, as_json, show)


@app.command("scores", rich_help_panel=PANEL)
def list_scores(corpus: CorpusName = None, as_json: AsJson = False) -> None:
    """List the scores that --score can name, and what each means."""

    def show(answer: ScoreList) -> None:
        rows = [(item.name, item.meaning, item.command or "yes") for item in answer.items]
        table(("Score", "Meaning", "Computed"), rows)

    with reading(corpus) as reader:
        report(reader.ask(score_list), as_json, show)
