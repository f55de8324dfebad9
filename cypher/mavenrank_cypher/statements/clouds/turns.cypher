// The turns as floor holder of a speaker or a party.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id})<-[:IN]-(speech:Speech)-[:PART_OF]->(document:Document)
WHERE speech.holds_floor AND ($offices IS NULL OR speech.office IN $offices)
  AND ($speaker IS NULL OR EXISTS { (document)-[:BY]->(speaker:Speaker) WHERE speaker.mavenrank_key = $speaker })
  AND ($party IS NULL OR $party = coalesce($sides[speech.role], speech.party, $unknown))
  AND ($topic IS NULL OR EXISTS { (document)-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
WITH id, debate, speech LIMIT $limit
WITH * ORDER BY speech.date, id, speech.position
RETURN speech.id AS speech, id AS debate, debate.status AS status
