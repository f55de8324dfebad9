"""Writes store.json.gz and answers.json.gz. Run it in this folder, with commit 52cc32c installed.

MAVENRANK_HOME must name an empty folder. All the people and speeches in `inputs` are made up.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3]))

import mavenrank
from mavenrank.database import open_graph
from mavenrank.settings import Settings
from tests.stores.version_1.make import ANNOTATIONS, QUESTIONS, SAMPLE, command, save

HECKLE_ANNOTATIONS = """
MATCH (heckle:Heckle {corpus: 'sitting', text: 'Alles Betrug!'})
SET heckle.my_note = 'Called to order'
CREATE (heckle)-[:MY_REACTION]->(:MyClaim {about: 'fraud'})
"""
TABLES = ("speeches", "rankings", "heckles", "interruptions", "topics", "speakers", "debates", "documents")


def answers(name):
    with mavenrank.connect(name) as corpus:
        return {table: corpus.table(table).to_dict("records") for table in TABLES} | {
            "sources": corpus.sources().model_dump(mode="json")["items"],
            "heckle graph": corpus.interruptions(kind="heckles").model_dump(mode="json"),
        }


def main():
    demo, table = ("--corpus", "demo"), ("--corpus", "table")
    command("load", SAMPLE / "records", *demo)
    command("analyze", *demo, "--topics", SAMPLE / "topics.csv", "--with", "all")
    command("topics", "merge", "ferries", "fisheries", *demo)
    command("topics", "rename", "ferries", "The sea", *demo)
    command("topics", "mark", "schools", *demo)
    command("load", "inputs/march.csv", "inputs/people.csv", "--attribute", "hobby", *table)
    command("load", "inputs/march-corrected.csv", "--on-conflict", "replace", *table)
    command("load", "inputs/april.csv", "inputs/aliases.csv", *table)
    command("analyze", *table, "--topics", "1", "--threshold", "0.1")
    for name, file in (("sitting", "sitting.xml"), ("mail", "list.mbox")):
        command("load", f"inputs/{file}", "--corpus", name)
        command("analyze", "--corpus", name, "--topics", "1")
    with open_graph(Settings.from_environment()) as graph, graph.session() as session:
        session.run(ANNOTATIONS).consume()
        session.run(HECKLE_ANNOTATIONS).consume()
        store = {name: session.run(question).data() for name, question in QUESTIONS.items()}
    save("store.json.gz", store, lambda moment: {type(moment).__name__: moment.iso_format()})
    save("answers.json.gz", {name: answers(name) for name in ("demo", "table", "sitting", "mail")}, str)


if __name__ == "__main__":
    main()
