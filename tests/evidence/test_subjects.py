"""Rankings on a subject, overall, between dates and by office, against the slow and obvious scores."""

import random
from collections import Counter

import pandas as pd
import pytest

import mavenrank
from mavenrank.analysis.text.words import Stemmer, words
from mavenrank.corpus import Corpus
from mavenrank.errors import InvalidRequestError
from mavenrank.render.figures import FigureFormat
from mavenrank.render.ranking_figure import ranking_figure
from mavenrank.render.score_tables import ranking_table
from tests.support.obvious_scores import speaker_scores

PARTIES = {"Ada Quill": "Red", "Bo Tarn": "Blue", "Cy Dunn": "Red", "Di Fenn": "Blue", "Ed Lark": "Green"}
FILLER = [f"{one}{other}" for one in ("bal", "cor", "dim", "fen", "gul") for other in "abcdfghkmnp"]


def made_up():
    """Ferries and Farms have four debates each, and Piers one. Otters come up in three of them."""
    draw, rows = random.Random(1), []
    for month, topic in enumerate(["Ferries", "Farms"] * 4 + ["Piers"], 1):
        for speaker in draw.sample(sorted(PARTIES), 4):
            said = draw.choices(FILLER, k=draw.randint(110, 150)) + ["otter", "otters"] * (month in (2, 3, 6))
            rows.append((f"2024-{month:02}-05", f"Debate {month}", topic, speaker, " ".join(said)))
    rows.append(("2024-01-05", "Debate 1", "Ferries", "Flo Reed", "otter otter " + "bala " * 1500))
    table = pd.DataFrame(rows, columns=["date", "debate", "topic", "speaker", "text"])
    return table.assign(party=table["speaker"].map(PARTIES))


TABLE = made_up()
ON_OTTERS = TABLE[TABLE["text"].str.contains("otters")]


def obvious(table, granularity="speech"):
    stems = Stemmer.of("en").stems
    scores = speaker_scores([(0, 0, row.speaker, stems(words(row.text))) for row in table.itertuples()])
    return pytest.approx({key[3]: score for key, score in scores.items() if key[2] == granularity}, abs=1e-9)


def scores(ranking):
    return {maven.speaker.name: maven.score for maven in ranking.items}


@pytest.fixture(scope="module")
def house(graph, settings, new_corpus, cypher, tmp_path_factory):
    file = tmp_path_factory.mktemp("subjects") / "talk.csv"
    TABLE.to_csv(file, index=False)
    corpus = Corpus(graph, new_corpus(), settings, warn=False)
    corpus.load(file, language="en")
    offices = {"Ada Quill": "Minister of Boats", "Bo Tarn": "Clerk to the Minister of Boats"}
    by_speaker = "MATCH (d {corpus: $corpus})-[:BY|GAVE]-(s:Speaker) SET d.office = $offices[s.name]"
    cypher(by_speaker, corpus=corpus.name, offices=offices)
    assert scores(corpus.top(about="otter")) == obvious(ON_OTTERS), "A subject needs no analysis."
    corpus.analyze("given", extras=["over-time", "intervals"])
    return corpus


@pytest.mark.parametrize("granularity", ["speech", "speaker"])
def test_a_subject_is_scored_as_a_topic_without_those_who_name_it_in_passing(house, granularity):
    ranking = house.top(about="otter", granularity=granularity)
    assert scores(ranking) == obvious(ON_OTTERS, granularity)
    assert (ranking.thin, ranking.graph.debates) == (False, 3)
    assert all(bool(maven.interval) == (granularity == "speech") for maven in ranking.items)


def test_it_tells_how_much_was_said(house):
    subject = house.top(about="otter").subject
    assert (subject.documents, subject.in_passing) == (12, 1)
    assert {each.form: each.uses for each in subject.forms} == {"otter": 14, "otters": 12}
    assert sum(each.uses for each in house.top(about="otter", without="otters").subject.forms) == 14
    assert house.top(about="otter otters").subject.documents == 12
    assert house.top(about="otters bala").subject.documents == 0


def test_a_subjects_documents_add_up_to_a_score_and_its_windows_to_one(house):
    best = house.top(about="otter").items[0]
    documents = house.documents(about="otter", speaker=best.speaker.id).items
    assert sum(each.score for each in documents) == pytest.approx(best.score)
    course = house.timeline(about="otter", limit=None)
    assert course.items[0].speaker == best.speaker
    assert sum(each.scores[0] for each in course.items) == pytest.approx(1)


def test_dates_choose_the_documents_that_are_scored(house):
    assert scores(house.top("Farms", since="2024-04-05")) == obvious(
        TABLE.query("topic == 'Farms' and date >= '2024-04-05'")
    )
    early = house.top(about="otter", until="2024-03-05")
    assert scores(early) == obvious(ON_OTTERS.query("date <= '2024-03-05'"))
    assert early.thin
    whole, dated = house.top("Farms"), house.top("Farms", since="2000-01-01")
    assert [each.interval for each in dated.items] == [each.interval for each in whole.items]
    assert dated.graph.edges == whole.graph.edges


