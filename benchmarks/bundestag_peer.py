"""From the Bundestag's XML to a stored ranking, by hand with lxml, scikit-learn, NetworkX and the driver.

It stores what MavenRank does: speeches, documents, heckles, interruptions, topics, and the graphs and scores
of documents and of speakers. It checks neither names nor words, and could not be run twice.
"""

import re
from pathlib import Path

import neo4j
import pandas as pd
import Stemmer
from lxml import etree
from sklearn.decomposition import NMF
from sklearn.feature_extraction.text import TfidfVectorizer

from benchmarks.scoring_peer import peer_graphs
from mavenrank.database import login_for
from mavenrank.settings import Settings

_TOPICS = 36
_EDGES_PER_NODE = 6
_BATCH = 5000
_HECKLE = re.compile(
    r"(?:^\(|– )(?:Zurufe? (?P<crowd>[^:–)]+)|(?P<name>[^–(:\[]+) \[[^:–]+)(?:: (?P<text>[^–)]+))?"
)
_WRITES = {
    "speakers": "CREATE (:Speaker {id: row.speaker, name: row.name})",
    "debates": "CREATE (:Debate {id: row.debate, date: row.date})",
    "documents": "MATCH (who:Speaker {id: row.speaker}) CREATE (:Document {id: row.document})-[:BY]->(who)",
    "speeches": """
        MATCH (debate:Debate {id: row.debate}), (who:Speaker {id: row.speaker})
        CREATE (who)-[:GAVE]->(speech:Speech {id: row.id, text: row.text})-[:IN]->(debate)
        WITH speech, row MATCH (document:Document {id: row.document})
        CREATE (speech)-[:PART_OF]->(document)""",
    "heckles": """
        MATCH (speech:Speech {id: row.speech})
        CREATE (heckle:Heckle {text: row.text, label: row.label})-[:DURING]->(speech)
        WITH heckle, row MATCH (who:Speaker {id: row.speaker}) CREATE (who)-[:MADE]->(heckle)""",
    "pairs": """
        MATCH (a:Speaker {id: row.speaker}), (b:Speaker {id: row.target})
        CREATE (a)-[:$(row.kind) {debate: row.debate, count: row.size}]->(b)""",
    "topics": "CREATE (:Topic {id: row.topic})",
    "about": """
        MATCH (document:Document {id: row.document}), (topic:Topic {id: row.topic})
        CREATE (document)-[:ABOUT {score: row.score}]->(topic)""",
    "similar": """
        MATCH (a:Document {id: row.a}), (b:Document {id: row.b})
        CREATE (a)-[:SIMILAR_TO {cosine: row.cosine}]->(b)""",
    "alike": """
        MATCH (a:Speaker {id: row.a}), (b:Speaker {id: row.b})
        CREATE (a)-[:SPEAKS_LIKE {cosine: row.cosine, topic: row.topic}]->(b)""",
    "mavens": """
        MATCH (who:Speaker {id: row.speaker}), (topic:Topic {id: row.topic})
        CREATE (who)-[:MAVEN_OF {score: row.score, granularity: row.granularity}]->(topic)""",
}


def _turns(path: Path):
    """Yields each turn of a sitting, with the notes that fall in it."""
    root = etree.parse(path).getroot()
    for place, item in enumerate(root.iterfind("sitzungsverlauf/tagesordnungspunkt")):
        debate = {"debate": f"{path.stem}/{place}", "date": root.get("sitzung-datum")}
        turn = None
        for line in item.iter("p", "name", "kommentar"):
            if line.getparent().tag == "redner":
                continue
            if (label := line.find("redner")) is not None or line.tag == "name":
                yield from [turn] * bool(turn)
                turn = debate | {"speaker": "chair", "name": "chair", "lines": [], "notes": []}
                if label is not None:
                    name = " ".join(label.xpath("name/vorname/text() | name/nachname/text()"))
                    holder = line.getparent().xpath("string(p/redner/@id)")
                    turn |= {"speaker": label.get("id"), "name": name, "target": holder}
            elif turn:
                turn["notes" if line.tag == "kommentar" else "lines"].append("".join(line.itertext()))
        yield from [turn] * bool(turn)


