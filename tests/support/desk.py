"""A user who keeps files in a folder and loads them into one corpus."""

import shutil
from pathlib import Path

import mavenrank

MADE_UP = Path(__file__).parents[1] / "loading" / "reloading"
"""Small tables whose people and words are made up."""
_SPEECHES = """
    MATCH (speech:Speech)-[:IN]->(debate) WHERE speech.mavenrank_key STARTS WITH $corpus + '/'
    RETURN speech.id AS id, speech.text AS text, speech.label AS speaker, speech.note AS note,
      toString(speech.date) AS date, debate.title AS debate, debate.note AS debate_note
    ORDER BY date, debate, speech.position
"""
_SEATS = """
    MATCH (speaker:Speaker {corpus: $corpus})-[seat:MEMBER_OF]->(committee)
    RETURN speaker.name + ', ' + committee.name + ', ' + seat.period AS seat ORDER BY seat
"""


class Desk:
    def __init__(self, graph, settings, cypher, name, folder):
        self.corpus = mavenrank.Corpus(graph, name, settings, warn=False)
        self.name, self.folder, self._cypher = name, folder, cypher

    def put(self, made_up, name="s.csv"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(MADE_UP / made_up, path))

    def load(self, made_up, name="s.csv", **options):
        return self.corpus.load(self.put(made_up, name), **options)

    def query(self, text, **parameters):
        return self._cypher(text, corpus=self.name, **parameters)

    def speeches(self):
        return self.query(_SPEECHES)

    def texts_by_id(self):
        return {speech["id"]: speech["text"] for speech in self.speeches()}

    def seats(self):
        return [row["seat"] for row in self.query(_SEATS)]

    def annotate(self):
        """Gives each speech its own text as a note, and each debate its title."""
        self.query(
            "MATCH (speech:Speech)-[:IN]->(debate) WHERE speech.mavenrank_key STARTS WITH $corpus + '/' "
            "SET speech.note = speech.text, debate.note = debate.title"
        )

    def sources(self):
        return [(each.name, each.speeches, each.state) for each in self.corpus.sources().items]


class KilledError(Exception):
    pass


def die_after(monkeypatch, graph, writes):
    """Lets a load commit that many transactions to the real Neo4j, and stops it dead before the next."""
    transact, left = graph.transact, [writes]

    def counted(steps):
        if any(name.startswith("load/") and name != "load/choices" for name, _ in steps):
            left[0] -= 1
        if left[0] < 0:
            raise KilledError
        return transact(steps)

    monkeypatch.setattr(graph, "transact", counted)
