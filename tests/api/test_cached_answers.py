from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mavenrank
from mavenrank.questions.scope import Reader
from mavenrank.questions.selection import Selection, debate_ids

SAMPLE = Path(mavenrank.__file__).with_name("sample")


def test_an_answer_is_not_filed_under_an_analysis_that_comes_back(client, graph, settings, corpus):
    with mavenrank.connect(corpus, settings) as stored:
        stored.load(SAMPLE / "records")
        stored.analyze(SAMPLE / "topics.csv", threshold=0.25)
        topic = client.get(f"corpora/{corpus}/topics").json()["items"][0]["name"]
        stored.analyze(threshold=0.4)
        total = client.get(f"corpora/{corpus}/debates", params={"topic": topic}).json()["total"]
        stored.analyze(threshold=0.25)
    assert total > 0
    assert client.get(f"corpora/{corpus}/debates", params={"topic": topic}).json()["total"] == total
    assert len(Reader(graph, corpus).ask(debate_ids, Selection(topic=topic))) == total


def test_those_who_ask_together_share_one_reading(graph, settings, demo, monkeypatch):
    read, names = graph.read, []
    monkeypatch.setattr(graph, "read", lambda name, **given: names.append(name) or read(name, **given))
    stored = mavenrank.Corpus(graph, demo, settings)
    with ThreadPoolExecutor(8) as pool:
        # No other test asks with this date, so nothing is remembered yet.
        counts = set(pool.map(lambda _: stored.interruptions(since="1999-01-01").count, range(8)))
    assert counts == {23} and names.count("debates/sums") == 1
