"""A leader is named only where the debates bear out the first place, and every view says the same."""

import itertools
import random

import numpy as np
import pandas as pd
import pytest

from mavenrank.analysis.graph.lead import contenders, lead
from mavenrank.corpus import Corpus
from mavenrank.errors import NotFoundError
from mavenrank.render.figures import FigureFormat
from mavenrank.render.ranking_figure import ranking_figure
from mavenrank.render.score_tables import ranking_table
from tests.support.simulated_debates import named_leader

PARTIES = {"Ada Quill": "Red", "Bo Tarn": "Blue", "Cy Dunn": "Blue", "Di Fenn": "Red", "Ed Lark": "Red"}


@pytest.mark.parametrize("seed", range(5))
def test_a_lead_is_the_gap_over_its_spread_when_the_two_swap_places_in_any_debates(seed):
    draw = random.Random(seed)
    first = {debate: 1 + draw.random() for debate in "abcde"}
    other = {debate: draw.random() for debate in "defg"}
    differences = [first.get(debate, 0) - other.get(debate, 0) for debate in "abcdefg"]
    gaps = np.array(list(itertools.product([1, -1], repeat=7))) @ differences
    assert lead(first, other) == pytest.approx(sum(differences) / gaps.std() - 1 / 7)


def test_one_debate_never_makes_a_leader():
    others = [{str(debate): 0.001} for debate in range(50)]
    assert contenders([{"long": 0.95}, *others]) == list(range(51))


@pytest.mark.parametrize("debates", [3, 10, 30, 100])
@pytest.mark.parametrize(("speakers", "turns"), [(3, 2), (20, 10)])
def test_speakers_who_are_alike_seldom_get_a_leader(debates, speakers, turns):
    generator, named = np.random.default_rng(debates), 0
    for _ in range(100):
        present = generator.random((speakers, debates)).argsort(axis=0) < turns
        earned = present * generator.uniform(0.5, 1.5, present.shape)
        rows = earned[np.argsort(-earned.sum(axis=1))].tolist()
        named += contenders(
            [{at: part for at, part in enumerate(row) if part} for row in rows if any(row)]
        ) == [0]
    assert named <= 10


def test_three_times_the_others_share_makes_a_leader():
    assert [named_leader(seed, 30, [3] + [1] * 19, 10, repeats=True) for seed in range(10)].count(0) >= 8


@pytest.fixture(scope="module")
def house(graph, settings, new_corpus, tmp_path_factory):
    """Ada speaks in all twelve debates on ferries, Bo and Cy take turns, and the others speak once."""
    draw, words, rows = random.Random(1), [one + other for one in ("bal", "cor") for other in "abcdfghk"], []
    for month in range(1, 13):
        for who in [
            "Ada Quill",
            ["Bo Tarn", "Cy Dunn"][month % 2],
            *{1: ["Di Fenn"], 2: ["Ed Lark"]}.get(month, []),
        ]:
            text = " ".join(["ferry", "ferry", *draw.choices(words, k=12)])
            rows.append((f"2024-{month:02}-05", f"Debate {month}", "Ferries", who, PARTIES[who], text))
    file = tmp_path_factory.mktemp("first-place") / "talk.csv"
    pd.DataFrame(rows, columns=["date", "debate", "topic", "speaker", "party", "text"]).to_csv(
        file, index=False
    )
    corpus = Corpus(graph, new_corpus(), settings, warn=False)
    corpus.load(file, language="en")
    corpus.analyze("given", threshold=0.01)
    for answer in (corpus.top("Ferries"), corpus.top(overall=True), corpus.topics().items[0]):
        assert (answer.leader, answer.contenders) == (None, []), "Nothing is claimed without intervals."
    corpus.analyze(extras=["intervals", "over-time"])
    return corpus


RANKINGS = [
    {"topic": "Ferries"},
    {"topic": "Ferries", "since": "2024-01-01"},
    {"about": "ferry"},
    {"overall": True},
    {"overall": True, "since": "2024-01-01"},
]


@pytest.mark.parametrize("on", RANKINGS)
def test_every_ranking_judges_the_first_place_among_those_it_lists(house, on):
    ranking = house.top(**on, limit=1, offset=1)
    assert (ranking.leader.name, ranking.contenders) == ("Ada Quill", [])
    blue = house.top(**on, party="blue")
    assert blue.leader is None and {each.name for each in blue.contenders} == {"Bo Tarn", "Cy Dunn"}
    assert blue.verdict.startswith("Nobody leads clearly among 2 speakers from Blue.")
    assert [maven.rank for maven in blue.items] == [2, 3]
    counted = house.top(**on, score="documents")
    assert (counted.leader, counted.contenders) == (None, [])


@pytest.mark.parametrize("on", RANKINGS[:3])
def test_documents_and_charts_follow_the_filter(house, on):
    for answer in (house.documents(**on, party="Blue", limit=None), house.timeline(**on, party="Blue")):
        assert {each.speaker.name for each in answer.items} == {"Bo Tarn", "Cy Dunn"}
    assert house.documents(**on, party="Blue", speaker="Quill").total == 0


def test_a_network_follows_the_filter(house):
    assert {node.party for node in house.network("Ferries", party="Blue").nodes} == {"Blue"}
    assert len(house.network("Ferries", party="Blue", granularity="speaker").nodes) == 2


def test_an_unknown_party_is_refused(house):
    with pytest.raises(NotFoundError, match="Purple"):
        house.top("Ferries", party="Purple")


def test_lists_files_and_figures_name_the_same_leader(house):
    ranking, said = house.top("Ferries"), "Ada Quill leads among 5 speakers."
    assert ranking.verdict == house.topics().items[0].verdict == said
    assert said in ranking_table(ranking).caption
    assert said in ranking_figure(ranking, FigureFormat.SVG).decode()
    for frame in (ranking.to_frame(), house.table("rankings")):
        assert list(frame.query("is_leader")["speaker"]) == ["Ada Quill"]
    assert house.top("Ferries", party="Blue").to_frame()["is_contender"].all()


def test_an_analysis_that_holds_a_withdrawn_score_still_answers(house, cypher):
    cypher("MATCH ({corpus: $corpus})-[maven:MAVEN_OF]->() SET maven.origination = 0.2", corpus=house.name)
    assert "origination" not in house.top("Ferries").items[0].scores
    assert "origination" not in house.table("rankings")
    assert house.timeline("Ferries").items[0].speaker.name == "Ada Quill"
