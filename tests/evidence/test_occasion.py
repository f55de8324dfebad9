"""Question time in rankings and as a filter, on a made-up table."""

import inspect
import random

import pandas as pd
import pytest

import mavenrank

WORDS = ["ferry", "harbour", "island", "ticket", "bridge", "tunnel", "crossing", "winter", "subsidy", "pier"]
MINISTER = "Di Finch"


def _rows():
    """Two debates on Ferries, and one hour of eight questions: four on Ferries and four on Ports."""
    draw = random.Random(2)
    debates = [
        (day, f"Bill {day}", "debate", "Ferries", ["Ada Brill", "Bo Rook", MINISTER]) for day in (1, 2)
    ]
    questions = [
        (3, f"Question {number}", "questions", ("Ferries", "Ports")[number % 2], [asker, MINISTER])
        for number, asker in enumerate(["Ada Brill", "Cy Wren", "Cy Wren", "Ed Tal"] * 2)
    ]
    return pd.DataFrame(
        {"date": f"2024-03-0{day}", "debate": title, "occasion": occasion, "topic": topic, "speaker": speaker}
        | {"text": " ".join(["ferry", *draw.choices(WORDS, k=30)])}
        for day, title, occasion, topic, speakers in debates + questions
        for speaker in speakers
    )


@pytest.fixture(scope="module")
def hours(graph, settings, new_corpus, tmp_path_factory):
    path = tmp_path_factory.mktemp("occasion") / "speeches.csv"
    _rows().to_csv(path, index=False)
    corpus = mavenrank.Corpus(graph, new_corpus(), settings, warn=False)
    corpus.load(path, language="en")
    corpus.analyze(threshold=0.1, extras=["intervals"])
    return corpus


def test_whatever_takes_dates_takes_an_occasion():
    methods = inspect.getmembers(mavenrank.Corpus, inspect.isfunction)
    dated = {
        name: found for name, each in methods if "since" in (found := inspect.signature(each).parameters)
    }
    assert "top" in dated
    assert [name for name in dated if "occasion" not in dated[name] and name != "fetch"] == []


def test_an_hour_of_questions_counts_as_one_debate(hours):
    ferries, ports = hours.top("Ferries"), hours.top("Ports")
    assert (ferries.graph.debates, ferries.items[0].interval.debates) == (3, 3)
    assert (ports.graph.debates, ports.thin, ports.leader) == (1, True, None)
    for asked in ({"overall": True}, {"about": ["ferry"]}, {"overall": True, "since": "2024-01-01"}):
        assert hours.top(**asked).graph.debates == 3
    in_memory = mavenrank.rank(_rows(), language="en")
    assert dict(zip(in_memory.topic, in_memory.graph_debates, strict=True)) == {"Ferries": 3, "Ports": 1}


def test_the_share_from_question_time_is_that_of_the_speakers_documents(hours):
    documents = hours.table("documents")
    documents["asked"] = documents.score * documents.debate.str.startswith("Question")
    weight = documents.groupby("topic").id.transform("size")
    weighted = documents.assign(score=documents.score * weight, asked=documents.asked * weight)
    for asked, rows in (
        ({"topic": "Ferries"}, documents[documents.topic == "Ferries"]),
        ({"overall": True}, weighted),
    ):
        sums = rows.groupby("speaker")[["asked", "score"]].sum()
        for dates in ({}, {"since": "2024-01-01"}):
            found = {each.speaker.name: each.question_share for each in hours.top(**asked, **dates).items}
            assert found == pytest.approx(dict(sums.asked / sums.score))
    assert 0 < found[MINISTER] < 1
    assert {each.question_share for each in hours.top("Ferries", score="words").items} == {None}


@pytest.mark.parametrize(
    ("occasion", "debates", "speeches", "on_ferries"), [("debate", 2, 6, 6), ("questions", 8, 16, 8)]
)
def test_an_occasion_filters_every_answer(hours, client, occasion, debates, speeches, on_ferries):
    assert hours.debates(occasion=occasion).total == debates
    assert hours.search("ferry", occasion=occasion).total == speeches
    assert list(hours.table("speeches", occasion=occasion).occasion) == [occasion] * speeches
    assert hours.documents(about=["ferry"], occasion=occasion).total == speeches
    ranking = hours.top("Ferries", occasion=occasion)
    assert sum(each.documents for each in ranking.items) == on_ferries
    assert sum(each.score for each in ranking.items) == pytest.approx(1)
    served = client.get(f"corpora/{hours.name}/topics/ferries/mavens", params={"occasion": occasion}).json()
    assert served["items"] == ranking.model_dump(mode="json")["items"]
    assert served["occasion"] == occasion


def test_a_corpus_without_question_time_says_so(graph, settings, demo):
    corpus = mavenrank.Corpus(graph, demo, settings, warn=False)
    assert any("marks no question time" in note for note in corpus.top("housing", occasion="debate").notes)
    assert not any("question time" in note for note in corpus.top("housing").notes)
