"""Our figures for the Senate, as the parts of the page."""

from functools import cache, partial
from statistics import fmean, median, stdev

from mavenrank.questions.rankings.evaluation import evaluate
from mavenrank.questions.rankings.evaluation_models import LEVEL, Evaluation, Group
from mavenrank.questions.rankings.scores import KINDS, Granularity, Score
from mavenrank.questions.rankings.sensitivity import sensitivity
from mavenrank.questions.rankings.standings import standings
from mavenrank.questions.scope import Scope
from mavenrank.render.score_tables import EvaluationTable, p_value, sensitivity_table
from mavenrank.render.tables import PrintedTable, markdown
from scripts.replication import paper

TRAINING, TEST = "105", "106"


def senate_parts(scope: Scope) -> dict[str, object]:
    evaluated = cache(partial(evaluate, scope))
    ours = evaluated(TEST, Granularity.SPEECH, Score.MAVENRANK)
    tables = {
        "topics": _beside_the_paper(ours),
        "checks": EvaluationTable.CHECKS.of(ours),
        "summary": EvaluationTable.SUMMARY.of(ours),
        "sizes": _sizes(scope),
        "sensitivity": sensitivity_table(sensitivity(scope, None, TEST)),
        "variants": PrintedTable.of(
            [
                {"Score": KINDS[score].title, "Granularity": granularity}
                | _agreement(evaluated(TEST, granularity, score))
                for score in (Score.MAVENRANK, Score.CENTROID_DISTANCE, Score.CENTROID_COSINE)
                for granularity in Granularity
            ]
            + [
                {"Score": "Documents", "Granularity": None}
                | _agreement(evaluated(TEST, score=Score.DOCUMENTS))
            ]
        ),
        "scores": PrintedTable.of(
            [
                _separation(*(evaluated(period, Granularity.SPEECH, score) for period in (TRAINING, TEST)))
                for score in Score
            ]
        ),
    }
    total, significant, others = _agreement(ours).values()
    prominence = evaluated(TEST, Granularity.SPEECH, Score.PROMINENCE).summary.score.auc_leaders or 0
    parties = [each for item in ours.items if (each := item.party_rank_correlation) is not None]
    fitted = [item for item in ours.items if item.topic.id in paper.P_VALUES]
    return {
        name: markdown(PrintedTable(table.columns, table.rows)).strip() for name, table in tables.items()
    } | {
        "agreement": total,
        "significant": significant,
        "others": others,
        "same_group": sum(item.group is Group.of(*paper.P_VALUES[item.topic.id]) for item in fitted),
        "party_rank": f"{median(parties):.2f}",
        "party_rank_positive": f"{sum(each > 0 for each in parties)} of {len(parties)}",
        "prominence": f"{prominence:.3f}",
        "cosine_significant": evaluated(
            TEST, Granularity.SPEECH, Score.CENTROID_COSINE
        ).summary.score.significant,
        "volume_correlation": f"{ours.summary.documents.correlation:.2f}",
        "given_volume": ours.summary.volume_controlled.significant,
        "plain": ours.summary.score.significant,
    }


def _agreement(evaluation: Evaluation) -> dict[str, object]:
    ours = {item.topic.id: item.p_f is not None and item.p_f < LEVEL for item in evaluation.items}
    verdicts = [(p_f < LEVEL, ours[topic]) for topic, (p_f, _, _) in paper.P_VALUES.items()]

    def agreed(among: set[bool]) -> str:
        same = [theirs == our for theirs, our in verdicts if theirs in among]
        return f"{sum(same)} of {len(same)}"

    return {
        "Same verdict": agreed({True, False}),
        "Of its significant topics": agreed({True}),
        "Of its others": agreed({False}),
    }


def _beside_the_paper(evaluation: Evaluation) -> PrintedTable:
    items, rows = {item.topic.id: item for item in evaluation.items}, []
    for topic, theirs in paper.P_VALUES.items():
        item = items[topic]
        row: dict[str, object] = {"Id": topic, "Topic": item.topic.name, "n": item.n}
        ours = item.p_f, item.p_seniority, item.p_ranking
        for test, their, our in zip(("p(F)", "p(seniority)", "p(ranking)"), theirs, ours, strict=True):
            row |= {f"Paper {test}": p_value(their), f"Our {test}": p_value(our)}
        rows.append(row | {"Paper group": Group.of(*theirs), "Our group": item.group})
    return PrintedTable.of(rows)


def _sizes(scope: Scope) -> PrintedTable:
    names = ("Documents", "Edges", "Speakers", "Speaker edges", "Share of edges within a speaker")
    speaker_edges = {
        row["topic"]: row["edges"] for row in scope.read("read/speaker_edge_counts", period=TEST)
    }
    rows: list[list[object]] = [["The paper", *paper.GRAPH_SIZES, None]]
    for title, topics in {
        "Ours, all 42 topics": scope.topics,
        "Ours, the 29 with a committee": [topic for topic in scope.topics if topic.committees],
    }.items():
        found = standings(scope, topics, TEST, ["documents", "edges", "own_edges"])
        documents, ends, own = (sum(sum(each.columns[name]) for each in found) for name in found[0].columns)
        speakers, alike = (
            sum(len(each.ids) for each in found),
            sum(speaker_edges.get(each.id, 0) for each in topics),
        )
        rows.append(
            [
                title,
                *(round(total / len(topics)) for total in (documents, ends / 2, speakers, alike)),
                own / ends,
            ]
        )
    return PrintedTable(["Mean per topic", *names], rows)


def _separation(training: Evaluation, test: Evaluation) -> dict[str, object]:
    gains = [
        item.auc_leaders - item.documents.auc_leaders
        for item in test.items
        if item.auc_leaders is not None and item.documents.auc_leaders is not None
    ]
    return {
        "Score": KINDS[test.ranked_by].title,
        "AUC leaders, 105th": training.summary.score.auc_leaders,
        "AUC leaders, 106th": test.summary.score.auc_leaders,
        "Gain on documents": fmean(gains),
        "Its standard error": stdev(gains) / len(gains) ** 0.5,
        "AUC members": test.summary.score.auc_members,
        "ρ with documents": test.summary.documents.correlation,
    }
