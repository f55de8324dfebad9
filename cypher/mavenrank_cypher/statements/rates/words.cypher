// What each speaker said, as what and on what. Only the words of a floor holder can be interrupted.
UNWIND $debates AS id
MATCH (:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)-[:PART_OF]->(document:Document)-[:BY]->(speaker:Speaker)
WHERE speech.mavenrank_key IS NOT NULL AND (speech.holds_floor OR NOT $floor_only)
OPTIONAL MATCH (document)-[:ABOUT {analysis: $analysis}]->(topic:Topic)
WITH * WHERE $topic IS NULL OR topic.mavenrank_key = $topic
WITH [speaker.id, speech.party, speech.role] AS voice, speech.date AS date, document.period AS period,
  topic.name AS topic, sum(speech.words) AS amount
RETURN collect([voice, toString(date), period, topic, amount]) AS amounts
