"""Writes store.json.gz and answers.json.gz. Run it in this folder, with commit 52cc32c installed.

MAVENRANK_HOME must name an empty folder. The sitting is made up, and so are its people.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[3]))

import mavenrank
from mavenrank.database import open_graph
from mavenrank.settings import Settings
from tests.stores.version_1.make import QUESTIONS, command, save

ANNOTATIONS = """
MATCH (node) WHERE node:Speech OR node:Heckle OR node:Debate OR node:Document
SET node.my_note = 'Seen as ' + node.id
WITH node WHERE node:Speech AND node.text STARTS WITH 'Die Länder'
MATCH (other:Speech {text: 'Die Brücke kommt im Mai.'})
CREATE (node)-[:MY_CONTRADICTS]->(other)
"""


def main():
    command("load", "sitting.xml", "--corpus", "hours")
    command("analyze", "--corpus", "hours", "--topics", "1")
    with open_graph(Settings.from_environment()) as graph, graph.session() as session:
        session.run(ANNOTATIONS).consume()
        store = {name: session.run(question).data() for name, question in QUESTIONS.items()}
    save("store.json.gz", store, lambda moment: {type(moment).__name__: moment.iso_format()})
    with mavenrank.connect("hours") as corpus:
        tables = {name: corpus.table(name).to_dict("records") for name in ("speeches", "heckles")}
    save("answers.json.gz", tables, str)


if __name__ == "__main__":
    main()
