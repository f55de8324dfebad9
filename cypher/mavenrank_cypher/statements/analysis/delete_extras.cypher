MATCH (analysis:Analysis {mavenrank_key: $corpus + '/' + $analysis})
FOREACH (phrase IN [(analysis)-[:NOTICED]->(phrase:Phrase) | phrase] | DETACH DELETE phrase)
WITH analysis
MATCH (analysis)-[:FOUND]->(topic:Topic)
CALL (topic) {
  MATCH (topic)<-[:ABOUT]-()-[edge:MENTIONS {analysis: $analysis}]->()
  DELETE edge
}
CALL (topic) {
  MATCH (topic)<-[maven:MAVEN_OF {analysis: $analysis}]-() WHERE topic.id IN $kept
  SET maven = maven {
    .analysis, .period, .granularity, .score, .rank, .percentile, .documents, .words, .party, .office,
    .question_share, .thin, .graph_threshold, .graph_edges, .graph_isolated, .graph_debates
  }
}
