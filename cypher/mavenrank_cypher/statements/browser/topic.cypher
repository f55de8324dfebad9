// The topic's 20 speakers who score highest, and the strongest likenesses among them
// To see only these edges, turn off "Connect result nodes" in the settings.
MATCH (:Corpus {mavenrank_key: $prefix})-[:CURRENT]->()-[:FOUND]->(topic:Topic {id: $topic})
MATCH (speaker:Speaker)-[maven:MAVEN_OF {period: $period, granularity: $granularity}]->(topic)
WITH * ORDER BY maven.rank LIMIT 20
WITH topic, collect(speaker) AS speakers, collect(maven) AS mavens
RETURN topic, speakers, mavens, COLLECT {
  UNWIND speakers AS one
  MATCH (one)-[alike:SPEAKS_LIKE {topic: topic.id, period: $period}]->(other) WHERE other IN speakers
  RETURN alike ORDER BY alike.cosine DESC LIMIT 30
} AS likenesses
