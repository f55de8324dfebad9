"""The history of topics, which an analysis of schema version 1 did not keep."""

import json

from mavenrank_cypher.graph import Graph
from mavenrank_cypher.keys import key
from mavenrank_cypher.lock import Ping
from mavenrank_loaders.ids import digest


def begin_topic_history(graph: Graph, corpus: str, ping: Ping) -> None:
    """Give each analysis a history, with the keywords by which a later fit knows its found topics."""
    for row in graph.read("migration/analyses", prefix=key(corpus)):
        analysis = row["properties"]
        history = {"basis": analysis["topics_id"], "fitted_on": analysis["documents"], "refreshed": True}
        history |= {"signatures": {}, "edits": {}} | json.loads(analysis.get("topic_history", "{}"))
        if analysis["topic_choice"] == "auto" or analysis["topic_choice"].isdecimal():
            for topic, keywords in row["topics"]:
                history["signatures"].setdefault(topic, sorted(digest(word, 6) for word in keywords))
        ping()
        properties = {"topic_history": json.dumps(history, sort_keys=True)}
        graph.write("migration/set_analysis", key=row["key"], properties=properties)
