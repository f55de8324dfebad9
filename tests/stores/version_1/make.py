"""Writes store.json.gz and answers.json.gz. Run it in this folder, with commit 1216a4a installed.

MAVENRANK_HOME must name an empty folder. All the people and speeches in `inputs` are made up.
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import mavenrank
from mavenrank.database import open_graph
from mavenrank.settings import Settings

SAMPLE = Path(mavenrank.__file__).with_name("sample")
ANNOTATIONS = """
MATCH (speaker:Speaker)-[:GAVE]->(speech:Speech {corpus: 'table', text: 'A bridge would be cheaper.'})
SET speech:Checked, speech.my_note = 'No source given'
CREATE (speaker)-[:MY_CLAIMS {since: 2024}]->(:MyClaim {about: 'the bridge'})<-[:MY_EVIDENCE]-(speech)
"""
MAIL_ANNOTATIONS = "MATCH (writer:Speaker {corpus: 'mail'}) SET writer.my_note = 'Known as ' + writer.name"
QUESTIONS = {
    "nodes": "MATCH (node) RETURN elementId(node) AS id, labels(node) AS labels, node {.*} AS properties",
    "edges": "MATCH (a)-[edge]->(b) "
    "RETURN elementId(a) AS start, elementId(b) AS end, type(edge) AS type, edge {.*} AS properties",
    "constraints": "SHOW CONSTRAINTS YIELD createStatement",
    "indexes": "SHOW INDEXES YIELD type, owningConstraint, createStatement "
    "WHERE type <> 'LOOKUP' AND owningConstraint IS NULL RETURN createStatement",
}


def command(*arguments):
    subprocess.run([sys.executable, "-m", "mavenrank", *map(str, arguments)], check=True)


def save(name, value, default):
    # An analysis keeps the path of its topics file, which would tell where this was run.
    text = json.dumps(value, default=default).replace(str(SAMPLE), "/sample")
    Path(name).write_bytes(gzip.compress(text.encode(), mtime=0))


def answers(name):
    with mavenrank.connect(name) as corpus:
        return {table: corpus.table(table).to_dict("records") for table in ("speeches", "rankings")}


def main():
    command("load", SAMPLE / "records", "--corpus", "demo")
    command("analyze", "--corpus", "demo", "--topics", SAMPLE / "topics.csv", "--with", "all")
    command("load", "inputs/base.csv", "inputs/seats.csv", "inputs/private-roster.csv", "--corpus", "table")
    command("analyze", "--corpus", "table", "--topics", "1", "--threshold", "0.1")
    command("load", "inputs/list.mbox", "--corpus", "mail")
    command("analyze", "--corpus", "mail", "--topics", "1")
    command("load", "inputs/cyrillic-march.csv", "--corpus", "cyrillic")
    command("analyze", "--corpus", "cyrillic", "--topics", "1")
    with open_graph(Settings.from_environment()) as graph, graph.session() as session:
        session.run(ANNOTATIONS).consume()
        session.run(MAIL_ANNOTATIONS).consume()
        store = {name: session.run(question).data() for name, question in QUESTIONS.items()}
    save("store.json.gz", store, lambda moment: {type(moment).__name__: moment.iso_format()})
    save("answers.json.gz", {name: answers(name) for name in ("demo", "table", "mail", "cyrillic")}, str)


if __name__ == "__main__":
    main()
