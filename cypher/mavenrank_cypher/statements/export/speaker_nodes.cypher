// Of over 100 speakers who said just the same, all but the first have one edge only, of cosine 1, to that first.
MATCH (topic:Topic {mavenrank_key: $topic})<-[maven:MAVEN_OF {period: $period, granularity: 'speaker'}]-(speaker)
WHERE $speakers IS NULL OR speaker.id IN $speakers
WITH topic, speaker, maven ORDER BY maven.score DESC, speaker.id
WITH topic, count(*) AS total, collect([speaker, maven])[..$limit] AS best
WITH topic, total, best,
  EXISTS { ()-[:SPEAKS_LIKE {analysis: $analysis, topic: topic.id, period: $period, cosine: 1}]->() } AS has_copies
RETURN total, COLLECT {
  UNWIND best AS place
  WITH place[0] AS speaker, place[1] AS maven
  WITH speaker, maven, COLLECT {
    // As a list, so that the planner starts from the speaker and not from the index.
    MATCH (speaker)-[edge:SPEAKS_LIKE]-()
    WHERE has_copies AND [edge.analysis, edge.topic, edge.period] = [$analysis, topic.id, $period]
    RETURN edge LIMIT 2
  } AS edges
  CALL (topic, speaker) {
    MATCH (speaker)<-[:BY]-(document:Document)-[:ABOUT {period: $period}]->(topic)
    RETURN min(document.date) AS first, max(document.date) AS last
  }
  WITH * ORDER BY maven.score DESC, speaker.id
  RETURN maven {
    .party, .score, .rank, .percentile, .documents, .words, id: speaker.id, name: speaker.name, first_date: first, last_date: last,
    original: CASE WHEN size(edges) = 1 AND edges[0].cosine = 1 THEN endNode(edges[0]).id ELSE speaker.id END
  }
} AS nodes
