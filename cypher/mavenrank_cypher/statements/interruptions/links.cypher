// An interruption's topic is that of the interrupted document.
UNWIND $debates AS id
MATCH (debate:Debate {mavenrank_key: $prefix + id}) WHERE debate[$kind] > 0
MATCH (debate)<-[:IN]-(turn:Speech)<-[link:INTERRUPTS|REPLIES_TO]-(speech:Speech)
WHERE type(link) = $type AND speech.mavenrank_key IS NOT NULL AND ($offices IS NULL OR turn.office IN $offices) AND ($topic IS NULL
  OR EXISTS { (turn)-[:PART_OF]->()-[:ABOUT]->(topic:Topic) WHERE topic.mavenrank_key = $topic })
OPTIONAL MATCH (source:Speaker)-[:GAVE]->(speech) WHERE source.mavenrank_key IS NOT NULL
OPTIONAL MATCH (target:Speaker)-[:GAVE]->(turn) WHERE target.mavenrank_key IS NOT NULL
WITH * ORDER BY debate.date, id, speech.position LIMIT $limit
RETURN [source.id, speech.party, speech.role] AS source, [target.id, turn.party, turn.role] AS target,
  speech.id AS speech, turn.id AS turn, id AS debate, debate.status AS status, debate.chamber AS chamber,
  link.evidence = 'inferred' AS inferred, toString(turn.date) AS date
