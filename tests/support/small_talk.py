"""A made-up table of speeches, small enough for the obvious MavenRank, and ways to look at its graph."""

import random

import pandas as pd

from mavenrank.analysis.text.words import Stemmer, words
from mavenrank_loaders.load import LoadOptions, load
from tests.support.obvious_scores import speaker_scores

SPEAKERS = ["Ada Quill", "Bo Tarn", "Cy Marsh", "Di Fenn", "Ed Lark", "Flo Reed"]
VOCABULARY = {
    "Farms": "wheat barley harvest harvests drought cattle subsidy soil dairy fences",
    "Rail": "train trains station fares signal track tunnel timetable subsidy freight",
}


def small_talk(seed=0, days=24):
    """Two topics in two years. It has copies, some with no weighted word, and turns of the chair."""
    draw = random.Random(seed)
    rows = []
    for day in range(days):
        topic = list(VOCABULARY)[day % 2]
        where = {"date": f"{2020 + day // 2 % 2}-03-{day + 1:02}", "debate": f"Item {day}", "topic": topic}
        rows.append({**where, "speaker": "Gus Gavel", "text": "Order, order.", "chair": True})
        for speaker in draw.choices(SPEAKERS, k=5):
            said = " ".join(draw.choices(VOCABULARY[topic].split(), k=draw.randint(1, 5)))
            text = draw.choice(["Friends!", "Friends, I yield.", *[f"Friends, {said}."] * 3])
            party = "Hill" if speaker < "D" else "Vale"
            rows.append({**where, "speaker": speaker, "text": text, "chair": False, "party": party})
    return pd.DataFrame(rows)


def load_table(graph, corpus, table, path):
    table.to_csv(path, index=False)
    return load(graph, corpus, [path], LoadOptions(language="en"))


def documents_of(table):
    spoken = table[~table["chair"]].groupby(["topic", "date", "debate", "speaker"])["text"].agg(" ".join)
    stems = Stemmer.of("en").stems
    return [(topic, date[:4], who, stems(words(text))) for (topic, date, _, who), text in spoken.items()]


def expected_scores(table, **parameters):
    return speaker_scores(documents_of(table), **parameters)


def stored_scores(cypher, corpus):
    """As a reader finds them, through CURRENT."""
    rows = cypher(
        """MATCH (:Corpus {mavenrank_key: $key})-[:CURRENT]->()-[:FOUND]->(t:Topic)<-[m:MAVEN_OF]-(s:Speaker)
        RETURN [t.name, m.period, m.granularity, s.name] AS key, m.score AS score""",
        key=f"{corpus}/",
    )
    return {tuple(row["key"]): row["score"] for row in rows}


def whole_analysis(cypher, corpus):
    """Every node and edge that analyses wrote to the corpus, current or not."""
    rows = cypher(
        """CALL () {
          MATCH (n:Document) WHERE n.mavenrank_key STARTS WITH $key RETURN n UNION ALL
          MATCH (n:Speaker) WHERE n.mavenrank_key STARTS WITH $key RETURN n UNION ALL
          MATCH (n:Topic) WHERE n.mavenrank_key STARTS WITH $key RETURN n UNION ALL
          MATCH (n:Analysis) WHERE n.mavenrank_key STARTS WITH $key RETURN n
        }
        RETURN n {.*, created_at: null} AS node, [(n)-[r]->(m) | [type(r), m.id, properties(r)]] AS edges""",
        key=f"{corpus}/",
    )
    return {
        row["node"]["mavenrank_key"] + row["node"]["name"]: (
            row["node"],
            sorted(repr((*ends, sorted(properties.items()))) for *ends, properties in row["edges"]),
        )
        for row in rows
    }
