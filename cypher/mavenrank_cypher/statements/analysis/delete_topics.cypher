// Deletes all topics of an analysis but those in $kept, with their graphs and scores.
MATCH (:Analysis {mavenrank_key: $corpus + '/' + $analysis})-[:FOUND]->(topic:Topic) WHERE NOT topic.id IN $kept
CALL (topic) {
  MATCH (topic)<-[:ABOUT]-()-[edge:SIMILAR_TO|SAME_AS {analysis: $analysis}]->()
  DELETE edge
}
CALL (topic) {
  UNWIND topic.periods AS period
  MATCH (speaker)-[edge:SPEAKS_LIKE {analysis: $analysis, topic: topic.id, period: period}]->()
  USING INDEX edge:SPEAKS_LIKE(analysis, topic, period)
  WHERE speaker.corpus = $corpus
  DELETE edge
}
DETACH DELETE topic
