// The turns as floor holder of a speaker or a party. Only one branch has rows. A speaker's need no $debates.
CALL () {
  MATCH (:Speaker {mavenrank_key: $speaker})<-[:BY]-(document:Document)
  WHERE CASE WHEN $debates IS NULL THEN coalesce(document.period = $period, true) ELSE document.debate IN $debates END
  MATCH (document)<-[:PART_OF]-(speech:Speech)-[:IN]->(debate:Debate {id: document.debate})
  RETURN debate, speech, document
  UNION ALL
  UNWIND CASE WHEN $speaker IS NULL THEN $debates END AS id
  MATCH (debate:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)
  WHERE $party = coalesce(speech.party, $unknown)
  MATCH (speech)-[:PART_OF]->(document:Document)
  RETURN debate, speech, document
}
WITH * WHERE speech.holds_floor AND ($offices IS NULL OR speech.office IN $offices)
  AND ($topic IS NULL OR EXISTS { (document)-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
WITH debate, speech LIMIT $limit
WITH * ORDER BY speech.date, debate.id, speech.position
RETURN collect([speech.id, debate.id, debate.status]) AS turns
