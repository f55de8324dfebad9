// The speeches of these debates that have no speaker.
UNWIND $debates AS id
MATCH (:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)
WHERE speech.mavenrank_key IS NOT NULL AND NOT EXISTS { (:Speaker)-[:GAVE]->(speech) }
RETURN speech.role = 'chair' AS is_chair, speech.label AS label, count(*) AS speeches