@pytest.mark.parametrize("dates", [{}, {"until": "2030-01-01"}])
def test_overall_weighs_each_topic_by_its_documents(house, dates):
    expected = Counter()
    for topic, share in TABLE["topic"].value_counts(normalize=True).items():
        expected.update({name: share * score for name, score in scores(house.top(topic)).items()})
    overall = house.top(overall=True, **dates)
    assert scores(overall) == pytest.approx(expected)
    assert (overall.thin, overall.graph.debates) == (False, 9)
    assert "thin, on 1 of 3 topics" in overall.notes[0]
    assert scores(house.top(overall=True, score="documents", **dates)) == dict(
        TABLE["speaker"].value_counts()
    )


@pytest.mark.parametrize("on", [{"topic": "Farms"}, {"about": "otter"}, {"overall": True}])
def test_an_office_chooses_who_is_listed_and_changes_no_rank(house, on):
    [minister] = house.top(**on, office="minister of boats").items
    assert (minister.speaker.name, minister.office) == ("Ada Quill", "Minister of Boats")
    assert minister in house.top(**on).items
    assert set(scores(house.top(**on, office="any"))) == {"Ada Quill", "Bo Tarn"}
    assert house.top(**on, office="none").total == house.top(**on).total - 2


def test_a_thin_ranking_names_no_leader_anywhere(house, cli):
    ranking, reason = house.top("Piers"), "too thin to name a leader: it rests on one debate"
    assert (ranking.thin, ranking.verdict) == (True, "Too thin to name a leader.")
    assert reason in cli("top", "Piers", "--corpus", house.name).stderr
    assert reason in ranking_figure(ranking, FigureFormat.SVG).decode()
    assert reason in house.timeline("Piers").notes[0]
    assert "Too thin" in ranking_table(ranking).caption
    assert {topic.name: bool(topic.leaders) for topic in house.topics().items} == {
        "Ferries": True,
        "Farms": True,
        "Piers": False,
    }
    assert house.profile(ranking.items[0].speaker.id).topics[-1].thin
    assert set(house.table("rankings").query("thin")["topic"]) == {"Piers"}


def test_a_tie_is_listed_whole_or_not_at_all(graph, settings, corpus, tmp_path):
    tied = [(f"Debate {day}", "Tie", name, "We agree.") for day in range(3) for name in PARTIES]
    rows = [*tied, ("Debate 0", "Tie", "Flo Reed", "Never!")]
    pd.DataFrame(rows, columns=["debate", "topic", "speaker", "text"]).to_csv(
        tmp_path / "tie.csv", index=False
    )
    house = Corpus(graph, corpus, settings, warn=False)
    house.load(tmp_path / "tie.csv", language="en")
    house.analyze("given", extras="intervals")
    [topic] = house.topics().items
    assert (topic.leaders, topic.leader) == ([], None)
    assert {each.name for each in topic.contenders} >= set(PARTIES)
    assert house.profile("Ada Quill").topics[0].tied == 4


def test_a_subject_that_nobody_spoke_on_is_an_empty_thin_ranking(house):
    ranking = house.top(about="walrus")
    assert (ranking.items, ranking.thin, ranking.notes) == (
        [],
        True,
        ["Nobody spoke on walrus, period 2024."],
    )
    assert not house.timeline(about="walrus").items
    assert not house.documents(about="walrus").items
    assert not house.top(overall=True, since="2030-01-01").items
    assert b"Nobody spoke" in ranking_figure(ranking, FigureFormat.SVG)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "Say what the ranking is on"),
        ({"topic": "Farms", "about": "otter"}, "Say what the ranking is on"),
        ({"topic": "Farms", "without": "otter"}, "only to a subject"),
        ({"about": " "}, "empty"),
        ({"about": "otter", "score": "beyond-volume"}, "only for whole topics"),
        ({"about": "otter", "since": "2024-05-01", "until": "2024-01-01"}, "after the last"),
    ],
)
def test_what_cannot_be_ranked_is_explained(house, asked, message):
    with pytest.raises(InvalidRequestError, match=message):
        house.top(**asked)


def test_text_without_spaces_is_refused_until_it_is_split():
    texts = ["渡轮 票价 对 岛上 居民 太高", "渡轮 票价 对 游客 太高", "建桥 会 更 便宜"]
    table = pd.DataFrame({"speaker": list(PARTIES)[:3], "topic": "Ferries", "text": texts})
    assert mavenrank.rank(table, language="zh")["rank"].tolist() == [1, 1, 3]
    with pytest.raises(InvalidRequestError, match="no spaces between words"):
        mavenrank.rank(table.assign(text=table["text"].str.replace(" ", "")), language="zh")


def test_a_subjects_documents_and_timeline_carry_its_notes(house):
    for question in (house.top, house.documents, house.timeline):
        assert any("only in passing" in note for note in question(about="otter bala").notes)