def _heckles(speeches: pd.DataFrame) -> pd.DataFrame:
    ids = dict(zip(speeches["name"], speeches["speaker"], strict=True))
    return pd.DataFrame(
        {
            "speech": speech.id,
            "debate": speech.debate,
            "target": speech.speaker,
            "label": found["name"] or found["crowd"],
            "speaker": ids.get((found["name"] or "").removeprefix("Dr. ")),
            "text": found["text"] or "",
        }
        for speech in speeches.itertuples()
        for note in speech.notes
        for found in _HECKLE.finditer(note.replace("\N{NO-BREAK SPACE}", " "))
    )


def _topics(texts: pd.Series):
    stem, word = Stemmer.Stemmer("german").stemWords, re.compile(r"\w+")
    words = TfidfVectorizer(analyzer=lambda text: stem(word.findall(text.lower())), min_df=10, max_df=0.2)
    return (
        NMF(_TOPICS, init="nndsvd", random_state=0).fit_transform(words.fit_transform(texts)).argmax(axis=1)
    )


def _edges(ids, edges, topic) -> pd.DataFrame:
    ids = pd.Index(ids)
    return pd.DataFrame({"a": ids[edges.row], "b": ids[edges.col], "cosine": edges.data, "topic": topic})


def _tables(paths: list[Path]):
    """Yields each statement's name with its rows."""
    speeches = pd.DataFrame(turn for path in paths for turn in _turns(path))
    speeches = speeches.assign(
        id=speeches.index,
        text=speeches["lines"].map("\n".join),
        document=speeches.debate + "/" + speeches.speaker,
    )
    ranked, heckles = speeches[speeches.speaker != "chair"], _heckles(speeches)
    documents = ranked.groupby(["document", "speaker"], as_index=False)["text"].agg("\n".join)
    yield "speakers", speeches.drop_duplicates("speaker")[["speaker", "name"]]
    yield "debates", speeches.drop_duplicates("debate")[["debate", "date"]]
    yield "documents", documents[["document", "speaker"]]
    yield "speeches", speeches[["id", "debate", "speaker", "document", "text"]]
    yield "heckles", heckles
    for kind, rows in {"HECKLED": heckles, "INTERRUPTED": ranked[ranked.speaker != ranked.target]}.items():
        yield "pairs", rows.groupby(["speaker", "target", "debate"], as_index=False).size().assign(kind=kind)
    documents = documents.assign(topic=_topics(documents["text"]), period="20", speaker_id=documents.speaker)
    yield "topics", documents[["topic"]].drop_duplicates()
    for graph in peer_graphs(documents, "german", _EDGES_PER_NODE):
        topic = int(graph.topic)
        yield "about", graph.documents[["document", "topic"]].assign(score=graph.document_scores)
        yield "similar", _edges(graph.documents["document"], graph.document_edges, topic)
        yield "alike", _edges(graph.speakers, graph.speaker_edges, topic)
        for granularity, scores in graph.scores.items():
            mavens = {"speaker": graph.speakers, "score": scores, "topic": topic, "granularity": granularity}
            yield "mavens", pd.DataFrame(mavens)


def peer_run(settings: Settings, paths: list[Path]):
    def work():
        login = login_for(settings)
        with neo4j.GraphDatabase.driver(login.uri, auth=(login.username, login.password)) as driver:
            for label in ("Speaker", "Debate", "Document", "Speech", "Topic"):
                driver.execute_query(f"CREATE CONSTRAINT FOR (node:{label}) REQUIRE node.id IS UNIQUE")
            for name, table in _tables(paths):
                for start in range(0, len(table), _BATCH):
                    rows = table[start : start + _BATCH].to_dict("records")
                    driver.execute_query(f"UNWIND $rows AS row {_WRITES[name]}", rows=rows)

    return work
