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
